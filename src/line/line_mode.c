/* The dialogue of line mode: show the position, ask, obey. */
#include "line_mode.h"

#include "commands.h"
#include "history.h"
#include "line_board.h"
#include "line_friend.h"
#include "line_scene.h"
#include "messages.h"
#include "notation.h"
#include "questions.h"

#include <unistd.h>

static bool answer_is(const struct dialogue *dialogue, const char *word)
{
    return text_equals(dialogue->answer, word);
}

static void ask_to_play_again(struct dialogue *dialogue)
{
    static const char expected[] = "yes, no or help";
    if (!questions_ask(dialogue, "Play again? (y/n)", expected) || commands_obey(dialogue)) {
        return;
    }
    if (answer_is(dialogue, "y") || answer_is(dialogue, "yes")) {
        const enum app_status status = app_do(dialogue->app, DO_RESTART, 0);
        dialogue->over = status == APP_NO_LINK;
        dialogue_report_change(dialogue, status, TTT_NO_BOX);
        dialogue->board_is_due &= !app_asks_for_rematch(dialogue->app);
        if (app_asks_for_rematch(dialogue->app) &&
            app_friendship(dialogue->app)->theirs != WISH_REMATCH) {
            dialogue_say(dialogue, link_describe(dialogue->link, IN_LINES));
        }
    } else if (answer_is(dialogue, "n") || answer_is(dialogue, "no")) {
        dialogue->over = true;
    } else {
        dialogue_refuse(dialogue, expected);
    }
}

static void ask_to_go_on(struct dialogue *dialogue)
{
    static const char expected[] = "next, quit or help";
    if (!questions_ask(dialogue, "Type next to go on.", expected)) {
        return;
    }
    dialogue->board_is_due = answer_is(dialogue, "next");
    if (!commands_obey(dialogue)) {
        dialogue_refuse(dialogue, expected);
    }
}

static void ask_who_starts(struct dialogue *dialogue, struct settings settings)
{
    struct match left = {0};
    history_find_unfinished(dialogue->app, &left);
    dialogue->board_is_due = false;
    const char *expected = left.game != NULL ? "1, 2, 3 or 4" : "1, 2 or 3";
    for (enum seating seating = 0; seating < SEATINGS; seating++) {
        dialogue_say(dialogue,
                     text_format("%d) %s", (int)seating + 1, settings_seating_name(seating)));
    }
    if (left.game != NULL) {
        dialogue_say(dialogue,
                     text_format("4) Resume at move %d on %s; %s", match_turns(&left) + 1,
                                 message_game(&left.settings).at, message_opponent(&left)));
    }
    const struct text question = text_format("Choose %s:", expected);
    int choice = 0;
    while (questions_ask(dialogue, question.at, expected) &&
           !text_to_int(dialogue->answer, 1, SEATINGS + (left.game != NULL), &choice)) {
        if (answer_is(dialogue, "help")) {
            commands_print_help(dialogue, &settings);
        } else {
            dialogue_refuse(dialogue, expected);
        }
    }
    if (choice > SEATINGS) {
        app_adopt(dialogue->app, &left);
        dialogue->board_is_due = true;
        return;
    }
    match_release(&left);
    if (choice > 0) {
        settings_seat(&settings, (enum seating)(choice - 1));
        dialogue_report_change(dialogue, app_start(dialogue->app, &settings), TTT_NO_BOX);
    }
}

/* Words act at once, and a box waits for the turn. So does anything else that a script gives. */
static void wait_for_friend(struct dialogue *dialogue)
{
    const enum line_status status = line_friend_wait(dialogue);
    if (status == LINE_NOT_YET) {
        return;
    }
    if (status == LINE_END || answer_is(dialogue, "quit")) {
        dialogue->over = true;
        return;
    }
    const struct board board = app_shown(dialogue->app)->settings.board;
    const int box = status == LINE_READ ? commands_read_box(board, dialogue->answer) : TTT_NO_BOX;
    if (status == LINE_READ && (dialogue->answer[0] == '\0' || commands_obey(dialogue))) {
        line_reader_drop(&dialogue->input, dialogue->held);
    } else if (!dialogue->interactive) {
        dialogue->held++;
    } else if (box != TTT_NO_BOX) {
        dialogue_say(dialogue,
                     text_format("Box %s waits for your turn.", notation_name(board, box).at));
        dialogue->held++;
        dialogue->held_at = match_turns(app_shown(dialogue->app));
    } else {
        dialogue_refuse(dialogue, "a box or help");
        line_reader_drop(&dialogue->input, dialogue->held);
    }
}

/* They were meant for a position that is gone. */
static void drop_boxes_after_take_back(struct dialogue *dialogue)
{
    if (dialogue->held > 0 && match_turns(app_shown(dialogue->app)) < dialogue->held_at) {
        dialogue_say(dialogue, text_format("What waited for your turn will not be played."));
        for (; dialogue->held > 0; dialogue->held--) {
            line_reader_drop(&dialogue->input, 0);
        }
    }
}

static void take_turn(struct dialogue *dialogue)
{
    const struct controls controls = app_controls(dialogue->app);
    if (controls.turn == TURN_OF_PLAYER) {
        questions_ask_for_move(dialogue);
    } else if (controls.turn == TURN_OF_PROGRAM) {
        line_scene_work(dialogue);
    } else if (controls.turn == TURN_OF_FRIEND) {
        wait_for_friend(dialogue);
    } else if (controls.onward == DO_RESTART) {
        ask_to_play_again(dialogue);
    } else if (controls.is_page && controls.onward == DO_NEXT) {
        ask_to_go_on(dialogue);
    } else {
        dialogue->over = app_do(dialogue->app, controls.onward, 0) != APP_DONE;
        if (controls.in_course && controls.onward == DO_TRY_AGAIN) {
            line_scene_tell_task(dialogue);
        }
    }
}

static void take_step(struct dialogue *dialogue)
{
    const enum link_state link = dialogue->link->state;
    if (link == LINK_INVITING || link == LINK_JOINING) {
        wait_for_friend(dialogue);
        return;
    }
    if (app_shown(dialogue->app)->game != NULL) {
        drop_boxes_after_take_back(dialogue);
        line_scene_tell(dialogue);
    }
    dialogue->over = line_friend_is_gone(dialogue) || dialogue->failure != APP_DONE;
    if (!dialogue->over) {
        take_turn(dialogue);
    }
}

enum app_status line_mode_run(struct app *app, struct link *link, struct settings settings,
                              bool quiet, FILE *in, FILE *out)
{
    const struct match *match = app_match(app);
    struct dialogue dialogue = {.app = app,
                                .link = link,
                                .input.descriptor = fileno(in),
                                .out = out,
                                .quiet = quiet,
                                .board_is_due = true};
    dialogue.watcher = (struct watcher){line_friend_attend, &dialogue};
    dialogue.interactive = isatty(fileno(in)) == 1;
    if (link->state != LINK_CLOSED) {
        line_friend_begin(&dialogue);
    } else if (app_shown(app)->game == NULL) {
        ask_who_starts(&dialogue, settings);
    }
    while (!dialogue.over && dialogue.failure == APP_DONE) {
        take_step(&dialogue);
    }
    dialogue_flush_and_save(&dialogue);
    if (link->state == LINK_ENDED && match_is_resumable(match)) {
        line_print_moves(match, out); /* all that is kept of it, without --save */
    }
    link_close(link);
    scene_close(&dialogue.scene);
    return dialogue.failure;
}
