/* The sentences of practice. */
#include "puzzle_messages.h"

#include "forbidden.h"
#include "hint.h"
#include "messages.h"
#include "notation.h"
#include "reason.h"
#include "story.h"

#include <string.h>

enum {
    ROOM = 150,        /* the characters that wrap into two rows of 80 columns */
    OPENING_MOVES = 5, /* of an answer that is too long to list */
    CARELESS_TRIES = 9 /* boxes that a defence is compared with */
};

struct text puzzle_message_task(const struct match *match, const struct puzzle *puzzle, bool is_own)
{
    struct text task = text_format("find a better box (by estimate)");
    if (puzzle != NULL) {
        task = puzzle->task == TASK_WIN ? text_format("win in %d", puzzle->moves)
                                        : text_format("defend");
    }
    return text_format("Puzzle%s: %c to move, %s.", is_own ? " from your own game" : "",
                       match_mark(match, ttt_game_player(match->game)->currentPlayer), task.at);
}

struct text puzzle_message_none(const struct settings *settings)
{
    return text_format("Found no puzzles on %s. Try another board, or fewer in a row.",
                       message_game(settings).at);
}

struct text puzzle_message_no_theme(const struct settings *settings, enum theme theme)
{
    return text_format("Found no puzzles of the theme '%s' on %s. Try another theme or board.",
                       theme_name(theme), message_game(settings).at);
}

struct text puzzle_message_reply(const struct match *match, const struct puzzle *left)
{
    const struct Player *player = ttt_game_player(match->game);
    const struct text trap = forbidden_tell(
        " ", forbidden_trap_at(match->game, match_turns(match) - 1), match->settings.board, ".");
    return text_format(
        "Correct.%s %c replies with %s.%s", trap.at, match_mark(match, player->nextPlayer),
        reason_box(match, player->selectedBox).at, left->moves == 1 ? " Now finish it." : "");
}

/* Adds a sentence, unless it would not fit. */
static bool add_if_room(struct text *words, struct text sentence)
{
    const bool fits = strlen(words->at) + strlen(sentence.at) < ROOM;
    if (fits && sentence.at[0] != '\0') {
        *words = text_format("%s %s", words->at, sentence.at);
    }
    return fits;
}

/* "" if the line wins nothing. */
static struct text idea_of_win(struct match *match, const struct ttt_line *line)
{
    const struct text idea = story_idea(match, line).words;
    return idea.at[0] != '\0' ? text_format("The idea: %s.", idea.at) : idea;
}

/* It says what the move allowed or passed up, and keeps the better box to itself. */
static struct remark wrong_answer(struct match *match, const struct puzzle *puzzle,
                                  const struct puzzle_verdict *verdict)
{
    const struct Player player = *ttt_game_player(match->game);
    const struct story_idea idea = story_idea(match, &verdict->line);
    const struct choice choice = {player.selectedBox, puzzle->solution.boxes[0],
                                  idea.box != TTT_NO_BOX ? &verdict->line : NULL};
    bool adds_idea = idea.box != TTT_NO_BOX && verdict->line.length > 1;
    struct remark remark = {.words =
                                text_format("Wrong, not %s: %s.",
                                            reason_box(match, choice.played).at, verdict->why.at)};
    struct reason reason;
    ttt_game_undo(match->game);
    if (choice.played != choice.better && reason_find(match, choice, &reason) &&
        add_if_room(&remark.words, reason.fault)) {
        remark.marks = reason.marks;
        adds_idea &= reason.box != idea.box;
    }
    ttt_game_play(match->game, choice.played);
    if (adds_idea) {
        add_if_room(
            &remark.words,
            text_format("%c's idea: %s.", match_mark(match, player.currentPlayer), idea.words.at));
    }
    return remark;
}

struct remark puzzle_message_verdict(struct match *match, const struct puzzle *puzzle,
                                     const struct puzzle_verdict *verdict)
{
    const struct text box = reason_box(match, ttt_game_player(match->game)->selectedBox);
    if (verdict == NULL) {
        return (struct remark){
            .words = text_format(
                "The coach can prove nothing about %s, so it costs nothing. Try another.", box.at)};
    }
    if (verdict->mark == PUZZLE_SLOWER) {
        return (struct remark){
            .words =
                text_format("Good: %s also wins, but more slowly. Find the fastest way.", box.at)};
    }
    return wrong_answer(match, puzzle, verdict);
}

/* What a defence guards against. Where only some moves allow that, one of them is the example. */
struct danger {
    struct text threat; /* "O threatens a double three", if it stands on the board now; or "" */
    struct remark told; /* that, and what the defence does about it; or "" */
};

static struct text standing_threat(const struct match *match, const struct reason *reason,
                                   struct ttt_line *marks)
{
    const struct ttt_game *game = match->game;
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    if (!threats_stand(ttt_game_traits(game))) {
        return (struct text){""};
    }
    if (reason->kind == REASON_ALLOWS_LINE && shapes_completes(game, reason->box, rival, marks)) {
        return text_format("%c threatens to complete a line", match_mark(match, rival));
    }
    if (reason->kind == REASON_ALLOWS_SHAPE &&
        shapes_made(game, reason->box, rival, marks) == reason->shape) {
        return text_format("%c threatens %s", match_mark(match, rival),
                           shapes_a_name(reason->shape, ttt_game_win_length(game)).at);
    }
    return (struct text){""};
}

static struct danger danger_met_by(struct match *match, int defence)
{
    struct danger danger = {0};
    int tries = 0;
    for (int box = 0; box < ttt_game_box_count(match->game) && tries < CARELESS_TRIES; box++) {
        struct reason reason;
        struct ttt_line marks = {0};
        if (box == defence || ttt_game_check_move(match->game, box) != TTT_OK) {
            continue;
        }
        tries++;
        if (!reason_find(match, (struct choice){box, defence, NULL}, &reason)) {
            continue;
        }
        danger.threat = standing_threat(match, &reason, &marks);
        if (danger.threat.at[0] != '\0') {
            danger.told =
                (struct remark){text_format("%s at %s. %s", danger.threat.at,
                                            reason_box(match, reason.box).at, reason.remedy.at),
                                marks};
            return danger;
        }
        if (danger.told.words.at[0] == '\0') {
            danger.told.words = reason_tell(&reason);
        }
    }
    return danger;
}

/* What a box does, where there is no more to say of it. Merely avoiding something wins nothing. */
static struct merit merit_of(struct match *match, enum puzzle_task task, int box)
{
    struct merit merit;
    const bool tells =
        hint_merit(match, box, &merit) == TTT_OK && (task == TASK_DEFEND || merit.marks.length > 0);
    return tells ? merit : (struct merit){0};
}

/* "" if nothing is found that can be checked on the board. */
static struct remark why_it_defends(struct match *match, int box)
{
    const struct danger danger = danger_met_by(match, box);
    const struct merit merit = merit_of(match, TASK_DEFEND, box);
    if (danger.told.words.at[0] != '\0' || merit.deed.at[0] == '\0') {
        return danger.told;
    }
    return (struct remark){text_format("%s %s.", reason_subject(match, box).at, merit.deed.at),
                           merit.marks};
}

struct remark puzzle_message_help(struct match *match, const struct puzzle *puzzle, bool names_box)
{
    const struct board board = match->settings.board;
    const int box = puzzle->solution.boxes[0];
    const struct merit merit = merit_of(match, puzzle->task, box);
    const struct danger danger =
        puzzle->task == TASK_DEFEND ? danger_met_by(match, box) : (struct danger){0};
    if (names_box) {
        struct remark why = danger.told;
        if (why.words.at[0] == '\0' && merit.deed.at[0] != '\0') {
            why = (struct remark){text_format("It %s.", merit.deed.at), merit.marks};
        }
        why.words = text_format("Hint: %s.%s%s", notation_name(board, box).at,
                                why.words.at[0] != '\0' ? " " : "", why.words.at);
        return why;
    }
    if (danger.threat.at[0] != '\0') {
        return (struct remark){text_format("%s. Look for a way to stop it.", danger.threat.at),
                               danger.told.marks};
    }
    if (merit.shape.at[0] != '\0') {
        return (struct remark){.words = text_format("Look for %s.", merit.shape.at)};
    }
    return (struct remark){
        .words = text_format(
            puzzle->task == TASK_WIN ? "Look for a move in row %d that leaves %c no way out."
                                     : "Look for a move in row %d that stays out of %c's trap.",
            box / board.width + 1, match_mark(match, ttt_game_player(match->game)->nextPlayer))};
}

struct remark puzzle_message_answer(struct match *match, const struct puzzle *puzzle)
{
    struct ttt_line line = puzzle->solution;
    const struct remark why = puzzle->task == TASK_WIN
                                  ? (struct remark){.words = idea_of_win(match, &line)}
                                  : why_it_defends(match, line.boxes[0]);
    struct remark answer = {text_format("Answer: %s.", message_line(match, &line).at), why.marks};
    if (strlen(answer.words.at) + strlen(why.words.at) >= ROOM && line.length > OPENING_MOVES) {
        line.length = OPENING_MOVES;
        answer.words = text_format("Answer: %s, ...", message_line(match, &line).at);
    }
    add_if_room(&answer.words, why.words);
    return answer;
}

static struct remark idea_of_defence(struct match *match, int box)
{
    struct remark idea = why_it_defends(match, box);
    if (idea.words.at[0] == '\0' && board_is_always_solved(match->settings.board)) {
        idea.words = text_format("%s does not lose.", reason_box(match, box).at);
    }
    if (strncmp(idea.words.at, "Box ", strlen("Box ")) == 0) {
        idea.words.at[0] = 'b';
    }
    if (idea.words.at[0] != '\0') {
        idea.words = text_format("The idea: %s", idea.words.at);
    }
    return idea;
}

struct remark puzzle_message_idea(struct match *match, enum puzzle_task task, int first_turn)
{
    const int turns = match_turns(match);
    struct ttt_line line = {0};
    for (int turn = first_turn; turn < turns; turn++) {
        line.boxes[line.length++] = match_move_at(match, turn);
    }
    match_seek(match, first_turn);
    struct remark idea = {.words = idea_of_win(match, &line)};
    if (idea.words.at[0] == '\0' && task == TASK_DEFEND) {
        idea = idea_of_defence(match, line.boxes[0]);
    }
    match_seek(match, turns);
    return idea;
}
