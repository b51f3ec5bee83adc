/* The searches of practice: finding the player's mistakes, the next puzzle, and a verdict. */
#include "mistakes.h"
#include "puzzle_messages.h"
#include "recent.h"
#include "state.h"

enum {
    MAX_HARVESTS = 3, /* of recent games before one puzzle, so that the wait stays short */
    MAX_UNFIT = 4,    /* likewise, of mistakes that turn out to make no puzzle */
    NEAR_ENOUGH = 6   /* points below the best box, for a move that is judged by estimate */
};

enum ttt_status practice_harvest(struct app *app, const struct match *match, time_t played_at,
                                 struct watcher watcher, size_t *found)
{
    struct faults faults;
    if (match->setup_key != 0) { /* the queue holds only moves */
        return TTT_OK;
    }
    const enum ttt_status status = review_marks_find_faults(match, watcher, &faults);
    if (status == TTT_OK) {
        mistakes_add(&app->store->archive, match, &faults.turns, &faults.better, played_at);
        *found = faults.has_blamed ? (size_t)faults.turns.length : 0;
    }
    return status;
}

/* For games that were left before they could be searched, or played with an earlier release. */
static enum ttt_status harvest_recent(struct app *app, const struct settings *settings,
                                      struct watcher watcher)
{
    struct recent_game games[MAX_HARVESTS];
    const size_t count =
        recent_find_unsearched(&app->store->archive, settings, MAX_HARVESTS, games);
    enum ttt_status status = TTT_OK;
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        if (status == TTT_OK && found == 0) {
            status = practice_harvest(app, &games[i].match, games[i].played_at, watcher, &found);
        }
        match_release(&games[i].match);
    }
    return status;
}

/*
 * Turns the board for this showing. The answer is the box that the coach named, if it holds. Where
 * no task can be proven, it is the one to match by estimate.
 */
static enum ttt_status set_from_queue(struct app *app, struct mistake *mistake,
                                      struct watcher watcher)
{
    struct practice *practice = &app->practice;
    struct match *match = &mistake->match;
    match_turn_board(match, mistake->showings);
    const int better =
        match->undone_count > 0 ? match_move_at(match, match_turns(match)) : TTT_NO_BOX;
    match->undone_count = 0;
    struct puzzle puzzle = {.task = TASK_DEFEND, .moves = 1, .solution = {1, {better}}};
    const enum ttt_status status = puzzle_find(app->ai, match, better, watcher, &puzzle);
    if (status != TTT_OK && (status != TTT_UNPROVEN || better == TTT_NO_BOX)) {
        return status;
    }
    puzzle.grade =
        mistake->origin == FROM_PUZZLE || status != TTT_OK ? mistake->grade : puzzle.grade;
    practice->is_by_estimate = status != TTT_OK;
    practice->mistake = mistake->id;
    practice->origin = mistake->origin;
    practice->is_repeat = mistake->showings > 0;
    practice->view.is_own = mistake->origin == FROM_OWN_GAME;
    task_set(app, match, &puzzle);
    if (practice->is_repeat && !practice->view.is_own) {
        practice->view.remark = text_format("You missed this one before.");
    }
    return TTT_OK;
}

/* TTT_UNPROVEN if nothing that fits the wish is due. */
static enum ttt_status set_due(struct app *app, struct watcher watcher)
{
    struct archive *archive = &app->store->archive;
    const struct settings game = app->maker_game;
    const struct practice_wish wish = app->practice.wish;
    const struct puzzle_kind filter = {wish.theme != THEME_ANY ? theme_name(wish.theme) : NULL,
                                       wish.grade};
    enum ttt_status status =
        filter.theme == NULL && filter.grade == 0 ? harvest_recent(app, &game, watcher) : TTT_OK;
    status = status == TTT_OK ? TTT_UNPROVEN : status;
    struct mistake mistake = {0};
    for (int tries = 0; status == TTT_UNPROVEN && tries < MAX_UNFIT &&
                        mistakes_next(archive, &game, filter, time(NULL), &mistake);
         tries++) {
        /* The same one again means that its attempt is not stored yet. */
        if (mistake.id != app->practice.mistake) {
            status = set_from_queue(app, &mistake, watcher);
            if (status == TTT_UNPROVEN) {
                mistakes_note(archive, mistake.id, ATTEMPT_UNFIT, time(NULL));
            }
        }
        match_release(&mistake.match);
    }
    return status;
}

/* It joins the queue at once, so that it outlasts a quit. */
static void set_prepared(struct app *app)
{
    struct practice *practice = &app->practice;
    struct ahead *ahead = &app->ahead;
    const struct practice_wish wish = practice->wish;
    if (ahead->match.game == NULL) {
        task_set(app, &app->stage, NULL);
        if (wish.theme != THEME_ANY) {
            practice->view.task = puzzle_message_no_theme(&app->maker_game, wish.theme);
        }
        return;
    }
    practice->is_by_estimate = practice->is_repeat = practice->view.is_own = false;
    practice->mistake = match_key(&ahead->match);
    practice->origin = wish.grade > 0 ? FROM_PUZZLE_OF_NAMED_GRADE : FROM_PUZZLE;
    task_set(app, &ahead->match, &ahead->puzzle);
    if (practice_keeps_progress(app)) {
        const struct puzzle *puzzle = &practice->puzzle;
        const struct puzzle_kind kind = {theme_name(puzzle->theme),
                                         wish.grade > 0 ? wish.grade : puzzle->grade};
        mistakes_add_one(&app->store->archive, &app->stage, practice->first_turn,
                         puzzle->solution.boxes[0], practice->origin, kind, time(NULL));
    }
    app->maker = ahead->maker;
    practice_order_next(app);
}

/* Where no task can be proven, the review's better box is the one to match, unless it loses too. */
static enum ttt_status set_retry_by_estimate(struct app *app, struct match *match,
                                             struct watcher watcher)
{
    struct practice *practice = &app->practice;
    int chances = 0;
    const enum ttt_status status =
        puzzle_rate(app->ai, match, practice->puzzle.solution.boxes[0], watcher, &chances);
    if (status == TTT_OK && chances >= LOST_CHANCES) {
        task_set(app, match, &practice->puzzle);
    } else if (status == TTT_OK) {
        task_set(app, match, NULL);
        practice->first_turn = match_turns(match);
        practice->view.task =
            text_format("No puzzle here: the coach finds no box that saves the game.");
    }
    return status;
}

static enum ttt_status set_retry(struct app *app, struct match *match, struct watcher watcher)
{
    struct puzzle puzzle = app->practice.puzzle;
    const enum ttt_status status =
        app->practice.is_by_estimate
            ? TTT_UNPROVEN
            : puzzle_find(app->ai, match, puzzle.solution.boxes[0], watcher, &puzzle);
    if (status != TTT_OK && status != TTT_UNPROVEN) {
        return status;
    }
    app->practice.is_by_estimate = status == TTT_UNPROVEN;
    if (status == TTT_UNPROVEN) {
        return set_retry_by_estimate(app, match, watcher);
    }
    task_set(app, match, &puzzle);
    return TTT_OK;
}

enum ttt_status practice_make(struct app *app, struct match *match, struct timer timer)
{
    struct practice *practice = &app->practice;
    if (practice->view.is_retry) {
        return set_retry(app, match, timer.watcher);
    }
    enum ttt_status status =
        practice_keeps_progress(app) ? set_due(app, timer.watcher) : TTT_UNPROVEN;
    if (status == TTT_UNPROVEN) {
        status = practice_prepare(app, timer.watcher);
        if (status == TTT_OK) {
            set_prepared(app);
        }
    }
    if (status == TTT_OK) {
        practice->goes_on = practice->view.phase != PRACTICE_NONE;
        practice->is_counted = practice->was_too_easy = false;
    }
    return status;
}

static enum ttt_status judge_by_estimate(struct app *app, struct match *match, int box,
                                         struct timer timer, struct puzzle_verdict *verdict)
{
    const int better = app->practice.puzzle.solution.boxes[0];
    struct ttt_rating played = {0};
    struct ttt_rating best = {0};
    enum ttt_status status = TTT_OK;
    if (box != better) {
        status = survey_rate_move(app->ai, match->game, box, timer_part(&timer, 0.5), &played);
    }
    if (box != better && status == TTT_OK) {
        status = survey_rate_move(app->ai, match->game, better, timer, &best);
    }
    *verdict = (struct puzzle_verdict){.mark = PUZZLE_RIGHT};
    if (box != better &&
        (played.chances + NEAR_ENOUGH < best.chances || played.chances < LOST_CHANCES)) {
        *verdict =
            (struct puzzle_verdict){PUZZLE_WRONG,
                                    {played.box != TTT_NO_BOX, {played.box}},
                                    text_format("by estimate it scores %d%%, and the best box %d%%",
                                                played.chances, best.chances)};
    }
    return status;
}

enum ttt_status practice_judge(struct app *app, struct match *match, struct timer timer)
{
    const int box = ttt_game_player(match->game)->selectedBox;
    const struct puzzle puzzle = app->practice.puzzle;
    struct puzzle_verdict verdict;
    ttt_game_undo(match->game);
    const enum ttt_status status =
        app->practice.is_by_estimate
            ? judge_by_estimate(app, match, box, timer, &verdict)
            : puzzle_judge(app->ai, match, &puzzle, box, timer.watcher, &verdict);
    if (status != TTT_OK && status != TTT_UNPROVEN) {
        return status;
    }
    task_take_verdict(app, status == TTT_OK ? &verdict : NULL);
    return TTT_OK;
}
