/* Proves and grades the task in one position, and tests a move against it. */
#include "puzzle_task.h"

#include "puzzle_defence.h"

enum {
    WORK_PER_MOVE = 1000, /* on average; a position that needs more is given up early */
    FIND_WORK = 900000,
    FIND_DEFENCE_WORK = 4000000, /* enough to settle one doubtful box */
    FIND_CANDIDATES = 8,         /* for a defence in a player's own game */
    LONGEST_THREAT = 5,          /* that can be ruled out in a moment where threats stand */
    HARDEST_DEFENCE = 7
};

enum answer task_solves(struct inquiry *inquiry, int box, int moves, uint64_t work,
                        struct ttt_line *line)
{
    const enum ttt_side solver = inquiry_mover(inquiry);
    /* It is far cheaper to find the rival's win, if there is one, than to rule out the solver's. */
    for (uint64_t share = GLANCE_WORK;; share *= 4) {
        const enum answer answer = inquiry_wins_after(inquiry, box, solver, moves - 1, share, line);
        if (answer != ANSWER_UNKNOWN) {
            return answer;
        }
        if (inquiry_wins_after(inquiry, box, rival_of(solver), ANY_MOVES, share / 4, line) ==
            ANSWER_YES) {
            return ANSWER_NO;
        }
        if (share >= work || !inquiry_goes_on(inquiry)) {
            return ANSWER_UNKNOWN;
        }
    }
}

void task_prepend(int box, const struct ttt_line *rest, struct ttt_line *line)
{
    line->length = rest->length + 1;
    line->boxes[0] = box;
    for (int i = 0; i < rest->length; i++) {
        line->boxes[i + 1] = rest->boxes[i];
    }
}

bool task_is_forced(const struct inquiry *inquiry, int box)
{
    return threats_stand(ttt_game_traits(inquiry->game)) &&
           ttt_game_would_win(inquiry->game, box, rival_of(inquiry_mover(inquiry)));
}

/* A quiet move is not forced, wins no small board, and does not threaten to complete a line. */
static bool is_quiet(struct inquiry *inquiry, int box)
{
    struct ttt_game *game = inquiry->game;
    const enum ttt_side solver = inquiry_mover(inquiry);
    if (!ttt_game_traits(game)->line_wins) {
        return !ttt_game_would_win(game, box, solver);
    }
    bool threatens = false;
    ttt_game_play(game, box);
    for (int next = 0; next < ttt_game_box_count(game) && !threatens; next++) {
        threatens = ttt_game_would_win(game, next, solver);
    }
    ttt_game_undo(game);
    return !threatens && !task_is_forced(inquiry, box);
}

static void set_win(struct inquiry *inquiry, const struct ttt_line *line, struct puzzle *puzzle)
{
    /* By the moves of the win, and then by whether the first is quiet. */
    static const int grades[][2] = {[1] = {1, 1}, {2, 2}, {3, 3}, {4, 5}, {6, 7}, {7, 8}, {8, 9}};
    const int moves = inquiry_winner_moves(inquiry, line);
    const int row = moves < (int)COUNT_OF(grades) ? moves : (int)COUNT_OF(grades) - 1;
    *puzzle = (struct puzzle){.task = TASK_WIN,
                              .moves = moves,
                              .grade = grades[row][is_quiet(inquiry, line->boxes[0])],
                              .solution = *line};
}

int task_defence_grade(int threat)
{
    return threat < MIN_GRADE ? MIN_GRADE : threat < HARDEST_DEFENCE ? threat : HARDEST_DEFENCE;
}

bool task_spot_threat(struct inquiry *inquiry, int box, uint64_t work, struct ttt_line *line)
{
    const enum ttt_side rival = rival_of(inquiry_mover(inquiry));
    return inquiry_wins_after(inquiry, box, rival, ANY_MOVES, work, line) == ANSWER_YES;
}

enum answer task_spot_win(struct inquiry *inquiry, uint64_t work, struct puzzle *puzzle)
{
    struct ttt_line line;
    const enum answer answer =
        inquiry_wins(inquiry, inquiry_mover(inquiry), ANY_MOVES, work, &line);
    if (answer == ANSWER_YES) {
        set_win(inquiry, &line, puzzle);
    }
    return answer;
}

bool task_prove_fastest(struct inquiry *inquiry, uint64_t work, struct puzzle *puzzle)
{
    for (;;) {
        struct ttt_line line;
        const enum answer faster =
            inquiry_wins(inquiry, inquiry_mover(inquiry), puzzle->moves - 1, work, &line);
        if (faster != ANSWER_YES) {
            return faster == ANSWER_NO;
        }
        set_win(inquiry, &line, puzzle);
    }
}

bool task_is_sharp(struct inquiry *inquiry, const struct puzzle *puzzle, int max_solutions)
{
    int boxes[TTT_MAX_BOXES];
    const int count = inquiry_list_moves(inquiry, &puzzle->solution, boxes);

    int solutions = 1; /* the first box */
    const uint64_t start = inquiry->spent;
    for (int i = 1; i < count && solutions <= max_solutions; i++) {
        struct ttt_line line;
        const enum answer answer =
            task_solves(inquiry, boxes[i], puzzle->moves, GLANCE_WORK, &line);
        if (answer == ANSWER_UNKNOWN ||
            inquiry->spent - start > PROBE_WORK / 2 + (uint64_t)i * WORK_PER_MOVE) {
            return false;
        }
        solutions += answer == ANSWER_YES;
    }
    return solutions <= max_solutions && 2 * solutions <= count;
}

/* What a glance at each move shows. */
struct sifting {
    int losing;
    int fastest_loss;
    int slowest_loss;
    struct ttt_line others; /* the boxes that are not seen to lose */
};

/* Stops once there are more than so many others, and a move that loses. */
static struct sifting sift(struct inquiry *inquiry, const struct ttt_line *likely, int max_others)
{
    struct sifting sifting = {.fastest_loss = ANY_MOVES};
    int boxes[TTT_MAX_BOXES];
    const int count = inquiry_list_moves(inquiry, likely, boxes);
    for (int i = 0; i < count && inquiry_goes_on(inquiry) &&
                    (sifting.others.length <= max_others || sifting.losing == 0);
         i++) {
        struct ttt_line line;
        if (task_spot_threat(inquiry, boxes[i], GLANCE_WORK, &line)) {
            const int moves = inquiry_winner_moves(inquiry, &line);
            sifting.losing++;
            sifting.fastest_loss = moves < sifting.fastest_loss ? moves : sifting.fastest_loss;
            sifting.slowest_loss = moves > sifting.slowest_loss ? moves : sifting.slowest_loss;
        } else {
            sifting.others.boxes[sifting.others.length++] = boxes[i];
        }
    }
    return sifting;
}

/*
 * Where threats stand, the threat is what follows an idle move. That is the fastest loss, unless
 * one's own mark can hurt and so hasten the end.
 */
static int standing_threat(struct inquiry *inquiry, const struct sifting *sifting)
{
    struct ttt_line line;
    if (ttt_game_traits(inquiry->game)->exact_lines &&
        task_spot_threat(inquiry, inquiry_any_move(inquiry), GLANCE_WORK, &line)) {
        return inquiry_winner_moves(inquiry, &line);
    }
    return sifting->fastest_loss;
}

/* Picks the first of the other boxes that holds. */
static bool set_defence(struct inquiry *inquiry, const struct sifting *sifting,
                        struct trial (*try_box)(struct inquiry *, int box, int threat),
                        struct puzzle *puzzle)
{
    const bool stands = threats_stand(ttt_game_traits(inquiry->game));
    const int loss = stands ? standing_threat(inquiry, sifting) : sifting->slowest_loss;
    const int threat = stands && loss > LONGEST_THREAT ? LONGEST_THREAT : loss;
    for (int i = 0; i < sifting->others.length && inquiry_goes_on(inquiry); i++) {
        const int box = sifting->others.boxes[i];
        if (try_box(inquiry, box, threat).hold == HOLD_FIRM && inquiry_goes_on(inquiry)) {
            *puzzle = (struct puzzle){.task = TASK_DEFEND,
                                      .moves = 1,
                                      .grade = task_defence_grade(loss),
                                      .solution = {1, {box}},
                                      .threat = threat,
                                      .theme = THEME_DEFEND};
            return true;
        }
    }
    return false;
}

bool task_find_defence(struct inquiry *inquiry, const struct ttt_line *likely, int max_solutions,
                       int odds, struct puzzle *puzzle)
{
    if (!defence_is_likely(inquiry)) {
        return false;
    }
    const struct sifting sifting = sift(inquiry, likely, max_solutions);
    return sifting.others.length <= max_solutions &&
           sifting.others.length <= odds * sifting.losing &&
           set_defence(inquiry, &sifting, defence_try, puzzle);
}

/* Any number of moves may defend here. The rival's win after the move that was played shows where
 * to look. */
static bool find_any_defence(struct inquiry *inquiry, const struct match *match, int better,
                             struct puzzle *puzzle)
{
    const int played = match->undone_count > 0 ? match_move_at(match, match_turns(match))
                                               : inquiry_any_move(inquiry);
    struct ttt_line win;
    task_spot_threat(inquiry, played, PROBE_WORK / 4, &win);
    struct ttt_line likely = {2, {better, played}};
    for (int i = 0; i < win.length && likely.length < TTT_MAX_BOXES; i++) {
        likely.boxes[likely.length++] = win.boxes[i];
    }
    inquiry->limit = FIND_WORK / 2;
    const struct sifting sifting = sift(inquiry, &likely, FIND_CANDIDATES);
    inquiry->limit = FIND_DEFENCE_WORK;
    return sifting.losing > 0 && set_defence(inquiry, &sifting, defence_settle, puzzle);
}

/* Of equally fast wins, the solution is to be the one that starts with the box. */
static void lead_with(struct inquiry *inquiry, int box, struct puzzle *win)
{
    struct ttt_line rest;
    if (box != win->solution.boxes[0] && ttt_game_check_move(inquiry->game, box) == TTT_OK &&
        task_solves(inquiry, box, win->moves, PROBE_WORK, &rest) == ANSWER_YES) {
        task_prepend(box, &rest, &win->solution);
    }
}

enum ttt_status puzzle_find(struct ttt_ai *ai, struct match *match, int better,
                            struct watcher watcher, struct puzzle *puzzle)
{
    if (ttt_game_winner(match->game) != TTT_PLAYING) {
        return TTT_UNPROVEN;
    }
    struct inquiry inquiry = {ai, match->game, .timer.watcher = watcher, .limit = FIND_WORK};
    struct puzzle found;
    bool is_found = false;
    inquiry_forget(&inquiry);
    if (task_spot_win(&inquiry, PROBE_WORK / 2, &found) == ANSWER_YES) {
        is_found = task_prove_fastest(&inquiry, FIND_WORK, &found);
        lead_with(&inquiry, better, &found);
    } else {
        is_found = find_any_defence(&inquiry, match, better, &found);
    }
    if (inquiry.status != TTT_OK || !is_found) {
        return inquiry.status != TTT_OK ? inquiry.status : TTT_UNPROVEN;
    }
    if (found.task == TASK_WIN) {
        found.theme = theme_of_win(match, &found.solution);
    }
    *puzzle = found;
    return TTT_OK;
}
