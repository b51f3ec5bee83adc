/* Two sources of tasks: puzzles at the player's grade, and the retry of a reviewed move. */
#include "progress.h"
#include "state.h"
#include "stats.h"

/* In tenths of a grade. At these rates a player settles where five puzzles in eight go well. */
enum { GAIN = 3, LOSS = 5 };

/* From here on practice asks 3x3 for harder puzzles than it has. */
enum { READY_FOR_EXAM = 35 };

void app_practise_by_seed(struct app *app)
{
    app->practises_by_seed = true;
}

/* A puzzle can raise the grade to one above its own, and no further. */
static void regrade(struct app *app, int change)
{
    struct practice *practice = &app->practice;
    const int before = practice->view.tenths;
    const int ceiling =
        (practice->puzzle.grade < MAX_GRADE ? practice->puzzle.grade + 1 : MAX_GRADE) * GRADE_STEPS;
    practice->was_too_easy = change > 0 && before >= ceiling;
    if (practice->was_too_easy) {
        return;
    }
    const int tenths = change > 0 && before + change > ceiling ? ceiling : before + change;
    practice->view.tenths = tenths > MIN_GRADE * GRADE_STEPS ? tenths : MIN_GRADE * GRADE_STEPS;
    if (practice_keeps_progress(app)) {
        stats_set_grade(&app->store->archive, &app->stage.settings, practice->view.tenths);
    }
}

static bool is_new_puzzle(const struct practice *practice)
{
    return practice->origin != FROM_OWN_GAME && !practice->is_repeat;
}

static bool is_graded(const struct practice *practice)
{
    return is_new_puzzle(practice) && practice->origin == FROM_PUZZLE && practice->wish.grade == 0;
}

static void note_progress(struct app *app, enum attempt attempt)
{
    struct practice *practice = &app->practice;
    const struct puzzle *puzzle = &practice->puzzle;
    if (practice_keeps_progress(app) && !practice->is_counted) {
        mistakes_note(&app->store->archive, practice->mistake, attempt, time(NULL));
        if (is_new_puzzle(practice)) {
            progress_note_attempt(&app->store->archive, &app->stage.settings,
                                  theme_name(puzzle->theme), puzzle->grade, attempt);
        }
    }
    practice->is_counted = true;
    if (is_graded(practice) && (attempt == ATTEMPT_CLEAN || practice->lapse == LAPSE_FAILED)) {
        regrade(app, attempt == ATTEMPT_CLEAN ? +GAIN : -LOSS);
    }
}

/* Why a solved puzzle has left the grade as it was; or "". */
static const char *why_grade_stays(const struct app *app)
{
    const struct practice *practice = &app->practice;
    const struct settings classic = settings_default();
    if (practice->wish.grade > 0) {
        return "";
    }
    if (!is_graded(practice)) {
        return "Only new puzzles at your own grade move it.";
    }
    if (practice->lapse == LAPSE_NUDGED) {
        return "With a hint, your grade stays.";
    }
    if (!practice->was_too_easy) {
        return "";
    }
    if (settings_are_same_game(&classic, &app->stage.settings) &&
        practice->view.tenths >= READY_FOR_EXAM) {
        return "You have outgrown these puzzles. Take the exam: 'tictactoe learn exam'.";
    }
    return practice->view.tenths >= MAX_GRADE * GRADE_STEPS
               ? "Yours is the highest grade."
               : "That one was too easy to raise your grade.";
}

static void describe_puzzle(const struct app *app, struct scene *scene)
{
    const struct practice *practice = &app->practice;
    const struct practice_view *view = &practice->view;
    struct fact *heading = &scene->panel.heading;
    *heading = (struct fact){"Practice", "", TONE_STRONG};
    if (practice->wish.grade > 0) { /* the board may have none of just that grade */
        snprintf(heading->value, sizeof heading->value, "%d",
                 practice->goes_on ? practice->puzzle.grade : practice->wish.grade);
    } else {
        snprintf(heading->value, sizeof heading->value, "%.1f", (double)view->tenths / GRADE_STEPS);
    }
    scene->title = text_format("Practice, grade %s", heading->value);
    if (practice->wish.theme != THEME_ANY) {
        scene->title = text_format("%s, %s", scene->title.at, theme_name(practice->wish.theme));
    }
    if (view->phase == PRACTICE_SOLVED) {
        scene->advice = text_format("%s", why_grade_stays(app));
    }
    scene_add_fact(scene, TONE_PLAIN, "Solved", text_format("%d", view->solved).at);
    scene_add_fact(scene, TONE_PLAIN, "", "");
}

enum app_status app_practise(struct app *app, const struct settings *settings,
                             struct practice_wish wish)
{
    static const struct task_source puzzles = {
        .set_next = practice_make, .note = note_progress, .describe = describe_puzzle};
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
    app->practice.wish = wish;
    practice_order_next(app);
    return APP_DONE;
}

/* A move that goes wrong again starts afresh in the queue, whether or not it was there. */
static void note_retry(struct app *app, enum attempt attempt)
{
    const struct practice *practice = &app->practice;
    const struct match *stage = &app->stage;
    if (attempt == ATTEMPT_FAILED && practice_keeps_progress(app) && stage->setup_key == 0) {
        const bool began_well = match_turns(stage) > practice->first_turn + 1;
        const int better = began_well ? match_move_at(stage, practice->first_turn)
                                      : practice->puzzle.solution.boxes[0];
        mistakes_add_one(&app->store->archive, stage, practice->first_turn, better, FROM_OWN_GAME,
                         (struct puzzle_kind){0}, time(NULL));
    }
}

static void describe_retry(const struct app *app, struct scene *scene)
{
    (void)app;
    scene->title = text_format("Retry");
    scene->panel.heading = (struct fact){"Retry", "", TONE_STRONG};
}

void practice_begin_retry(struct app *app)
{
    static const struct task_source retry = {
        .set_next = practice_make, .note = note_retry, .describe = describe_retry};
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
