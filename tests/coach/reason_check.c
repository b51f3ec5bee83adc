#include "reason_check.h"

#include "notation.h"
#include "playing.h"
#include "testing.h"

#include <string.h>

enum { DIRECTIONS = 4 };

enum mark { FREE, OWN, RIVAL };

struct grid {
    struct board board;
    enum mark at[BOARD_MAX_BOXES];
};

static enum mark other(enum mark mark)
{
    return mark == OWN ? RIVAL : OWN;
}

static struct grid with(struct grid grid, int box, enum mark mark)
{
    grid.at[box] = mark;
    return grid;
}

/* So many steps from the box, or TTT_NO_BOX. */
static int along(const struct grid *grid, int box, int direction, int steps)
{
    static const int dx[DIRECTIONS] = {1, 0, 1, 1};
    static const int dy[DIRECTIONS] = {0, 1, 1, -1};
    const int x = box % grid->board.width + steps * dx[direction];
    const int y = box / grid->board.width + steps * dy[direction];
    const bool is_inside = x >= 0 && x < grid->board.width && y >= 0 && y < grid->board.height;
    return is_inside ? y * grid->board.width + x : TTT_NO_BOX;
}

static bool completes_along(const struct grid *grid, int box, enum mark mark, int direction)
{
    int run = 1;
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int steps = sign; along(grid, box, direction, steps) != TTT_NO_BOX &&
                               grid->at[along(grid, box, direction, steps)] == mark;
             steps += sign) {
            run++;
        }
    }
    return grid->at[box] == FREE && run >= grid->board.win_length;
}

static bool completes(const struct grid *grid, int box, enum mark mark)
{
    bool does = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        does |= completes_along(grid, box, mark, direction);
    }
    return does;
}

static int first_win(const struct grid *grid, enum mark mark)
{
    for (int box = 0; box < grid->board.width * grid->board.height; box++) {
        if (completes(grid, box, mark)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

/* The boxes near that one, in one direction, that would complete a line in that direction. */
static int gaps_along(const struct grid *grid, int box, enum mark mark, int direction)
{
    int gaps = 0;
    for (int steps = 1 - grid->board.win_length; steps < grid->board.win_length; steps++) {
        const int gap = along(grid, box, direction, steps);
        gaps += gap != TTT_NO_BOX && completes_along(grid, gap, mark, direction);
    }
    return gaps;
}

/* Whether the box is one of four in a row with both ends free. */
static bool is_in_open_four(const struct grid *grid, int box, enum mark mark, int direction)
{
    for (int start = -4; start < 0; start++) {
        bool fits = true;
        for (int i = 0; i <= 5; i++) {
            const int next = along(grid, box, direction, start + i);
            fits = fits && next != TTT_NO_BOX && grid->at[next] == (i % 5 == 0 ? FREE : mark);
        }
        if (fits) {
            return true;
        }
    }
    return false;
}

static bool is_in_open_three(const struct grid *grid, int box, enum mark mark, int direction)
{
    for (int steps = -3; steps <= 3; steps++) {
        const int next = along(grid, box, direction, steps);
        if (next != TTT_NO_BOX && grid->at[next] == FREE) {
            const struct grid after = with(*grid, next, mark);
            if (is_in_open_four(&after, box, mark, direction)) {
                return true;
            }
        }
    }
    return false;
}

static const char *made_at(const struct grid *grid, int box, enum mark mark)
{
    if (grid->at[box] != FREE || completes(grid, box, mark)) {
        return grid->at[box] == FREE ? "a line" : "";
    }
    const struct grid after = with(*grid, box, mark);
    int gaps = 0;
    int threes = 0;
    bool is_open = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int found = gaps_along(&after, box, mark, direction);
        gaps += found;
        threes += found == 0 && is_in_open_three(&after, box, mark, direction);
        is_open |= is_in_open_four(&after, box, mark, direction);
    }
    if (grid->board.win_length == 3) {
        return gaps > 1 ? "a fork" : "";
    }
    if (gaps > 1) {
        return is_open ? "an open four" : "a double four";
    }
    static const char *const names[2][3] = {{"", "an open three", "a double three"},
                                            {"a four", "a four-three", "a four-three"}};
    return names[gaps][threes > 2 ? 2 : threes];
}

static int count_makers(const struct grid *grid, enum mark mark, const char *shape)
{
    int count = 0;
    for (int box = 0; box < grid->board.width * grid->board.height; box++) {
        count += strcmp(made_at(grid, box, mark), shape) == 0;
    }
    return count;
}

/* Whether the side makes the shape there, and the other has nothing faster. */
static bool makes(const struct grid *grid, int box, enum mark mark, const char *shape)
{
    const struct grid after = with(*grid, box, mark);
    if (strcmp(made_at(grid, box, mark), shape) != 0) {
        return false;
    }
    const bool is_outrun = strcmp(shape, "a double three") == 0 &&
                           count_makers(&after, other(mark), "an open four") +
                                   count_makers(&after, other(mark), "a double four") >
                               0;
    return strcmp(shape, "a line") == 0 ||
           (first_win(&after, other(mark)) == TTT_NO_BOX && !is_outrun);
}

/* What a sentence says that a side can do: perhaps after other moves, a shape on a box. */
struct claim {
    int forcing; /* the box of one threat before it, or TTT_NO_BOX */
    const struct ttt_line *moves;
    const char *shape;
    int box;
};

static bool holds(struct grid grid, enum mark mark, struct claim claim)
{
    for (int i = 0; claim.moves != NULL && claim.moves->boxes[i] != claim.box; i++) {
        if (i + 1 >= claim.moves->length || grid.at[claim.moves->boxes[i]] != FREE) {
            return false;
        }
        const enum mark mover = i % 2 == 0 ? mark : other(mark);
        const int win = first_win(&grid, other(mover));
        if (mover == mark && win != TTT_NO_BOX && win != claim.moves->boxes[i]) {
            return false;
        }
        grid = with(grid, claim.moves->boxes[i], mover);
    }
    if (claim.forcing != TTT_NO_BOX) {
        const struct grid after = with(grid, claim.forcing, mark);
        const int block = first_win(&after, mark);
        if (grid.at[claim.forcing] != FREE || block == TTT_NO_BOX ||
            first_win(&after, other(mark)) != TTT_NO_BOX) {
            return false;
        }
        grid = with(after, block, other(mark));
    }
    return claim.box != TTT_NO_BOX && makes(&grid, claim.box, mark, claim.shape);
}

/* The box that is named after those words, or TTT_NO_BOX. */
static int box_after(const struct grid *grid, const char *text, const char *words)
{
    const char *name = strstr(text, words);
    if (name == NULL) {
        return TTT_NO_BOX;
    }
    name += strlen(words);
    name += strncmp(name, "box ", strlen("box ")) == 0 ? strlen("box ") : 0;
    return notation_read(grid->board, text_format("%.*s", (int)strcspn(name, " ,."), name).at);
}

static struct claim claim_in(const struct grid *grid, const char *text)
{
    static const char *const shapes[] = {"a fork",        "a four-three", "a double three",
                                         "a double four", "an open four", "an open three",
                                         "a four",        "a line"};
    struct claim claim = {box_after(grid, text, " take "), NULL, "a line", TTT_NO_BOX};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (strstr(text, shapes[i]) != NULL) {
            claim.shape = shapes[i];
            claim.box = box_after(grid, text, text_format("%s at ", shapes[i]).at);
            break;
        }
    }
    return claim;
}

static bool remedy_holds(const struct grid *grid, int better, const char *remedy)
{
    const struct grid after = with(*grid, better, OWN);
    if (strstr(remedy, " to block at ") != NULL) {
        return box_after(grid, remedy, " to block at ") == first_win(&after, OWN);
    }
    if (strstr(remedy, "'s open three") != NULL) {
        return count_makers(&after, RIVAL, "an open four") <
               count_makers(grid, RIVAL, "an open four");
    }
    if (strstr(remedy, " blocks ") != NULL) {
        return completes(grid, better, RIVAL);
    }
    return strstr(remedy, " first,") == NULL ||
           strcmp(made_at(grid, better, OWN), claim_in(grid, remedy).shape) == 0;
}

/* On 3x3: whether the side wins by force. */
static bool wins(const struct grid *grid, enum mark side, enum mark mover)
{
    if (first_win(grid, mover) != TTT_NO_BOX) {
        return mover == side;
    }
    int moves = 0;
    int winning = 0;
    for (int box = 0; box < 9; box++) {
        if (grid->at[box] == FREE) {
            const struct grid after = with(*grid, box, mover);
            moves++;
            winning += wins(&after, side, other(mover));
        }
    }
    return winning > 0 && (mover == side || winning == moves);
}

static enum finding finding_of(bool is_true, bool is_true_of_other)
{
    if (!is_true) {
        return REASON_IS_FALSE;
    }
    return is_true_of_other ? REASON_FITS_BOTH : REASON_HOLDS;
}

enum finding reason_check(const struct ttt_game *game, struct choice choice, const char *fault,
                          const char *remedy)
{
    struct grid grid = {.board = board_of(game)};
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const enum ttt_value value = ttt_game_boxes(game)[box].value;
        const enum mark mark = side_of(value) == ttt_game_player(game)->currentPlayer ? OWN : RIVAL;
        grid.at[box] = value == TTT_FREE ? FREE : mark;
    }
    const struct grid played = with(grid, choice.played, OWN);
    const struct grid better = with(grid, choice.better, OWN);
    struct claim claim = claim_in(&grid, fault);
    if (strstr(fault, "stop every fork") != NULL) {
        const struct grid escaped = with(played, box_after(&grid, fault, "fork with "), RIVAL);
        return finding_of(!wins(&escaped, OWN, OWN), !wins(&better, OWN, RIVAL));
    }
    if (strstr(fault, "nothing stops a fork") != NULL) {
        const struct grid taken = with(played, box_after(&grid, fault, " take "), RIVAL);
        return finding_of(wins(&taken, RIVAL, OWN) && remedy_holds(&grid, choice.better, remedy),
                          wins(&better, RIVAL, RIVAL));
    }
    if (strstr(fault, "passes up a threat") != NULL) {
        claim = claim_in(&grid, remedy);
        return finding_of(holds(better, OWN, claim), holds(played, OWN, claim));
    }
    if (strstr(fault, "passes up") != NULL) {
        struct claim instead = claim;
        if (strstr(remedy, "then comes") != NULL) {
            claim = instead = claim_in(&grid, remedy);
            claim.forcing = choice.better;
            instead.forcing = choice.played;
        } else {
            claim.box = choice.better;
            instead.box = choice.played;
        }
        return finding_of(holds(grid, OWN, claim) && remedy_holds(&grid, choice.better, remedy),
                          holds(grid, OWN, instead));
    }
    claim.moves = strstr(fault, "start an attack") != NULL ? choice.refutation : NULL;
    const bool forces =
        strstr(fault, "the block makes") == NULL || first_win(&played, OWN) == claim.box;
    return finding_of(holds(played, RIVAL, claim) && forces &&
                          remedy_holds(&grid, choice.better, remedy),
                      holds(better, RIVAL, claim));
}

struct match reason_check_game(const char *game, int seed)
{
    static const enum ttt_level levels[] = {TTT_EASY, TTT_MEDIUM, TTT_HARD};
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    struct ttt_ai *ai = ai_seeded((uint64_t)seed);
    struct match match = {0};
    match_start(&match, &settings);
    while (ttt_game_winner(match.game) == TTT_PLAYING) {
        const int level = (match_turns(&match) % 2 == 0 ? seed : seed / 3) % 3;
        match_play(&match, choice_of(ai, match.game, levels[level]));
    }
    ttt_ai_destroy(ai);
    return match;
}
