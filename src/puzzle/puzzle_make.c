/* Has the fallible levels play each other, and looks through their games for a puzzle. */
#include "puzzle_task.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SOLUTIONS = 3,
    MAX_MARKS = 40, /* on an open board; more would clutter it */
    MAX_FILLED_PERCENT = 60,
    SMALL_BOARD = 16, /* in boxes */
    CALM_TURNS = 4,   /* in a row, before which a game on a larger board seldom holds a puzzle */
    HARDEST_FOUND = 4,
    HARDEST_DEFENCE_SOUGHT = 5
};

/* Amounts of work. */
enum {
    MAKE_WORK = 5000000, /* after which the board is taken to have no puzzle left */
    POSITION_WORK = 400000,
    SPOT_WORK = 4000,
    MOVE_WORK_PER_BOX = 4
};

struct hunt {
    struct puzzle_maker maker; /* a copy, so that a call that fails uses none of it */
    struct inquiry inquiry;
    struct match match; /* the game being looked through */
    int grade;
    enum puzzle_task task; /* the one that is preferred */
    bool wants_one_solution;
    int best_miss; /* see miss_of */
    struct match best_match;
    struct puzzle best;
};

enum { NOTHING_YET = 100 };

static bool is_small(const struct hunt *hunt)
{
    return ttt_game_box_count(hunt->match.game) <= SMALL_BOARD;
}

/* Whether a side has so many moves that a proof is costly. */
static bool is_open(const struct hunt *hunt)
{
    return threats_stand(ttt_game_traits(hunt->match.game)) && !is_small(hunt);
}

static uint64_t draw(struct hunt *hunt, uint64_t bound)
{
    hunt->maker.seed = hash_number(hunt->maker.seed, 0);
    return hash_number(hunt->maker.seed, 1) % bound;
}

/* How far a puzzle is from the one wanted, in half grades. */
static int miss_of(const struct hunt *hunt, enum puzzle_task task, int grade)
{
    const int for_task = hunt->task == TASK_DEFEND && !is_small(hunt) ? 3 : 1; /* they are rarer */
    return 2 * abs(grade - hunt->grade) + (task != hunt->task ? for_task : 0);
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

static bool is_cluttered(const struct hunt *hunt, int marks)
{
    const int percent = 100 * marks / ttt_game_box_count(hunt->match.game);
    return is_open(hunt) && (marks > MAX_MARKS || percent > MAX_FILLED_PERCENT);
}

/* Plays a new game, to its end or until the board is cluttered. */
static void play_game(struct hunt *hunt)
{
    static const enum ttt_level levels[] = {TTT_EASY, TTT_MEDIUM, TTT_HARD};
    struct inquiry *inquiry = &hunt->inquiry;
    struct ttt_game *game = hunt->match.game;

    /* Easy's moves are random, which varies a small board but looks odd on a large one. */
    const size_t weakest = !is_small(hunt);
    const enum ttt_level sides[] = {levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)],
                                    levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)]};
    struct ttt_ai *players = NULL; /* for their random sequence; these levels fill no table */
    inquiry->status = ttt_ai_create(draw(hunt, UINT64_MAX), &players);
    match_seek(&hunt->match, 0);
    for (int turn = 0; inquiry->status == TTT_OK && ttt_game_winner(game) == TTT_PLAYING &&
                       !is_cluttered(hunt, turn);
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

/* The miss that will do. It grows by half a grade at each step of work, and soon any will do. */
static int tolerance(const struct hunt *hunt)
{
    enum { SMALL_STEP = 40000, OPEN_STEP = 320000, NARROW_STEP = 700000, STEPS = 8 };
    const uint64_t spent = hunt->inquiry.spent;
    const int steps = (int)(spent / (is_small(hunt)  ? SMALL_STEP
                                     : is_open(hunt) ? OPEN_STEP
                                                     : NARROW_STEP));
    return steps < (is_small(hunt) ? NOTHING_YET : STEPS) ? steps : NOTHING_YET - 1;
}

static int max_solutions(const struct hunt *hunt)
{
    const bool has_two_ends = is_open(hunt) && hunt->task == TASK_DEFEND; /* as most threats do */
    return hunt->wants_one_solution && !has_two_ends &&
                   (tolerance(hunt) == 0 || hunt->best_miss != NOTHING_YET)
               ? 1
               : MAX_SOLUTIONS;
}

static bool is_over(const struct hunt *hunt)
{
    return !inquiry_goes_on(&hunt->inquiry) || hunt->best_miss <= tolerance(hunt);
}

/*
 * On an open board, ruling out a long win after every slow move takes too long, unless the rival
 * has a threat that punishes them all. And a forced block is no find there.
 */
static bool is_promising(struct hunt *hunt, const struct puzzle *win)
{
    enum { LONGEST_CALM_WIN = 5 };
    struct inquiry *inquiry = &hunt->inquiry;
    struct ttt_line threat;
    if (!is_open(hunt) || win->moves == 1) {
        return true;
    }
    return !task_is_forced(inquiry, win->solution.boxes[0]) &&
           (win->moves <= LONGEST_CALM_WIN ||
            task_spot_threat(inquiry, inquiry_any_move(inquiry), SPOT_WORK / 4, &threat));
}

/* On an open board a long win often plays itself. It is hard only if the game's player missed it.
 */
static void discount_if_found(const struct hunt *hunt, struct puzzle *win)
{
    const int played = match_move_at(&hunt->match, match_turns(&hunt->match));
    if (is_open(hunt) && played == win->solution.boxes[0] && win->grade > HARDEST_FOUND) {
        win->grade = HARDEST_FOUND;
    }
}

/* The cheap tests come first. Whether there is a win at all, worth setting or not. */
static bool try_win(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    struct puzzle win;
    const uint64_t work = SPOT_WORK * (uint64_t)(is_open(hunt) ? 1 : hunt->grade);
    if (task_spot_win(inquiry, work, &win) != ANSWER_YES) {
        return false;
    }
    discount_if_found(hunt, &win);
    const bool is_unwanted = hunt->task == TASK_DEFEND && tolerance(hunt) == 0;
    if (is_unwanted || (win.grade < hunt->grade && !is_better(hunt, &win)) ||
        !is_promising(hunt, &win)) {
        return true;
    }
    task_prove_fastest(inquiry, GLANCE_WORK, &win);
    discount_if_found(hunt, &win);
    const int moves = win.moves;
    if (is_better(hunt, &win) && task_is_sharp(inquiry, &win, max_solutions(hunt)) &&
        task_prove_fastest(inquiry, POSITION_WORK, &win) && win.moves == moves) {
        keep(hunt, &win);
    }
    return true;
}

/* Whether there is a threat at all. */
static bool try_defence(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    struct ttt_line threat;
    struct puzzle defence;
    if (!task_spot_threat(inquiry, inquiry_any_move(inquiry), SPOT_WORK, &threat)) {
        return false;
    }
    const int grade = task_defence_grade(inquiry_winner_moves(inquiry, &threat));
    if (miss_of(hunt, TASK_DEFEND, grade) < hunt->best_miss &&
        task_find_defence(inquiry, &threat, max_solutions(hunt), &defence)) {
        keep(hunt, &defence);
    }
    return true;
}

/* Goes back from the end of the game, where the wins are shortest. */
static void look_through_game(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    const bool may_defend = hunt->task == TASK_DEFEND || is_small(hunt);
    /* By the last few moves there is seldom a defence left. */
    const int skipped = may_defend && !is_small(hunt) ? (int)draw(hunt, 10) : 0;
    int calm = 0;
    for (int turn = match_turns(&hunt->match) - 1 - skipped;
         turn > 0 && calm < CALM_TURNS && !is_over(hunt); turn--) {
        match_seek(&hunt->match, turn);
        if (!is_used(&hunt->maker, code_of(&hunt->match))) {
            inquiry->limit = inquiry->spent + POSITION_WORK;
            const bool is_tense = try_win(hunt) || (may_defend && try_defence(hunt));
            inquiry->limit = MAKE_WORK;
            calm = is_tense || is_small(hunt) ? 0 : calm + 1;
        }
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
    hunt.inquiry = (struct inquiry){ai, hunt.match.game, .timer.watcher = watcher,
                                    .limit = MAKE_WORK, .status = started};
    const bool prefers_defence = draw(&hunt, 3) == 0 || maker->prefers_defences;
    hunt.task = prefers_defence && grade <= HARDEST_DEFENCE_SOUGHT ? TASK_DEFEND : TASK_WIN;
    hunt.wants_one_solution = draw(&hunt, 5) != 0;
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
    if (puzzle->task == TASK_WIN) {
        puzzle->theme = theme_of_win(match, &puzzle->solution);
    }
    return TTT_OK;
}
