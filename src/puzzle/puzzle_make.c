/* Has the fallible levels play each other, and looks through their games for a puzzle. */
#include "puzzle_defence.h"
#include "puzzle_task.h"
#include "puzzle_wish.h"

#include <string.h>

enum {
    MAX_SOLUTIONS = 3,
    MAX_MARKS = 40, /* on an open board; more would clutter it */
    MAX_FILLED_PERCENT = 60,
    SMALL_BOARD = 16, /* in boxes */
    CALM_TURNS = 4,   /* in a row, before which a game on a larger board seldom holds a puzzle */
    HARDEST_FOUND = 4
};

/* Amounts of work. */
enum {
    MAKE_WORK = 5000000,        /* after which the board is taken to have no puzzle left */
    THEME_WORK = 2 * MAKE_WORK, /* or none of the theme */
    POSITION_WORK = 400000,
    SETTLE_WORK = 1500000, /* more, for the judge to pass a defence's solution */
    SPOT_WORK = 4000,
    MOVE_WORK_PER_BOX = 4
};

struct hunt {
    struct puzzle_maker maker; /* a copy, so that a call that fails uses none of it */
    struct inquiry inquiry;
    struct match match; /* the game being looked through */
    struct wish wish;
    bool wants_one_solution;
    int best_miss; /* see wish_miss */
    struct match best_match;
    struct puzzle best;
};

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
    return wish_draw(&hunt->maker, bound);
}

static bool wants_defence(const struct hunt *hunt)
{
    return hunt->wish.theme == THEME_DEFEND;
}

/* What is the same for a position however it is turned or mirrored. */
struct likeness {
    int code;
    int ways; /* of turning it that leave it as it is */
};

static struct likeness likeness_of(const struct match *match)
{
    enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };
    const struct board board = match->settings.board;
    const struct BoardBox *boxes = ttt_game_boxes(match->game);
    struct likeness least = {PUZZLE_CODES, 0};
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
        least = code < least.code ? (struct likeness){code, 0} : least;
        least.ways += code == least.code;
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
    enum ttt_level sides[] = {levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)],
                              levels[weakest + draw(hunt, COUNT_OF(levels) - weakest)]};
    if (hunt->wish.theme == THEME_FORBIDDEN) { /* by which only O can win */
        sides[0] = TTT_MEDIUM;
        sides[1] = TTT_HARD;
    }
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
    return wish_miss(&hunt->wish, puzzle->theme, puzzle->grade) < hunt->best_miss;
}

static void keep(struct hunt *hunt, const struct puzzle *puzzle)
{
    if (is_better(hunt, puzzle) && hunt->inquiry.status == TTT_OK) {
        hunt->inquiry.status = match_copy(&hunt->match, &hunt->best_match);
        hunt->best_miss = wish_miss(&hunt->wish, puzzle->theme, puzzle->grade);
        hunt->best = *puzzle;
    }
}

/* The miss that will do. It grows by half a grade at each step of work, and soon any will do. */
static int tolerance(const struct hunt *hunt)
{
    enum { SMALL_STEP = 40000, OPEN_STEP = 240000, NARROW_STEP = 400000, STEPS = 8 };
    const uint64_t spent = hunt->inquiry.spent;
    const int steps = (int)(spent / (is_small(hunt)  ? SMALL_STEP
                                     : is_open(hunt) ? OPEN_STEP
                                                     : NARROW_STEP));
    return steps < (is_small(hunt) ? NO_MATCH : STEPS) ? steps : NO_MATCH - 1;
}

static int max_solutions(const struct hunt *hunt)
{
    const bool has_two_ends = is_open(hunt) && wants_defence(hunt); /* as most threats do */
    return hunt->wants_one_solution && !has_two_ends &&
                   (tolerance(hunt) == 0 || hunt->best_miss != NO_MATCH)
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

static void appraise(struct hunt *hunt, struct puzzle *win)
{
    discount_if_found(hunt, win);
    win->theme = theme_of_win(&hunt->match, &win->solution);
    inquiry_spend(&hunt->inquiry,
                  (uint64_t)win->moves * (uint64_t)ttt_game_box_count(hunt->match.game));
}

/* The cheap tests come first. Whether there is a win at all, worth setting or not. */
static bool try_win(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    struct puzzle win;
    const uint64_t work = SPOT_WORK * (uint64_t)(is_open(hunt) ? 1 : hunt->wish.grade);
    if (task_spot_win(inquiry, work, &win) != ANSWER_YES) {
        return false;
    }
    if (wants_defence(hunt) && (hunt->wish.task_miss == NO_MATCH || tolerance(hunt) == 0)) {
        return true;
    }
    appraise(hunt, &win);
    if ((win.grade < hunt->wish.grade && !is_better(hunt, &win)) || !is_promising(hunt, &win)) {
        return true;
    }
    task_prove_fastest(inquiry, GLANCE_WORK, &win);
    appraise(hunt, &win);
    const int moves = win.moves;
    if (is_better(hunt, &win) && task_is_sharp(inquiry, &win, max_solutions(hunt)) &&
        task_prove_fastest(inquiry, POSITION_WORK, &win) && win.moves == moves) {
        keep(hunt, &win);
    }
    return true;
}

/*
 * Whether there is a threat at all. Where a position looks the same from four sides, as the trap of
 * opposite corners does, its four defences are one idea, and only some moves need lose.
 */
static bool try_defence(struct hunt *hunt)
{
    enum { SIDES = 4 };
    struct inquiry *inquiry = &hunt->inquiry;
    struct ttt_line threat = {0};
    struct puzzle defence;
    if (is_small(hunt) && likeness_of(&hunt->match).ways >= SIDES) {
        if (task_find_defence(inquiry, &threat, SIDES, 2, &defence)) {
            keep(hunt, &defence);
        }
        return true;
    }
    if (!task_spot_threat(inquiry, inquiry_any_move(inquiry), SPOT_WORK, &threat)) {
        return false;
    }
    const int grade = task_defence_grade(inquiry_winner_moves(inquiry, &threat));
    /* On an open board, the block of a four is a last resort for all but a beginner. */
    const bool is_too_plain = is_open(hunt) && grade == MIN_GRADE && hunt->wish.grade > MIN_GRADE &&
                              tolerance(hunt) < NO_MATCH - 1;
    if (!is_too_plain && wish_miss(&hunt->wish, THEME_DEFEND, grade) < hunt->best_miss &&
        task_find_defence(inquiry, &threat, max_solutions(hunt), 1, &defence)) {
        inquiry->limit += SETTLE_WORK;
        if (defence_settle(inquiry, defence.solution.boxes[0], defence.threat).hold == HOLD_FIRM &&
            inquiry_goes_on(inquiry)) {
            keep(hunt, &defence);
        }
    }
    return true;
}

/* Goes back from the end of the game, where the wins are shortest. */
static void look_through_game(struct hunt *hunt)
{
    struct inquiry *inquiry = &hunt->inquiry;
    const bool may_defend = wants_defence(hunt) || is_small(hunt);
    /* By the last few moves there is seldom a defence left. */
    const int skipped = may_defend && !is_small(hunt) ? (int)draw(hunt, 10) : 0;
    /* A theme is rarer than a win, and on an open board the loser's turns are not worth the work.
     */
    const int step = is_open(hunt) && !may_defend && hunt->maker.theme != THEME_ANY ? 2 : 1;
    int calm = 0;
    for (int turn = match_turns(&hunt->match) - 1 - skipped;
         turn > 0 && calm < CALM_TURNS && !is_over(hunt); turn -= step) {
        match_seek(&hunt->match, turn);
        if (!is_used(&hunt->maker, likeness_of(&hunt->match).code)) {
            const uint64_t limit = inquiry->limit;
            inquiry->limit = inquiry->spent + POSITION_WORK;
            const bool is_tense = try_win(hunt) || (may_defend && try_defence(hunt));
            inquiry->limit = limit;
            calm = is_tense || is_small(hunt) ? 0 : calm + step;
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
    struct hunt hunt = {.maker = *maker, .best_miss = NO_MATCH};
    const enum ttt_status started = match_start(&hunt.match, &two_players);
    hunt.inquiry = (struct inquiry){ai, hunt.match.game, .timer.watcher = watcher,
                                    .limit = maker->theme == THEME_ANY ? MAKE_WORK : THEME_WORK,
                                    .status = started};
    hunt.wish = wish_next(&hunt.maker, settings, grade);
    hunt.wants_one_solution = draw(&hunt, 5) != 0;
    inquiry_forget(&hunt.inquiry);
    run_hunt(&hunt);
    if (hunt.best_miss == NO_MATCH) {
        memset(hunt.maker.used, 0, sizeof hunt.maker.used);
        if (memcmp(hunt.maker.used, maker->used, sizeof maker->used) != 0) {
            run_hunt(&hunt);
        }
    }
    match_release(&hunt.match);
    if (hunt.inquiry.status != TTT_OK || hunt.best_miss == NO_MATCH) {
        match_release(&hunt.best_match);
        return hunt.inquiry.status != TTT_OK ? hunt.inquiry.status : TTT_UNPROVEN;
    }
    use(&hunt.maker, likeness_of(&hunt.best_match).code);
    wish_settle(&hunt.maker, hunt.best.theme);
    hunt.best_match.undone_count = 0; /* the rest of the game would give the answer away */
    match_release(match);
    *match = hunt.best_match;
    *maker = hunt.maker;
    *puzzle = hunt.best;
    return TTT_OK;
}
