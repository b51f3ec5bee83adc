/* The searches of practice: finding the player's mistakes, the next puzzle, and a verdict. */
#include "mistakes.h"
#include "recent.h"
#include "state.h"
#include "stats.h"

enum {
    MAX_HARVESTS = 3, /* of recent games before one puzzle, so that the wait stays short */
    MAX_UNFIT = 4,    /* likewise, of mistakes that turn out to make no puzzle */
    NEAR_ENOUGH = 6   /* points below the best box, for a move that is judged by estimate */
};

enum ttt_status practice_harvest(struct app *app, const struct match *match, struct watcher watcher,
                                 size_t *found)
{
    struct archive *archive = &app->store->archive;
    struct faults faults;
    if (match->setup_key != 0 ||
        mistakes_has_seen(archive, match)) { /* the queue holds only moves */
        return TTT_OK;
    }
    const enum ttt_status status = review_marks_find_faults(match, watcher, &faults);
    if (status == TTT_OK) {
        mistakes_add(archive, match, &faults.turns, &faults.better, time(NULL));
        *found += (size_t)faults.turns.length;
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
            status = practice_harvest(app, &games[i].match, watcher, &found);
        }
        match_release(&games[i].match);
    }
    return status;
}

/* Turns the board for this showing. The answer is the box that the coach named, if it holds. */
static enum ttt_status find_own_puzzle(struct app *app, struct mistake *mistake,
                                       struct watcher watcher, struct puzzle *puzzle)
{
    struct match *match = &mistake->match;
    match_turn_board(match, mistake->showings);
    const int better =
        match->undone_count > 0 ? match_move_at(match, match_turns(match)) : TTT_NO_BOX;
    match->undone_count = 0;
    return puzzle_find(app->ai, match, better, watcher, puzzle);
}

/* TTT_UNPROVEN if none is due. */
static enum ttt_status set_own_mistake(struct app *app, const struct settings *settings,
                                       struct watcher watcher)
{
    enum ttt_status status = harvest_recent(app, settings, watcher);
    status = status == TTT_OK ? TTT_UNPROVEN : status;
    struct mistake mistake = {0};
    for (int tries = 0; status == TTT_UNPROVEN && tries < MAX_UNFIT &&
                        mistakes_next(&app->store->archive, settings, time(NULL), &mistake);
         tries++) {
        struct puzzle puzzle;
        /* The same one again means that its attempt is not stored yet. */
        status = mistake.id != app->practice.mistake
                     ? find_own_puzzle(app, &mistake, watcher, &puzzle)
                     : TTT_UNPROVEN;
        if (status == TTT_OK) {
            app->practice.view.is_own = true;
            app->practice.mistake = mistake.id;
            task_set(app, &mistake.match, &puzzle);
        } else if (status == TTT_UNPROVEN && mistake.id != app->practice.mistake) {
            mistakes_note(&app->store->archive, mistake.id, ATTEMPT_UNFIT, time(NULL));
        }
        match_release(&mistake.match);
    }
    return status;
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
    const struct settings settings = match->settings;
    if (app->practice.view.is_retry) {
        return set_retry(app, match, timer.watcher);
    }
    enum ttt_status status = practice_keeps_progress(app)
                                 ? set_own_mistake(app, &settings, timer.watcher)
                                 : TTT_UNPROVEN;
    if (status != TTT_UNPROVEN) {
        return status;
    }
    struct puzzle puzzle;
    status = puzzle_make(&app->maker, app->ai, &settings,
                         (app->practice.view.tenths + GRADE_STEPS / 2) / GRADE_STEPS, timer.watcher,
                         match, &puzzle);
    if (status != TTT_OK && status != TTT_UNPROVEN) {
        return status;
    }
    app->practice.view.is_own = false;
    task_set(app, match, status == TTT_OK ? &puzzle : NULL);
    return TTT_OK;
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
