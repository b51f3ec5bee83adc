/* Two sources of tasks: puzzles at the player's grade, and the retry of a reviewed move. */
#include "state.h"
#include "stats.h"

/* In tenths of a grade. At these rates a player settles where five puzzles in eight go well. */
enum { GAIN = 3, LOSS = 5 };

void app_practise_by_seed(struct app *app)
{
    app->practises_by_seed = true;
}

/* Puzzles that are easier than the grade, as on a small board, cannot raise it further. */
static void regrade(struct app *app, int change)
{
    struct practice *practice = &app->practice;
    const int ceiling =
        (practice->puzzle.grade < MAX_GRADE ? practice->puzzle.grade + 1 : MAX_GRADE) * GRADE_STEPS;
    const int tenths = practice->view.tenths + change;
    if (change < 0 || tenths <= ceiling) {
        practice->view.tenths = tenths > MIN_GRADE * GRADE_STEPS ? tenths : MIN_GRADE * GRADE_STEPS;
    }
    if (practice_keeps_progress(app)) {
        stats_set_grade(&app->store->archive, &app->stage.settings, practice->view.tenths);
    }
}

/* A player's own mistake is due again sooner or later. Any other puzzle moves the grade. */
static void note_progress(struct app *app, enum attempt attempt)
{
    const struct practice *practice = &app->practice;
    if (practice->view.is_own) {
        mistakes_note(&app->store->archive, practice->mistake, attempt, time(NULL));
    } else if (attempt == ATTEMPT_CLEAN || practice->lapse == LAPSE_FAILED) {
        regrade(app, attempt == ATTEMPT_CLEAN ? +GAIN : -LOSS);
    }
}

static void describe_puzzle(const struct app *app, struct scene *scene)
{
    const struct practice_view *view = &app->practice.view;
    struct fact *heading = &scene->panel.heading;
    *heading = (struct fact){"Practice", "", TONE_STRONG};
    snprintf(heading->value, sizeof heading->value, "%.1f", (double)view->tenths / GRADE_STEPS);
    scene->title = text_format("Practice, grade %s", heading->value);
    scene_add_fact(scene, TONE_PLAIN, "Solved", text_format("%d", view->solved).at);
    scene_add_fact(scene, TONE_PLAIN, "", "");
}

enum app_status app_practise(struct app *app, const struct settings *settings)
{
    static const struct task_source puzzles = {practice_make, note_progress, NULL, describe_puzzle};
    struct settings game = *settings;
    settings_seat(&game, SEATING_TWO_PLAYERS);
    if (match_start(&app->stage, &game) != TTT_OK) {
        return APP_NO_MEMORY;
    }
    if (!settings_are_same_game(&game, &app->maker_game)) {
        app->maker = (struct puzzle_maker){.seed = app->maker.seed};
        app->maker_game = game;
    }
    const int tenths = practice_keeps_progress(app) ? stats_grade(&app->store->archive, &game) : 0;
    task_open(app, &puzzles);
    app->practice.view.tenths = tenths > 0 ? tenths : FIRST_GRADE * GRADE_STEPS;
    return APP_DONE;
}

static void describe_retry(const struct app *app, struct scene *scene)
{
    (void)app;
    scene->title = text_format("Retry");
    scene->panel.heading = (struct fact){"Retry", "", TONE_STRONG};
}

void practice_begin_retry(struct app *app)
{
    static const struct task_source retry = {practice_make, NULL, NULL, describe_retry};
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    const int turn = match_turns(&app->stage);
    const struct review review = {.looks_back = app->review.looks_back};
    struct practice *practice = &app->practice;
    task_open(app, &retry);
    practice->view.is_retry = practice->view.is_own = true;
    practice->puzzle = (struct puzzle){
        .task = TASK_DEFEND, .moves = 1, .solution = {1, {coach_better_box(match, history, turn)}}};
    practice->review = review;
    practice->is_by_estimate = !review_marks_is_proven_fault(match, history, turn);
    app->stage.settings.seats[1] = SEAT_PERSON;
}
