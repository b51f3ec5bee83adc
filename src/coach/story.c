/* Hands each move of a win to its kind of game, and sums the win up. */
#include "forbidden.h"
#include "notation.h"
#include "story_parts.h"

#include <string.h>

struct text story_box(const struct ttt_game *game, int box)
{
    const struct board board = board_of(game);
    return text_format("%s%s", board_has_digits(board) ? "box " : "", notation_name(board, box).at);
}

struct text story_shape(const struct ttt_game *game, enum shape shape)
{
    const int length = ttt_game_win_length(game);
    return shape == SHAPE_FOUR && length == 3 ? text_format("a threat")
                                              : shapes_a_name(shape, length);
}

struct story_step story_step(struct match *match, int box, enum ttt_side winner, int next)
{
    const struct ttt_traits *traits = ttt_game_traits(match->game);
    const struct Player player = *ttt_game_player(match->game);
    const struct telling move = {.game = match->game,
                                 .box = box,
                                 .next = next,
                                 .is_winners = player.currentPlayer == winner,
                                 .mover = player.currentPlayer,
                                 .rival = player.nextPlayer,
                                 .mover_mark = match_mark(match, player.currentPlayer),
                                 .rival_mark = match_mark(match, player.nextPlayer)};
    struct story_step step = {.target = TTT_NO_BOX};
    if (ttt_game_check_move(match->game, box) != TTT_OK) {
        return step;
    }
    if (traits->small_board_size > 0) {
        story_ultimate(&move, &step);
    } else if (traits->line_loses) {
        story_misere(&move, &step);
    } else if (threats_stand(traits)) {
        story_standard(&move, &step);
    }
    return step;
}

struct story_step story_of_turn(const struct match *match, int turn, enum ttt_side winner)
{
    struct story_step step = {.target = TTT_NO_BOX};
    struct match before = {0};
    if (match_copy(match, &before) == TTT_OK) {
        const int next = turn + (match_side_on_turn(match, turn) == winner ? 2 : 1);
        match_seek(&before, turn);
        step = story_step(&before, ttt_game_move_at(match->game, turn), winner,
                          ttt_game_move_at(match->game, next));
    }
    match_release(&before);
    return step;
}

/* Gives the moves that were on the board, for going back to. */
static int go_along(struct ttt_game *game, const struct ttt_line *line, int moves)
{
    const int turns = ttt_game_player(game)->numOfTurn;
    for (int i = 0; i < moves; i++) {
        ttt_game_play(game, line->boxes[i]);
    }
    return turns;
}

static void go_back(struct ttt_game *game, int turns)
{
    while (ttt_game_player(game)->numOfTurn > turns) {
        ttt_game_undo(game);
    }
}

static bool ends_in_win(struct ttt_game *game, const struct ttt_line *line, enum ttt_side *winner)
{
    const int turns = go_along(game, line, line->length);
    const enum ttt_result result = ttt_game_winner(game);
    const bool is_won = result != TTT_PLAYING && result != TTT_TIE;
    go_back(game, turns);
    *winner = is_won ? winner_in(result) : ttt_game_player(game)->currentPlayer;
    return is_won;
}

enum ttt_side story_winner(struct match *match, const struct ttt_line *line)
{
    enum ttt_side winner = TTT_SIDE_ONE;
    ends_in_win(match->game, line, &winner);
    return winner;
}

static bool is_move_of(const struct match *match, int place, enum ttt_side side)
{
    return match_side_on_turn(match, match_turns(match) + place) == side;
}

static struct story_step step_at(struct match *match, const struct ttt_line *line, int place,
                                 enum ttt_side winner)
{
    const int next = place + (is_move_of(match, place, winner) ? 2 : 1);
    const int turns = go_along(match->game, line, place);
    const struct story_step step = story_step(match, line->boxes[place], winner,
                                              next < line->length ? line->boxes[next] : TTT_NO_BOX);
    go_back(match->game, turns);
    return step;
}

struct story_step story_sentence(struct match *match, const struct ttt_line *line, int place)
{
    struct story_step step = step_at(match, line, place, story_winner(match, line));
    const char mark = match_mark(match, match_side_on_turn(match, match_turns(match) + place));
    const struct text box = story_box(match->game, line->boxes[place]);
    step.words = step.role == ROLE_NONE ? text_format("%c takes %s.", mark, box.at)
                                        : text_format("%c at %s %s.", mark, box.at, step.words.at);
    return step;
}

/* "a four", or "two fours". */
static struct text several(int count, const char *one)
{
    static const char *const numbers[] = {"two", "three", "four",  "five",
                                          "six", "seven", "eight", "nine"};
    if (count == 1) {
        return text_format("%s", one);
    }
    const char *noun = strchr(one, ' ') + 1;
    return count - 2 < (int)COUNT_OF(numbers) ? text_format("%s %ss", numbers[count - 2], noun)
                                              : text_format("%d %ss", count, noun);
}

/* The winner's moves before the one that decides, counted by kind in the order that they came. */
struct run_up {
    int count;
    struct {
        struct text name;
        int moves;
    } kinds[SHAPES];
};

static void add_to_run_up(struct run_up *run_up, struct text name)
{
    int kind = 0;
    while (kind < run_up->count && strcmp(run_up->kinds[kind].name.at, name.at) != 0) {
        kind++;
    }
    run_up->count += kind == run_up->count;
    run_up->kinds[kind].name = name;
    run_up->kinds[kind].moves++;
}

static struct text tell_run_up(const struct run_up *run_up)
{
    struct text list = {""};
    for (int i = 0; i < run_up->count; i++) {
        const char *joint = i + 2 == run_up->count ? " and " : ", ";
        list = text_format("%s%s%s", list.at,
                           several(run_up->kinds[i].moves, run_up->kinds[i].name.at).at,
                           i + 1 == run_up->count ? ", then " : joint);
    }
    return list;
}

static struct text kind_of(const struct ttt_game *game, const struct story_step *step)
{
    if (step->role == ROLE_THREAT) {
        return story_shape(game, step->shape);
    }
    if (step->role == ROLE_BOARD) {
        return text_format("a small board");
    }
    return text_format(step->role == ROLE_BLOCK ? "a block" : "a quiet move");
}

static bool has_box(const struct ttt_line *marks, int box)
{
    bool has = false;
    for (int i = 0; i < marks->length; i++) {
        has |= marks->boxes[i] == box;
    }
    return has;
}

/*
 * The winner's last move but one leaves a threat that cannot be met. If that
 * is an open four that grew from a double threat, the double threat is what decided.
 */
static int deciding_place(struct match *match, const struct ttt_line *line, enum ttt_side winner)
{
    const int last = line->length - 3;
    const struct story_step end = step_at(match, line, last, winner);
    for (int place = last - 2; place >= 0 && end.shape == SHAPE_OPEN_FOUR; place -= 2) {
        const struct story_step step = step_at(match, line, place, winner);
        if (step.role == ROLE_THREAT && has_box(&end.marks, line->boxes[place]) &&
            (step.shape == SHAPE_DOUBLE_THREE || step.shape == SHAPE_FOUR_THREE)) {
            return place;
        }
    }
    return last;
}

static struct text tell_decision(const struct ttt_game *game, const struct ttt_line *line,
                                 const struct story_step *step, int box)
{
    const struct text name = story_box(game, box);
    if (step->role == ROLE_TRAP) {
        return forbidden_tell(text_format("a four at %s that ", name.at).at,
                              forbidden_trap_in(game, line), board_of(game), "");
    }
    if (step->role == ROLE_THREAT) {
        return text_format("%s at %s", story_shape(game, step->shape).at, name.at);
    }
    if (step->role == ROLE_SQUEEZE) {
        return text_format("%s, after which every reply gives the game away", name.at);
    }
    return text_format(
        ttt_game_traits(game)->line_wins ? "a full line at %s" : "a line of boards at %s", name.at);
}

static struct story_idea idea_in_misere(const struct match *match, const struct ttt_line *line,
                                        const struct story_step *last, char loser)
{
    const int box = line->boxes[line->length > 1 ? line->length - 2 : 0];
    struct story_idea idea = {.box = box, .others = (line->length - 2) / 2};
    if (last->role != ROLE_END) {
        return (struct story_idea){.box = TTT_NO_BOX};
    }
    idea.words = line->length == 1 ? text_format("%c has no safe box", loser)
                                   : text_format("%c runs out of safe boxes after %s", loser,
                                                 story_box(match->game, box).at);
    return idea;
}

struct story_idea story_idea(struct match *match, const struct ttt_line *line)
{
    const struct ttt_traits *traits = ttt_game_traits(match->game);
    enum ttt_side winner = TTT_SIDE_ONE;
    if (line->length == 0 || !ends_in_win(match->game, line, &winner)) {
        return (struct story_idea){.box = TTT_NO_BOX};
    }
    int place = !traits->line_loses && line->length >= 3 ? deciding_place(match, line, winner)
                                                         : line->length - 1;
    struct story_step step = step_at(match, line, place, winner);
    if (traits->line_loses) {
        return idea_in_misere(match, line, &step, match_mark(match, rival_of(winner)));
    }
    if (step.role != ROLE_THREAT && step.role != ROLE_TRAP && step.role != ROLE_SQUEEZE) {
        place = line->length - 1;
        step = step_at(match, line, place, winner);
    }
    struct story_idea idea = {.shape = step.role == ROLE_TRAP ? SHAPE_FORBIDDEN : step.shape,
                              .box = line->boxes[place]};
    struct run_up run_up = {0};
    for (int before = place % 2; before < place; before += 2) {
        const struct story_step earlier = step_at(match, line, before, winner);
        const bool is_four = earlier.role == ROLE_THREAT &&
                             (earlier.shape == SHAPE_FOUR || earlier.shape == SHAPE_FOUR_THREE);
        idea.fours += is_four;
        idea.others += !is_four;
        add_to_run_up(&run_up, kind_of(match->game, &earlier));
    }
    idea.words = text_format("%s%s", tell_run_up(&run_up).at,
                             tell_decision(match->game, line, &step, idea.box).at);
    return idea;
}
