/*
 * Makes the next puzzle while the player thinks about this one. What it is to be is fixed when it
 * is ordered, and the maker moves on only when it is taken, so the timing changes nothing.
 */
#include "progress.h"
#include "state.h"
#include "stats.h"

enum {
    MOST_LEANING = 200,  /* percent more often, for a theme that always goes wrong */
    BENEFIT_OF_DOUBT = 2 /* tries that are taken as solved, so that one slip counts for little */
};

void practice_order_next(struct app *app)
{
    const struct practice *practice = &app->practice;
    const int own_grade = (practice->view.tenths + GRADE_STEPS / 2) / GRADE_STEPS;
    match_release(&app->ahead.match);
    app->ahead =
        (struct ahead){.grade = practice->wish.grade > 0 ? practice->wish.grade : own_grade};
}

bool practice_can_prepare(const struct app *app)
{
    return app->mode == MODE_PRACTICE && app->practice.goes_on && !app->ahead.is_made;
}

static void lean_to_weak_themes(struct app *app, struct puzzle_maker *maker)
{
    struct progress progress;
    progress_read(&app->store->archive, &app->maker_game, time(NULL), &progress);
    for (enum theme theme = THEME_ANY + 1; theme < THEMES; theme++) {
        const struct theme_tally tally = progress_tally(&progress, theme_name(theme));
        maker->leanings[theme] =
            MOST_LEANING * (tally.tried - tally.solved) / (tally.tried + BENEFIT_OF_DOUBT);
    }
}

enum ttt_status practice_prepare(struct app *app, struct watcher watcher)
{
    if (app->ahead.is_made) {
        return TTT_OK;
    }
    const struct settings game = app->maker_game; /* the watcher may change the app's */
    struct ahead next = {.grade = app->ahead.grade, .is_made = true, .maker = app->maker};
    next.maker.theme = app->practice.wish.theme;
    next.maker.keeps_grade = app->practice.wish.grade > 0;
    if (practice_keeps_progress(app)) {
        lean_to_weak_themes(app, &next.maker);
    }
    const enum ttt_status status =
        puzzle_make(&next.maker, app->ai, &game, next.grade, watcher, &next.match, &next.puzzle);
    if (status != TTT_OK && status != TTT_UNPROVEN) {
        return status;
    }
    app->ahead = next;
    return TTT_OK;
}

void app_prepare(struct app *app, struct watcher watcher)
{
    if (practice_can_prepare(app)) {
        practice_prepare(app, watcher); /* after a failure the puzzle is made when it is needed */
    }
}
