/* Shares no code with the coach. It asks the library only what the rules allow. */
#include "story_check.h"

#include "notation.h"
#include "playing.h"
#include "story.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum { NOBODY = 0, PROOF_WORK = 60000 };

/* The position of a claim, which is about the move to `box`. */
struct trial {
    struct ttt_game *game;
    int width, height, length;
    int span; /* of a small board, or of the whole */
    int cells[TTT_MAX_BOXES];
    int box;
    enum ttt_side mover, rival;
    int named; /* the number or box that the present claim names */
    char shape[32];
};

static const struct Point2D steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static int neighbour(const struct trial *trial, int box, size_t way, int distance)
{
    const int x = box % trial->width + steps[way].x * distance;
    const int y = box / trial->width + steps[way].y * distance;
    const bool is_inside = x >= 0 && y >= 0 && x < trial->width && y < trial->height &&
                           x / trial->span == box % trial->width / trial->span &&
                           y / trial->span == box / trial->width / trial->span;
    return is_inside ? y * trial->width + x : TTT_NO_BOX;
}

static bool holds(const struct trial *trial, int box, int side)
{
    return box != TTT_NO_BOX && trial->cells[box] == side;
}

/* Whether the free box completes a line that way, which reaches `through` boxes along it. */
static bool completes_way(const struct trial *trial, int box, int side, size_t way, int through)
{
    int ahead = 0;
    int behind = 0;
    if (!holds(trial, box, NOBODY)) {
        return false;
    }
    while (holds(trial, neighbour(trial, box, way, ahead + 1), side)) {
        ahead++;
    }
    while (holds(trial, neighbour(trial, box, way, -behind - 1), side)) {
        behind++;
    }
    const int run = ahead + behind + 1;
    return through <= ahead && -through <= behind && abs(through) < trial->length &&
           (run == trial->length ||
            (run > trial->length && ttt_game_overline_wins(trial->game, (enum ttt_side)side)));
}

static bool completes(const struct trial *trial, int box, int side)
{
    bool found = false;
    for (size_t way = 0; way < COUNT_OF(steps); way++) {
        found |= completes_way(trial, box, side, way, 0);
    }
    return found;
}

static int count_gaps(const struct trial *trial, int side)
{
    int gaps = 0;
    for (int box = 0; box < trial->width * trial->height; box++) {
        gaps += completes(trial, box, side);
    }
    return gaps;
}

/* The gaps of lines through a mark, one way; and whether two of them flank one run. */
static int gaps_through(const struct trial *trial, int box, size_t way, bool *is_open)
{
    int gaps = 0;
    int last = 0;
    for (int i = 1 - trial->length; i < trial->length; i++) {
        if (completes_way(trial, neighbour(trial, box, way, i), trial->cells[box], way, -i)) {
            *is_open |= gaps++ > 0 && i - last == trial->length;
            last = i;
        }
    }
    return gaps;
}

static bool is_in_open_three(struct trial *trial, int box, size_t way)
{
    bool is_open = false;
    for (int i = 2 - trial->length; i < trial->length - 1 && trial->length > 3; i++) {
        const int other = neighbour(trial, box, way, i);
        if (holds(trial, other, NOBODY)) {
            trial->cells[other] = trial->cells[box];
            gaps_through(trial, box, way, &is_open);
            trial->cells[other] = NOBODY;
        }
    }
    return is_open;
}

/* Whether a mark on the free box would make the shape that the claim names, at five in a row. */
static bool makes(struct trial *trial, int box, int side)
{
    int fours = 0;
    int threes = 0;
    bool is_open = false;
    if (!holds(trial, box, NOBODY)) {
        return false;
    }
    trial->cells[box] = side;
    for (size_t way = 0; way < COUNT_OF(steps); way++) {
        const int gaps = gaps_through(trial, box, way, &is_open);
        fours += gaps;
        threes += gaps == 0 && is_in_open_three(trial, box, way);
    }
    trial->cells[box] = NOBODY;
    const struct {
        const char *name;
        bool is_made;
    } shapes[] = {{"a threat", fours == 1},      {"a fork", fours > 1},
                  {"a four", fours == 1},        {"an open four", is_open},
                  {"a double four", fours > 1},  {"a four-three", fours == 1 && threes > 0},
                  {"an open three", threes > 0}, {"a double three", threes > 1}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (strcmp(shapes[i].name, trial->shape) == 0) {
            return shapes[i].is_made;
        }
    }
    return false;
}

static struct trial after(const struct trial *trial)
{
    struct trial next = *trial;
    next.cells[trial->box] = (int)trial->mover;
    return next;
}

static int count_safe(const struct trial *trial, int side)
{
    int safe = 0;
    for (int box = 0; box < trial->width * trial->height; box++) {
        safe += holds(trial, box, NOBODY) && !completes(trial, box, side);
    }
    return safe;
}

/* Whether a mark of the rival's in line with the move is in an open three, and then is not. */
static bool blocks_three(struct trial *trial)
{
    struct trial next = after(trial);
    const bool has_fouls = ttt_game_traits(trial->game)->has_fouls;
    bool blocks = false;
    for (size_t way = 0; way < COUNT_OF(steps); way++) {
        for (int i = -trial->length; i <= trial->length; i++) {
            const int mark = neighbour(trial, trial->box, way, i);
            blocks |= holds(trial, mark, (int)trial->rival) && is_in_open_three(trial, mark, way) &&
                      (has_fouls || !is_in_open_three(&next, mark, way));
        }
    }
    return blocks;
}

/* In Ultimate: 2 if that playable box wins the game, 1 if it wins a board, and otherwise 0. */
static int prize(struct ttt_game *game, int box)
{
    const enum ttt_result win = win_for(ttt_game_player(game)->currentPlayer);
    if (ttt_game_play(game, box) != TTT_OK) {
        return 0;
    }
    const int won = (ttt_game_winner(game) == win) + (ttt_game_block_winner(game, box) == win);
    ttt_game_undo(game);
    return won;
}

/* The moves, but for one, after which the other side has no prize so great. */
static int count_escapes(struct ttt_game *game, int left_out, int least)
{
    int escapes = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (box != left_out && ttt_game_play(game, box) == TTT_OK) {
            bool gives = false;
            for (int reply = 0; reply < ttt_game_box_count(game); reply++) {
                gives |= prize(game, reply) >= least;
            }
            escapes += !gives;
            ttt_game_undo(game);
        }
    }
    return escapes;
}

static int small_board(int box)
{
    return box / 27 * 3 + box % 9 / 3;
}

/* Of the replies: the small board that has them all, or 9 for several. */
static int board_of_replies(const struct ttt_game *game)
{
    int board = -1;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            board = board < 0 || board == small_board(box) ? small_board(box) : 9;
        }
    }
    return board;
}

/* Takes one of the names off the front of the text, and gives its place; or -1. */
static int take_one_of(const char **text, const char *const names[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strncmp(*text, names[i], strlen(names[i])) == 0) {
            *text += strlen(names[i]);
            return (int)i;
        }
    }
    return -1;
}

/* Reads what a sign of a pattern stands for: @ a box, # a number, $ a shape, & a small board. */
static bool take_part(struct trial *trial, const char **text, char sign)
{
    static const char *const shapes[] = {"a threat",      "a fork",        "a four-three",
                                         "a four",        "a double four", "an open four",
                                         "an open three", "a double three"};
    static const char *const boards[] = {
        "the top left board",    "the top middle board",    "the top right board",
        "the middle left board", "the centre board",        "the middle right board",
        "the bottom left board", "the bottom middle board", "the bottom right board"};
    if (sign == '$') {
        const int shape = take_one_of(text, shapes, COUNT_OF(shapes));
        snprintf(trial->shape, sizeof trial->shape, "%s", shape >= 0 ? shapes[shape] : "");
        return shape >= 0;
    }
    if (sign == '&') {
        trial->named = take_one_of(text, boards, COUNT_OF(boards));
        return trial->named >= 0;
    }
    *text += strncmp(*text, "box ", 4) == 0 ? 4 : 0;
    const int column = sign == '@' && text_is_letter(**text) ? *(*text)++ - 'a' : -1;
    char *end = NULL;
    const int number = (int)strtol(*text, &end, 10);
    const int box = column < 0 ? number - 1 : (number - 1) * trial->width + column;
    trial->named = sign == '#' ? number : box;
    *text = end;
    return number > 0;
}

/* M and R stand for the marks of the mover and the rival. */
static bool take(struct trial *trial, const char **text, const char *pattern)
{
    const bool x_moves = trial->mover == ttt_game_x_side(trial->game);
    const char *at = *text;
    for (; *pattern != '\0'; pattern++) {
        const int mark = (*pattern == 'M') == x_moves ? 'X' : 'O';
        if (strchr("@#$&", *pattern) != NULL
                ? !take_part(trial, &at, *pattern)
                : *at++ != (*pattern == 'M' || *pattern == 'R' ? mark : *pattern)) {
            return false;
        }
    }
    *text = at;
    return true;
}

enum finding { UNREAD, UNTRUE, TRUE };

static enum finding found(bool is_true)
{
    return is_true ? TRUE : UNTRUE;
}

static enum finding check_attack(struct trial *trial, const char **text)
{
    struct trial next = after(trial);
    const int mover = (int)trial->mover;
    const bool is_safe = count_gaps(&next, (int)trial->rival) == 0;
    if (take(trial, text, "completes the line")) {
        return found(completes(trial, trial->box, mover));
    }
    if (take(trial, text, "makes $")) {
        return found(makes(trial, trial->box, mover));
    }
    if (take(trial, text, "so R must block at @")) {
        take(trial, text, " first");
        return found(is_safe && count_gaps(&next, mover) == 1 &&
                     completes(&next, trial->named, mover));
    }
    if (take(trial, text, "R cannot block both @")) {
        const int first = trial->named;
        return found(take(trial, text, " and @") && is_safe && first != trial->named &&
                     completes(&next, first, mover) && completes(&next, trial->named, mover));
    }
    if (take(trial, text, "which threatens an open four") ||
        take(trial, text, "which one block cannot stop")) {
        return found(is_safe); /* the rest is what the shape means */
    }
    if (take(trial, text, "is a quiet move that")) {
        return found(count_gaps(&next, mover) == count_gaps(trial, mover));
    }
    if (take(&next, text, "prepares $ at @")) {
        return found(makes(&next, next.named, mover));
    }
    if (take(trial, text, "X may not block at @, which is forbidden (")) {
        const bool x_moves = trial->mover == ttt_game_x_side(trial->game);
        *text = strchr(*text, ')') + 1;
        if (!x_moves) {
            ttt_game_play(trial->game, trial->box);
        }
        const bool is_refused = ttt_game_check_move(trial->game, trial->named) == TTT_NOT_ALLOWED;
        if (!x_moves) {
            ttt_game_undo(trial->game);
        }
        return found(is_refused &&
                     completes(&next, trial->named, x_moves ? (int)trial->rival : mover));
    }
    return UNREAD;
}

static enum finding check_defence(struct trial *trial, const char **text)
{
    struct trial next = after(trial);
    const int rival = (int)trial->rival;
    if (take(trial, text, "is forced, to block R's four") ||
        take(trial, text, "is forced, to block R's line")) {
        return found(completes(trial, trial->box, rival) && count_gaps(trial, rival) == 1 &&
                     count_gaps(trial, (int)trial->mover) == 0);
    }
    if (take(trial, text, "blocks R's four") || take(trial, text, "blocks R's line") ||
        take(trial, text, "blocks one threat")) {
        return found(completes(trial, trial->box, rival));
    }
    if (take(trial, text, "blocks R's open three")) {
        return found(blocks_three(trial));
    }
    if (take(trial, text, "R can still complete a line at @") ||
        take(trial, text, "leaves R a line to complete at @")) {
        return found(completes(&next, trial->named, rival));
    }
    if (take(&next, text, "leaves R $ to make at @")) {
        return found(makes(&next, next.named, rival));
    }
    if (take(trial, text, "takes the box where R would make $")) {
        return found(makes(trial, trial->box, rival));
    }
    if (take(trial, text, "stops R from making $ at @")) {
        next = after(trial);
        const bool has_fouls = ttt_game_traits(trial->game)->has_fouls;
        return found(makes(trial, trial->named, rival) &&
                     (has_fouls || !makes(&next, trial->named, rival)));
    }
    return UNREAD;
}

static enum finding check_misere(struct trial *trial, const char **text)
{
    const struct trial next = after(trial);
    const int mover = (int)trial->mover;
    if (take(trial, text, "completes a line, as M has no safe box")) {
        return found(count_safe(trial, mover) == 0);
    }
    if (take(trial, text, "is forced, as any other box completes a line")) {
        return found(count_safe(trial, mover) == 1 && !completes(trial, trial->box, mover));
    }
    if (take(trial, text, "is safe")) {
        return found(!completes(trial, trial->box, mover));
    }
    const bool is_rivals = take(trial, text, "leaves R with ");
    const int side = is_rivals ? (int)trial->rival : mover;
    if (!is_rivals && !take(trial, text, "leaves M with ")) {
        return UNREAD;
    }
    if (take(trial, text, "only @ safe")) {
        return found(count_safe(&next, side) == 1 && holds(&next, trial->named, NOBODY) &&
                     !completes(&next, trial->named, side));
    }
    return take(trial, text, "# safe boxes")
               ? found(count_safe(&next, side) == trial->named)
               : found(take(trial, text, "no safe box") && count_safe(&next, side) == 0);
}

/* The move is on the game's board. */
static enum finding check_sending(struct trial *trial, const char **text)
{
    enum { NO_PRIZE_IS_SO_GREAT = 3 };
    struct ttt_game *game = trial->game;
    if (take(trial, text, "sends R to &")) {
        return found(board_of_replies(game) == trial->named);
    }
    if (take(trial, text, "keeps R in this board")) {
        return found(board_of_replies(game) == small_board(trial->box));
    }
    if (take(trial, text, "gives R a free move")) {
        return found(board_of_replies(game) == 9);
    }
    if (take(trial, text, "every reply lets M win ")) {
        const int least = take(trial, text, "the game") ? 2 : take(trial, text, "a board");
        return found(least > 0 && count_escapes(game, TTT_NO_BOX, least) == 0);
    }
    if (take(trial, text, "so R can win ")) {
        const int least = take(trial, text, "the game") ? 2 : take(trial, text, "a board");
        return found(least > 0 && take(trial, text, " at @") && prize(game, trial->named) == least);
    }
    if (take(trial, text, "which leaves one reply")) {
        return found(count_escapes(game, TTT_NO_BOX, NO_PRIZE_IS_SO_GREAT) == 1);
    }
    return UNREAD;
}

static enum finding check_ultimate(struct trial *trial, const char **text)
{
    struct ttt_game *game = trial->game;
    if (take(trial, text, "wins &")) {
        const int won = take(trial, text, ", the third in a line") ? 2 : 1;
        return found(trial->named == small_board(trial->box) && prize(game, trial->box) == won);
    }
    if (take(trial, text, "threatens &")) {
        const struct trial next = after(trial);
        return found(trial->named == small_board(trial->box) &&
                     count_gaps(&next, (int)trial->mover) > count_gaps(trial, (int)trial->mover));
    }
    if (take(trial, text, "is the only move")) {
        return found(count_escapes(game, trial->box, 3) == 0);
    }
    if (take(trial, text, "is forced, as any other move lets R win the game at once")) {
        return found(count_escapes(game, trial->box, 2) == 0 &&
                     count_escapes(game, TTT_NO_BOX, 2) == 1);
    }
    ttt_game_play(game, trial->box);
    const enum finding finding = check_sending(trial, text);
    ttt_game_undo(game);
    return finding;
}

static struct trial trial_of(struct ttt_game *game, int box)
{
    const int small = ttt_game_block_size(game);
    struct trial trial = {.game = game,
                          .width = ttt_game_width(game),
                          .height = ttt_game_height(game),
                          .length = ttt_game_win_length(game),
                          .span = small > 0 ? small : TTT_MAX_BOXES,
                          .box = box,
                          .mover = ttt_game_player(game)->currentPlayer,
                          .rival = ttt_game_player(game)->nextPlayer};
    for (int i = 0; i < ttt_game_box_count(game); i++) {
        const enum ttt_value value = ttt_game_boxes(game)[i].value;
        trial.cells[i] = value == TTT_FREE ? NOBODY : (int)side_of(value);
    }
    return trial;
}

/* Words that it cannot read count as false. */
static bool is_true(struct ttt_game *game, int box, const char *text)
{
    static const char *const joints[] = {", and ", ", but ", ", ", " and ",           ". It ",
                                         " that ", " ",      ".",  "cannot help, as "};
    static enum finding (*const checks[])(struct trial *, const char **) = {
        check_attack, check_defence, check_misere, check_ultimate};
    struct trial trial = trial_of(game, box);
    enum finding finding = found(take(&trial, &text, "M at @") && trial.named == box);
    while (finding == TRUE && *text != '\0') {
        finding = take_one_of(&text, joints, COUNT_OF(joints)) >= 0 ? TRUE : UNREAD;
        for (size_t i = 0; i < COUNT_OF(checks) && finding == UNREAD; i++) {
            finding = checks[i](&trial, &text);
        }
    }
    return finding == TRUE;
}

/* Of an idea that ends in a shape: whether the move that it names makes that shape. */
static bool is_true_idea(struct ttt_game *game, int box, const char *idea)
{
    struct trial trial = trial_of(game, box);
    const char *then = strstr(idea, "then ");
    const char *text = then != NULL ? then + strlen("then ") : idea;
    return !take(&trial, &text, "$ at @") ||
           (trial.named == box && makes(&trial, box, (int)trial.mover));
}

static void check_win(struct match *match, const struct ttt_line *win, struct story_tally *tally,
                      FILE *log)
{
    const struct story_idea idea = story_idea(match, win);
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_copy(match->game, &game), TTT_OK);
    tally->wins++;
    if (log != NULL) {
        fprintf(log, "After %s: %s\n", moves_of(match).at, idea.words.at);
    }
    for (int i = 0; i < win->length; i++) {
        const struct story_step step = story_sentence(match, win, i);
        const int box = win->boxes[i];
        const int length = (int)strlen(step.words.at);
        tally->moves++;
        tally->with_role += step.role != ROLE_NONE;
        tally->only_sent += step.role == ROLE_SEND && step.target == TTT_NO_BOX;
        tally->longest = length > tally->longest ? length : tally->longest;
        if ((step.role != ROLE_NONE && !is_true(game, box, step.words.at)) ||
            (box == idea.box && !is_true_idea(game, box, idea.words.at))) {
            tally->false_claims++;
            printf("False after %s, at step %d of \"%s\": %s\n", moves_of(match).at, i + 1,
                   idea.words.at, step.words.at);
        }
        if (log != NULL) {
            fprintf(log, "  %s\n", step.words.at);
        }
        ttt_game_play(game, box);
    }
    ttt_game_destroy(game);
}

struct story_tally story_check(const char *game, int games, FILE *log)
{
    static const enum ttt_level levels[] = {TTT_EASY, TTT_MEDIUM, TTT_HARD, TTT_STRONG};
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_MEDIUM);
    struct story_tally tally = {0};
    for (int i = 0; i < games; i++) {
        uint64_t seed = (uint64_t)i + 1;
        struct ttt_ai *ai = ai_seeded(seed);
        struct match match = {0};
        const enum ttt_level pair[] = {levels[i % 4], levels[i / 4 % 4]};
        bool is_told[2] = {false, false};
        assert_int_equal(match_start(&match, &settings), TTT_OK);
        while (ttt_game_winner(match.game) == TTT_PLAYING) {
            const int side = match_turns(&match) % 2;
            uint64_t work = PROOF_WORK;
            struct ttt_line win;
            if (!is_told[side] &&
                ttt_ai_find_win(ai, match.game, ttt_game_player(match.game)->currentPlayer,
                                TTT_MAX_BOXES, move_after_work, &work, &win) == TTT_OK &&
                win.length > 0) {
                is_told[side] = true;
                check_win(&match, &win, &tally, log);
            }
            match_play(&match, choice_of(ai, match.game, pair[side]));
        }
        match_release(&match);
        ttt_ai_destroy(ai);
    }
    return tally;
}
