/* A lesson. Its pages, before and after the tasks, are a mode; in between it is a task source. */
#include "lesson.h"

#include "bounds.h"
#include "exam.h"
#include "history.h"
#include "notation.h"
#include "state.h"
#include "story.h"

static const struct lesson *lesson_at(const struct app *app, int offset)
{
    return course_lesson(&app->stage.settings, app->lesson.index + offset);
}

/* Replaces the match with the board after so many steps of the demonstration. */
static bool demonstrate(struct match *match, const struct settings *settings,
                        const struct lesson *lesson, int steps)
{
    bool works = course_set_up(match, settings, &lesson->start);
    for (int i = 0; i < steps && works; i++) {
        works = course_take_step(match, &lesson->steps[i]);
    }
    return works;
}

enum app_status app_learn(struct app *app, const struct settings *settings, int index)
{
    const struct lesson *lesson = course_lesson(settings, index);
    if (lesson == NULL) {
        return APP_NOT_HERE;
    }
    if (lesson->is_exam) {
        return app_exam(app);
    }
    if (!demonstrate(&app->stage, settings, lesson, 0)) {
        return APP_NO_MEMORY;
    }
    app->mode = MODE_LESSON;
    app->lesson = (struct lesson_place){.index = index};
    return APP_DONE;
}

static void describe_lesson(const struct app *app, struct scene *scene)
{
    scene->title = scene->tally = text_format("%s", lesson_at(app, 0)->title);
    scene_add_fact(
        scene, TONE_STRONG, "Lesson",
        text_format("%d of %d", app->lesson.index + 1, course_count(&app->stage.settings)).at);
    scene_add_fact(scene, TONE_PLAIN, "", "");
}

/* The tasks. */

static enum ttt_status set_task(struct app *app, struct match *match, struct timer timer)
{
    const struct lesson_task *task = &lesson_at(app, 0)->tasks[app->lesson.tasks_set];
    if (task->goal == GOAL_NONE) {
        app->mode = MODE_LESSON;
        app->lesson.is_over = true;
        return TTT_OK;
    }
    struct puzzle puzzle;
    const enum ttt_status status = course_set_task(app->ai, match, task, timer.watcher, &puzzle);
    if (status == TTT_OK) {
        app->lesson.tasks_set++;
        app->practice.script = task;
        task_set(app, match, &puzzle);
    }
    return status;
}

static bool is_done(const struct app *app)
{
    return app->lesson.solved == course_task_count(lesson_at(app, 0));
}

/* A lesson forgives help and wrong tries, so every solution is heard of as a clean one. */
static void note_task(struct app *app, enum attempt attempt)
{
    app->practice.lapse = LAPSE_NONE;
    app->lesson.solved += attempt == ATTEMPT_CLEAN;
    if (attempt == ATTEMPT_CLEAN && is_done(app) && practice_keeps_progress(app)) {
        history_note_lesson(app, &app->stage.settings, lesson_at(app, 0)->name);
    }
}

static void control_task(const struct app *app, struct controls *controls)
{
    (void)app;
    controls->in_course = true;
    controls->way_back = "back to the lesson";
}

static struct text goal_of(const struct practice *practice)
{
    if (practice->script->goal == GOAL_PICK) {
        return (struct text){""};
    }
    return practice->puzzle.task == TASK_WIN ? text_format(", win in %d", practice->puzzle.moves)
                                             : text_format(", defend");
}

static void describe_task(const struct app *app, struct scene *scene)
{
    const struct practice *practice = &app->practice;
    const struct match *stage = &app->stage;
    const enum practice_phase phase = practice->view.phase;
    describe_lesson(app, scene);
    if (phase == PRACTICE_MAKING) {
        scene->status = (struct text){""};
    } else if (phase != PRACTICE_SOLVED && steps_taken(app) == 0) {
        scene->status =
            text_format("Task %d of %d: %c to move%s.", app->lesson.tasks_set,
                        course_task_count(lesson_at(app, 0)),
                        match_mark(stage, match_side_on_turn(stage, practice->first_turn)),
                        goal_of(practice).at);
    }
    if (phase == PRACTICE_SOLVING && match_turns(stage) == practice->first_turn &&
        practice->script->ask != NULL) {
        scene->advice = text_format("%s", practice->script->ask);
    }
}

/* The pages. */

static int steps_left(const struct app *app)
{
    return course_step_count(lesson_at(app, 0)) - app->lesson.steps;
}

static enum app_status check_follow(const struct app *app, struct order order)
{
    const int room = order.argument < 0 ? app->lesson.steps : steps_left(app);
    return done_if(!app->lesson.is_over && room > 0, APP_NOT_HERE);
}

static enum app_status follow(struct app *app, struct order order)
{
    const struct settings settings = app->stage.settings;
    const struct lesson *lesson = lesson_at(app, 0);
    app->lesson.steps = clamp(app->lesson.steps + order.argument, 0, course_step_count(lesson));
    return done_if(demonstrate(&app->stage, &settings, lesson, app->lesson.steps), APP_NO_MEMORY);
}

static enum app_status check_next(const struct app *app, struct order order)
{
    (void)order;
    return done_if(!app->lesson.is_over || lesson_at(app, +1) != NULL, APP_NOT_HERE);
}

/* One key leads through the whole course. */
static enum app_status next(struct app *app, struct order order)
{
    static const struct task_source tasks = {.set_next = set_task,
                                             .note = note_task,
                                             .control = control_task,
                                             .describe = describe_task};
    const struct settings settings = app->stage.settings;
    if (app->lesson.is_over) {
        return app_learn(app, &settings, app->lesson.index + 1);
    }
    if (steps_left(app) > 0) {
        return follow(app, (struct order){order.command, +1});
    }
    task_open(app, &tasks);
    return APP_DONE;
}

static enum app_status close_lesson(struct app *app, struct order order)
{
    (void)order;
    state_return_to_play(app);
    return APP_DONE;
}

static const struct handler handlers[] = {
    {DO_FOLLOW, IN_LESSON, check_follow, follow},
    {DO_NEXT, IN_LESSON, check_next, next},
    {DO_CLOSE, IN_LESSON, NULL, close_lesson},
    {DO_NOTHING, 0, NULL, NULL},
};

static void control(const struct app *app, struct controls *controls)
{
    enum { SHOWING = 1 << 0, SHOWN = 1 << 1, OVER = 1 << 2, LAST_IS_OVER = 1 << 3 };
    static const struct offer offers[] = {
        {DO_FOLLOW, SHOWING | SHOWN, USEFUL, "step", "step back or on"},
        {DO_NEXT, SHOWING, ESSENTIAL, "go on", "go on"},
        {DO_NEXT, SHOWN, ESSENTIAL, "your turn", "go on to the tasks"},
        {DO_NEXT, OVER, ESSENTIAL, "next lesson", "go on to the next lesson"},
        {DO_NOTHING, 0, UNLISTED, NULL, NULL},
    };
    controls->offers = offers;
    controls->turn = TURN_IS_OVER;
    controls->onward = check_next(app, (struct order){0}) == APP_DONE ? DO_NEXT : DO_NOTHING;
    if (app->lesson.is_over) {
        controls->phase = controls->onward == DO_NEXT ? OVER : LAST_IS_OVER;
    } else {
        controls->phase = steps_left(app) > 0 ? SHOWING : SHOWN;
    }
    controls->is_task = controls->is_page = true;
    controls->guide = "A lesson shows an idea step by step, and then you try it. It is done once "
                      "you have solved every task, with or without help.";
    control_task(app, controls);
}

/* The next move of the side that wins, as far as the demonstration goes on in the same game. */
static int next_of_winner(const struct demo_step *step, struct board board, bool moves_now)
{
    const int ahead = moves_now ? 2 : 1;
    for (int i = 1; i <= ahead; i++) {
        if (step[i].box == NULL || step[i].back > 0) {
            return TTT_NO_BOX;
        }
    }
    return notation_read(board, step[ahead].box);
}

/* A step with no words lies within a forced win, whose winner the last claim before it gives. */
static void tell_story(struct scene *scene, const struct lesson *lesson, int index)
{
    struct match *board = &scene->board;
    const int turn = match_turns(board) - 1;
    const int box = match_move_at(board, turn);
    const enum ttt_side mover = match_side_on_turn(board, turn);
    const enum ttt_side winner = course_mover_wins(lesson, index) ? mover : rival_of(mover);
    ttt_game_undo(board->game);
    const struct story_step step =
        story_step(board, box, winner,
                   next_of_winner(&lesson->steps[index], board->settings.board, winner == mover));
    ttt_game_play(board->game, box);
    scene_light(scene, &step.marks);
    if (step.words.at[0] != '\0') {
        scene->remark = text_format("That %s.", step.words.at);
    }
}

static void light_shape(struct scene *scene)
{
    struct ttt_game *game = scene->board.game;
    const int box = ttt_game_player(game)->selectedBox;
    struct ttt_line marks = {1, {box}};
    ttt_game_undo(game);
    shapes_made(game, box, ttt_game_player(game)->currentPlayer, &marks);
    ttt_game_play(game, box);
    scene_light(scene, &marks);
}

static void describe_step(struct scene *scene, const struct lesson *lesson, int index)
{
    const struct demo_step *step = &lesson->steps[index];
    const struct match *board = &scene->board;
    const struct Player *player = ttt_game_player(board->game);
    const struct ttt_line lit = course_boxes(board->settings.board, step->lit);
    scene->status = text_format("Step %d of %d.", index + 1, course_step_count(lesson));
    if (step->back > 0) {
        scene->reply = text_format("Back %d move%s%s", step->back, step->back > 1 ? "s" : "",
                                   step->box != NULL ? ", and " : ".");
    }
    if (step->box != NULL) {
        scene->reply =
            text_format("%s%c plays %s.", scene->reply.at,
                        match_mark(board, match_side_on_turn(board, match_turns(board) - 1)),
                        notation_name(board->settings.board, player->selectedBox).at);
    }
    if (step->words == NULL) {
        tell_story(scene, lesson, index);
    } else {
        scene->remark = text_format("%s", step->words);
    }
    if (step->box != NULL && step->shape != SHAPE_NONE) {
        light_shape(scene);
    }
    scene_light(scene, &lit);
}

static void describe_end(const struct app *app, struct scene *scene)
{
    const struct lesson *following = lesson_at(app, +1);
    scene->status = is_done(app)
                        ? text_format("Lesson done. Well played!")
                        : text_format("You solved %d of %d tasks. Solve them all to finish "
                                      "the lesson.",
                                      app->lesson.solved, app->lesson.tasks_set);
    scene->remark = following != NULL
                        ? text_format("Next: %s.", following->title)
                        : text_format("That was the last lesson. Now try some puzzles, or a game.");
}

static void describe(const struct app *app, struct scene *scene)
{
    const struct lesson *lesson = lesson_at(app, 0);
    describe_lesson(app, scene);
    scene_add_settings(scene, &app->stage.settings);
    if (app->lesson.is_over) {
        describe_end(app, scene);
    } else if (app->lesson.steps > 0) {
        describe_step(scene, lesson, app->lesson.steps - 1);
    } else {
        scene->status = text_format("Lesson %d of %d: %s.", app->lesson.index + 1,
                                    course_count(&app->stage.settings), lesson->title);
        scene->remark = text_format("%s", lesson->text);
    }
}

static enum job next_job(const struct app *app)
{
    (void)app;
    return JOB_NONE;
}

const struct mode_table lesson_mode = {handlers, control, describe, next_job};
