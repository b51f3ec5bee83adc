/* The dialogue of line mode: show the position, ask, obey. */
#include "line_mode.h"

#include "commands.h"
#include "line_board.h"
#include "line_friend.h"
#include "messages.h"
#include "questions.h"
#include "recent.h"

#include <string.h>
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

static void ask_who_starts(struct dialogue *dialogue, struct settings settings)
{
    struct match left = {0};
    if (app_keeps_games(dialogue->app)) {
        struct text notice = {""};
        recent_find_unfinished(&left, &notice);
        app_notify(dialogue->app, notice.at);
    }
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

static void show_position(struct dialogue *dialogue)
{
    const struct app *app = dialogue->app;
    const struct match *match = app_match(app);
    dialogue->board_is_due = false;
    dialogue_say(dialogue, message_closed_board(match));
    if (!dialogue->quiet) {
        line_print_board(match, dialogue->out);
    }
    if (match_waiting(match) == WAITING_FOR_RESTART) {
        dialogue_say(dialogue, message_status(match));
        if (dialogue_ask_coach(dialogue, APP_DONE)) {
            dialogue_say(dialogue, app_closing_line(app));
            dialogue_say(dialogue, app_advice(app));
        }
        dialogue_say(dialogue, message_score(match));
    } else if (match_waiting(match) == WAITING_FOR_FRIEND) {
        dialogue_say(dialogue, message_status(match));
    }
}

/* Words such as board and quit need not wait for the player's turn. */
static void wait_for_friend(struct dialogue *dialogue)
{
    if (line_friend_wait(dialogue)) {
        dialogue->over = dialogue->held_status == LINE_END || answer_is(dialogue, "quit");
        dialogue->holds_answer =
            !dialogue->over && dialogue->answer[0] != '\0' && !commands_obey(dialogue);
        dialogue->is_held_for_turn = dialogue->holds_answer;
    }
}

static void take_step(struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    const enum link_state link = dialogue->link->state;
    const bool is_meeting = link == LINK_INVITING || link == LINK_JOINING;
    if (app_mode(dialogue->app) == MODE_PRACTICE) {
        line_practice_step(dialogue);
    } else if (app_mode(dialogue->app) == MODE_ANALYSIS) {
        line_analysis_step(dialogue);
    } else if (dialogue->board_is_due) {
        show_position(dialogue);
    } else if (!is_meeting && line_friend_is_gone(dialogue)) {
        dialogue->over = true;
    } else if (is_meeting || match_waiting(match) == WAITING_FOR_FRIEND ||
               app_asks_for_rematch(dialogue->app) || app_awaits_host(dialogue->app)) {
        wait_for_friend(dialogue);
    } else if (match_waiting(match) == WAITING_FOR_PERSON) {
        questions_ask_for_move(dialogue, message_status(match), NULL);
    } else if (match_waiting(match) == WAITING_FOR_RESTART) {
        ask_to_play_again(dialogue);
    } else if (dialogue_work(dialogue)) {
        dialogue_say(dialogue, message_reply(match));
        dialogue->board_is_due = true;
    }
}

enum app_status line_mode_run(struct app *app, struct link *link, struct settings settings,
                              bool quiet, FILE *in, FILE *out)
{
    const struct match *match = app_match(app);
    struct dialogue dialogue = {
        .app = app, .link = link, .in = in, .out = out, .quiet = quiet, .board_is_due = true};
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
    return dialogue.failure;
}
