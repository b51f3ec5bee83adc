/* Has the fallible levels play each other, and looks through their games for a puzzle. */
#include "puzzle_task.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SOLUTIONS = 3,
    MAX_MARKS = 40,          /* under the standard rules; more would clutter the board */
    MAKE_WORK = 5000000,     /* after which the board is taken to have no puzzle left */
    PATIENCE_PER_BOX = 8000, /* the work after which one more grade off will do */
    POSITION_WORK = 1000000,
    MOVE_WORK_PER_BOX = 4
};

struct hunt {
    struct puzzle_maker maker; /* a copy, so that a call that fails uses none of it */
    struct inquiry inquiry;
    struct match match; /* the game being looked through */
    int grade;
    enum puzzle_task task; /* the one that is preferred */
    int max_solutions;
    int best_miss; /* see miss_of */
    struct match best_match;
    struct puzzle best;
};

enum { NOTHING_YET = 100 };

static uint64_t draw(struct hunt *hunt, uint64_t bound)
{
    hunt->maker.seed = hash_number(hunt->maker.seed, 0);
    return hash_number(hunt->maker.seed, 1) % bound;
}

/* How far a puzzle is from the one wanted, in half grades. */
static int miss_of(const struct hunt *hunt, enum puzzle_task task, int grade)
{
    return 2 * abs(grade - hunt->grade) + (task != hunt->task);
}

/* The same for a position however it is turned or mirrored. */
static int code_of(const struct match *match)
{
    enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };
    const struct board board = match->settings.board;
    const struct BoardBox *boxes = ttt_game_boxes(match->game);
    int least = PUZZLE_CODES;
    for (int way = 0; way < (board.width == board.height ? 2 * TRANSPOSE : TRANSPOSE); way++) {
        int code = 0;
        for (int box = 0; box < board.width * board.height; box++) {
            const int x =
                way & FLIP_COLUMNS ? board.width - 1 - box % board.width : box % board.width;
            const int y =
                way & FLIP_ROWS ? board.height - 1 - box / board.width : box / board.width;
            const enum ttt_value value =
                boxes[way & TRANSPOSE ? x * board.width + y : y * board.width + x].value;
            code = (3 * code + (value == TTT_FREE ? 0 : (int)side_of(value))) % PUZZLE_CODES;
        }
        least = code < least ? code : least;
    }
    return least;
}

static bool is_used(const struct puzzle_maker *maker, int code)
{
    return (maker->used[code / 8] >> code % 8 & 1) != 0;
}

static void use(struct puzzle_maker *maker, int code)
{
    maker->used[code / 8] |= (uint8_t)(1 << code % 8);
}

static enum ttt_signal count_work(void *counted, uint64_t work)
{
    *(uint64_t *)counted = work;
    return TTT_GO_ON;
}

/* Plays a new game, to its end or until the board is cluttered. */
static void play_game(struct hunt *hunt)
{
    static const enum ttt_level levels[] = {TTT_EASY, TTT_MEDIUM, TTT_HARD};
    struct inquiry *inquiry = &hunt->inquiry;
    struct ttt_game *game = hunt->match.game;
    const bool may_clutter = ttt_game_rules(game) == TTT_STANDARD;
    /* Easy's moves are random, which varies a small board but looks odd on a large one. */
    const size_t weakest = ttt_game_box_count(game) > 16;
    const enum ttt_level sides[] = {levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)],
                                    levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)]};
    struct ttt_ai *players = NULL; /* for their random sequence; these levels fill no table */
    inquiry->status = ttt_ai_create(draw(hunt, UINT64_MAX), &players);
    match_seek(&hunt->match, 0);
    for (int turn = 0; inquiry->status == TTT_OK && ttt_game_winner(game) == TTT_PLAYING &&
                       !(may_clutter && turn > MAX_MARKS);
         turn++) {
        uint64_t work = 0;
        int box = TTT_NO_BOX;
        inquiry->status = ttt_ai_choose(players, game, sides[turn % 2], count_work, &work, &box);
        match_play(&hunt->match, box);
        inquiry_spend(inquiry, work + MOVE_WORK_PER_BOX * (uint64_t)ttt_game_box_count(game));
    }
    ttt_ai_destroy(players);
}

static bool is_better(const struct hunt *hunt, const struct puzzle *puzzle)
{
    return miss_of(hunt, puzzle->task, puzzle->grade) < hunt->best_miss;
}

static void keep(struct hunt *hunt, const struct puzzle *puzzle)
{
    if (is_better(hunt, puzzle) && hunt->inquiry.status == TTT_OK) {
        hunt->inquiry.status = match_copy(&hunt->match, &hunt->best_match);
        hunt->best_miss = miss_of(hunt, puzzle->task, puzzle->grade);
        hunt->best = *puzzle;
    }
}

/* The longer the hunt, the less it asks for. */
static int tolerance(const struct hunt *hunt)
{
    const uint64_t patience = PATIENCE_PER_BOX * (uint64_t)ttt_game_box_count(hunt->match.game);
    return (int)(2 * hunt->inquiry.spent / patience);
}

static bool is_over(const struct hunt *hunt)
{
    return !inquiry_goes_on(&hunt->inquiry) ||
           (hunt->best_miss != NOTHING_YET && hunt->best_miss <= tolerance(hunt));
}

/*
 * Goes back from the end of the game. A win that is spotted may make a puzzle, and so may the
 * position before it, if the loser could still have defended there.
 */
static void look_through_game(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    struct puzzle next = {0}; /* the win one move later, if it has any moves */
    for (int turn = match_turns(&hunt->match) - 1; turn > 0 && !is_over(hunt); turn--) {
        match_seek(&hunt->match, turn);
        struct puzzle win = {0};
        struct puzzle defence;
        const bool wins = task_spot_win(inquiry, GLANCE_WORK, &win) == ANSWER_YES;
        const bool is_new = !is_used(&hunt->maker, code_of(&hunt->match));
        if (is_new && wins && is_better(hunt, &win) &&
            task_prove_fastest(inquiry, POSITION_WORK, &win) && is_better(hunt, &win) &&
            task_is_sharp(inquiry, &win, hunt->max_solutions)) {
            keep(hunt, &win);
        }
        if (is_new && !wins && next.moves > 0 &&
            miss_of(hunt, TASK_DEFEND, task_defence_grade(next.moves)) < hunt->best_miss &&
            task_find_defence(inquiry, &next.solution, hunt->max_solutions, &defence)) {
            keep(hunt, &defence);
        }
        next = win;
    }
}

static void run_hunt(struct hunt *hunt)
{
    hunt->inquiry.spent = 0;
    while (!is_over(hunt)) {
        play_game(hunt);
        look_through_game(hunt);
    }
}

enum ttt_status puzzle_make(struct puzzle_maker *maker, struct ttt_ai *ai,
                            const struct settings *settings, int grade, struct watcher watcher,
                            struct match *match, struct puzzle *puzzle)
{
    struct settings two_players = *settings;
    settings_seat(&two_players, SEATING_TWO_PLAYERS);
    struct hunt hunt = {.maker = *maker, .grade = grade, .best_miss = NOTHING_YET};
    const enum ttt_status started = match_start(&hunt.match, &two_players);
    hunt.inquiry = (struct inquiry){ai, hunt.match.game, watcher, 0, MAKE_WORK, started};
    hunt.task = draw(&hunt, 3) == 0 ? TASK_DEFEND : TASK_WIN;
    hunt.max_solutions = MAX_SOLUTIONS;
    inquiry_forget(&hunt.inquiry);
    run_hunt(&hunt);
    if (hunt.best_miss == NOTHING_YET) {
        memset(hunt.maker.used, 0, sizeof hunt.maker.used);
        if (memcmp(hunt.maker.used, maker->used, sizeof maker->used) != 0) {
            run_hunt(&hunt);
        }
    }
    match_release(&hunt.match);
    if (hunt.inquiry.status != TTT_OK || hunt.best_miss == NOTHING_YET) {
        match_release(&hunt.best_match);
        return hunt.inquiry.status != TTT_OK ? hunt.inquiry.status : TTT_UNPROVEN;
    }
    use(&hunt.maker, code_of(&hunt.best_match));
    hunt.best_match.undone_count = 0; /* the rest of the game would give the answer away */
    match_release(match);
    *match = hunt.best_match;
    *maker = hunt.maker;
    *puzzle = hunt.best;
    return TTT_OK;
}
