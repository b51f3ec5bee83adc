/* The mode of reviewing: moving about in a game, and playing on from there. */
#include "sequel.h"
#include "small_boards.h"
#include "state.h"
#include "story.h"

enum { NO_TURN = -1 };

static enum app_status close_mode(struct app *app, struct order order)
{
    (void)order;
    state_return_to_play(app);
    return APP_DONE;
}

/* Not while that would change the mark or the better box of the move shown, or a win on show. */
void review_take_deeper(struct app *app)
{
    struct game_findings *findings = &app->game_findings;
    const struct match *match = app_whole(app);
    const int turn = match_turns(&app->stage) - 1;
    const bool changes_mark =
        turn >= 0 && (findings->history.is_marked[turn] != findings->deeper.is_marked[turn] ||
                      coach_better_box(match, &findings->history, turn) !=
                          coach_better_box(match, &findings->deeper, turn));
    if (app_game_findings(app)->has_review && !changes_mark && !state_request(app).win) {
        findings->history = findings->deeper;
        if (findings->has_turning_point) {
            findings->turning_point = coach_turning_point(match, &findings->history);
        }
    }
}

static enum app_status check_step(const struct app *app, struct order order)
{
    return done_if(steps_are_possible(app, order.argument), APP_NOT_HERE);
}

static enum app_status step(struct app *app, struct order order)
{
    steps_take(app, order.argument);
    app->review.jump = 0;
    review_take_deeper(app);
    return APP_DONE;
}

static bool is_marked(const struct app *app, int turn)
{
    return coach_is_marked(app_whole(app), &app_game_findings(app)->history, turn);
}

static int turn_to_jump_to(const struct app *app, int direction)
{
    direction = direction < 0 ? -1 : +1;
    for (int turn = match_turns(&app->stage) - 1 + direction;
         turn >= 0 && turn < match_turns(app_whole(app)); turn += direction) {
        if (is_marked(app, turn)) {
            return turn;
        }
    }
    return NO_TURN;
}

static enum app_status check_jump(const struct app *app, struct order order)
{
    return done_if(!app_game_findings(app)->has_review ||
                       turn_to_jump_to(app, order.argument) != NO_TURN,
                   APP_NO_MARKED_MOVE);
}

static enum app_status jump(struct app *app, struct order order)
{
    if (!app_game_findings(app)->has_review) {
        app->review.jump = order.argument;
        return APP_DONE;
    }
    return step(app, (struct order){.argument = turn_to_jump_to(app, order.argument) + 1 -
                                                match_turns(&app->stage)});
}

void review_is_ready(struct app *app)
{
    if (app->review.jump != 0 &&
        check_jump(app, (struct order){.argument = app->review.jump}) == APP_DONE) {
        jump(app, (struct order){.argument = app->review.jump});
    }
}

static enum app_status check_play_on(const struct app *app, struct order order)
{
    (void)order;
    return done_if(!match_is_with_friend(&app->match), APP_MOVES_ARE_FINAL);
}

static enum app_status play_on(struct app *app, struct order order)
{
    (void)order;
    return state_play_on(app, app->review);
}

/* A passed-up win is shown from before its move, which then counts as the one shown. */
static int turn_to_retry(const struct app *app)
{
    const struct match *match = app_whole(app);
    int turn = match_turns(&app->stage);
    if (!state_request(app).win || turn == match_turns(match) ||
        !review_marks_passed_up_win(match, &app_game_findings(app)->history, turn)) {
        turn--;
    }
    while (turn >= 0 &&
           (!is_marked(app, turn) || match_is_computer(match, match_side_on_turn(match, turn)))) {
        turn--;
    }
    return turn;
}

static enum app_status check_retry(const struct app *app, struct order order)
{
    (void)order;
    return done_if(turn_to_retry(app) != NO_TURN, APP_NOTHING_TO_RETRY);
}

static enum app_status retry(struct app *app, struct order order)
{
    (void)order;
    match_seek(&app->stage, turn_to_retry(app));
    practice_begin_retry(app);
    return APP_DONE;
}

static const struct handler handlers[] = {
    {DO_STEP, IN_REVIEW, check_step, step},
    {DO_JUMP, IN_REVIEW, check_jump, jump},
    {DO_PLAY_ON, IN_REVIEW, check_play_on, play_on},
    {DO_RETRY, IN_REVIEW, check_retry, retry},
    {DO_ANALYSE, IN_REVIEW, NULL, analysis_open_from_review},
    {DO_CLOSE, IN_REVIEW, NULL, close_mode},
    {DO_NOTHING, 0, NULL, NULL},
};

static void control(const struct app *app, struct controls *controls)
{
    static const struct offer offers[] = {
        {DO_STEP, 1, ESSENTIAL, "step", "step back and forth"},
        {DO_JUMP, 1, USEFUL, "bad moves", "jump to the marked moves"},
        {DO_PLAY_ON, 1, USEFUL, "play on", "play on from here"},
        {DO_RETRY, 1, NICE_TO_KNOW, "retry", "improve on a marked move"},
        {DO_HINT, 1, IF_THERE_IS_ROOM, "hint", "hint: a best box, and why"},
        {DO_OUTCOMES, 1, IF_THERE_IS_ROOM, "outcomes", "what each box leads to"},
        {DO_WIN, 1, IF_THERE_IS_ROOM, "win", "look for a forced win"},
        {DO_ANALYSE, 1, IF_THERE_IS_ROOM, "analyse", "try other moves here"},
        {DO_NUMBERS, 1, IF_THERE_IS_ROOM, "numbers", "number the marks"},
        {DO_CLOSE, 1, ESSENTIAL, "close", "back to the game"},
        {DO_NOTHING, 0, UNLISTED, NULL, NULL},
    };
    (void)app;
    controls->offers = offers;
    controls->can_close = true;
}

static void explain_better_box(const struct app *app, struct scene *scene, int turn)
{
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    struct reason reason;
    if (coach_reason(match, history, turn, &reason)) {
        scene_light(scene, &reason.marks);
        scene->remark = reason_tell(&reason);
    } else {
        scene->remark = sequel_tell(match, history, turn);
    }
}

static void describe_move(const struct app *app, struct scene *scene, int turn)
{
    const struct match *match = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    const int better = coach_better_box(match, history, turn);
    const int box = match_move_at(match, turn);
    scene->status = coach_review(match, history, turn);
    scene->pointer = better;
    scene->is_turning = better != TTT_NO_BOX || !history->at[turn].proven;
    scene->suggests_retry = turn_to_retry(app) == turn;
    if (better != TTT_NO_BOX && app_hint(app) == NULL) {
        scene->boxes[better].is_better = true;
        explain_better_box(app, scene, turn);
    } else if (app_hint(app) == NULL && verdict_is_win(&history->at[turn + 1])) {
        const struct story_step step =
            story_of_turn(match, turn, winner_in(history->at[turn + 1].result));
        scene_light(scene, &step.marks);
    }
    /* A line of small boards that ends the game stays whole, unless there is a better box. */
    const struct ttt_game *game = scene->board.game;
    scene->small_boards[small_boards_of(game, box)].is_opened =
        ttt_game_block_winner(game, box) != TTT_PLAYING &&
        (better != TTT_NO_BOX || !ttt_game_is_winning_box(game, box));
}

static void describe(const struct app *app, struct scene *scene)
{
    const struct match *match = app_whole(app);
    const int turns = match_turns(&app->stage);
    scene->title = text_format("Review");
    scene->aside = app_next_job(app) == JOB_DEEPEN ? "refining..." : "";
    scene->status = text_format("The start of the game.");
    if (turns > 0) {
        describe_move(app, scene, turns - 1);
    }
    for (int turn = 0; turn < turns; turn++) {
        scene->boxes[match_move_at(match, turn)].is_fault = is_marked(app, turn);
    }
    if (app_hint(app) != NULL) {
        scene->pointer = app_hint(app)->verdict.best_box;
    }
    scene->suggests_win = app_knows_win(app);
    scene_add_findings(scene, app);

    scene_add_score(scene, match);
    scene->panel.moves = match;
    scene->panel.move_count = match_turns(match);
    scene->panel.moves_shown = turns;
    scene->panel.points_at_move = true;
    scene->panel.graph = &app_game_findings(app)->history;
}

const struct mode_table review_mode = {handlers, control, describe, jobs_for_coach};
