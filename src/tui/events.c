#include "events.h"

#include "actions.h"
#include "footer.h"
#include "menu_friend.h"
#include "pasting.h"

/* A held key starts to repeat within the first time, and then repeats within the second. */
static const double FIRST_REPEAT_SECONDS = 0.7;
static const double NEXT_REPEAT_SECONDS = 0.3;

static void expect_repeat(struct controller *ui, double until)
{
    ui->repeats_until = until > ui->repeats_until ? until : ui->repeats_until;
}

/* A held or doubled key must not wipe a result before it has been read, nor answer a new puzzle. */
static bool must_not_repeat(const struct controller *ui, enum key key)
{
    const struct keyboard keyboard = controller_keyboard(ui);
    const bool shows_verdict = keyboard.view == VIEW_BOARD && keyboard.controls.is_task &&
                               keyboard.controls.turn == TURN_IS_OVER;
    return ui->after_next_puzzle || shows_verdict
               ? bindings_places_mark(key)
               : bindings_find(&keyboard, key).command == DO_RESTART;
}

/* A refutation stays until a key other than those that step through it. */
static bool ends_refutation(const struct controller *ui, enum key key)
{
    const struct keyboard keyboard = controller_keyboard(ui);
    return keyboard.view == VIEW_BOARD && keyboard.controls.any_key_goes_onward &&
           keyboard.controls.onward == DO_TRY_AGAIN &&
           bindings_find(&keyboard, key).command != DO_FOLLOW;
}

void events_handle(struct controller *ui, struct input input, double now)
{
    if (input.key == INPUT_MOTION) {
        ui->pointed = controller_follows_mouse(ui) ? controller_box_at(ui, input.at) : TTT_NO_BOX;
        return;
    }
    ui->pointed = TTT_NO_BOX;
    ui->win_drawn = 1;
    if (input.key == INPUT_PASTE) {
        if (pasting_take(ui, input.paste) != APP_DONE) {
            controller_report(ui, APP_NO_MEMORY, 0);
        }
        return;
    }
    if (!controller_fits(ui)) {
        const struct keyboard in_game = {VIEW_BOARD, app_controls_of_new_game(), false};
        if (bindings_find(&in_game, input.key).action == ACTION_QUIT) {
            controller_quit(ui);
        }
        return;
    }
    if (input.key == INPUT_CLICK) {
        /* Or the second half of a double click would land on what the first brought up. */
        if (controller_sight(ui) != ui->painted_sight || now < ui->clicks_from) {
            return;
        }
        input.key = footer_key_at(ui, input.at);
    }
    if (must_not_repeat(ui, input.key) && input.key == ui->last_key && now < ui->repeats_until) {
        expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
        return;
    }
    ui->last_key = input.key;
    /* Puzzles go by quickly, so there a second Enter is soon meant. */
    const bool is_task = ui->screen == VIEW_BOARD && app_controls(ui->app).is_task;
    expect_repeat(ui, now + (is_task ? NEXT_REPEAT_SECONDS : FIRST_REPEAT_SECONDS));
    const bool tries_again = ends_refutation(ui, input.key);
    if (tries_again) {
        controller_report(ui, app_do(ui->app, DO_TRY_AGAIN, 0), 0);
    }
    if (!tries_again || !bindings_places_mark(input.key)) {
        actions_press(ui, input);
    }
}

static void show_reply(struct controller *ui, double now)
{
    ui->message.at[0] = '\0';
    controller_follow_game(ui);
    expect_repeat(ui, now + NEXT_REPEAT_SECONDS);
    if ((ui->dialog & (VIEW_PROMPT | VIEW_RESIGN)) != 0 && !app_controls(ui->app).has_cursor) {
        ui->dialog = NO_DIALOG;
    }
}

void events_hear(struct controller *ui, unsigned news, double now)
{
    if ((news & NEWS_GAME) != 0) {
        controller_show_new_game(ui);
    }
    if ((news & (NEWS_GAME | NEWS_MOVE)) != 0) {
        show_reply(ui, now);
    }
    if (ui->dialog == VIEW_RESIGN && app_check(ui->app, DO_RESIGN, 0) != APP_DONE) {
        ui->dialog = NO_DIALOG;
    }
    if ((news & NEWS_LINK) != 0) {
        ui->message.at[0] = '\0';
        if (ui->link->state == LINK_CLOSED && !menu_friend_explain_failure(ui)) {
            controller_quit(ui); /* the guest did not get in, and the command line says why */
        }
    }
}

void events_job_ended(struct controller *ui, enum job job, enum app_status status, double now)
{
    if (status != APP_DONE) {
        controller_report(ui, status, 0);
    } else if (job == JOB_MOVE || job == JOB_VERDICT) {
        show_reply(ui, now);
    } else if (job == JOB_PUZZLE && ui->screen == VIEW_BOARD && app_controls(ui->app).is_task) {
        controller_show_new_game(ui);
    } else {
        actions_show_answer(ui);
    }
}
