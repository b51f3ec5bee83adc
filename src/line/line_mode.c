/* The dialogue of line mode: show the position, ask, obey. */
#include "line_mode.h"

#include "line_board.h"
#include "line_friend.h"
#include "notation.h"
#include "wording.h"

#include <string.h>
#include <unistd.h>

/* Says why a command was refused, if it was. True if it worked. */
static bool report(struct dialogue *dialogue, enum app_status status, int box)
{
    if (status == APP_NO_MEMORY) {
        dialogue->failure = status;
    } else {
        dialogue_say(dialogue, app_refusal(app_match(dialogue->app), box, status));
    }
    return status == APP_DONE;
}

/* The same, for a command that changes the position. */
static void report_change(struct dialogue *dialogue, enum app_status status, int box)
{
    dialogue->board_is_due = report(dialogue, status, box);
}

static bool answer_is(const struct dialogue *dialogue, const char *word)
{
    return text_equals(dialogue->answer, word);
}

static void refuse(const struct dialogue *dialogue, const char *expected)
{
    dialogue_say(dialogue,
                 text_format("Expected %s, not %s.", expected, text_quote(dialogue->answer).at));
}

/* Asks until there is an answer. False if the player has left instead. */
static bool ask(struct dialogue *dialogue, const char *question, const char *expected)
{
    bool prompts = true;
    dialogue->question = question;
    dialogue_flush_and_save(dialogue);
    do {
        if (prompts) {
            fprintf(dialogue->out, "%s%c", question, dialogue->interactive ? ' ' : '\n');
        }
        const enum line_status status = fflush(dialogue->out) == 0 && ferror(dialogue->out) == 0
                                            ? line_friend_read(dialogue)
                                            : LINE_END;
        if (status == LINE_TOO_LONG) {
            dialogue_say(dialogue, text_format("That line is too long. Expected %s.", expected));
        } else if (status == LINE_END && dialogue->interactive) {
            fputc('\n', dialogue->out);
        }
        dialogue->over = status == LINE_END || answer_is(dialogue, "quit");
        prompts = dialogue->interactive || status == LINE_TOO_LONG;
    } while (!dialogue->over && dialogue->answer[0] == '\0');
    dialogue->question = NULL;
    return !dialogue->over;
}

static void print_help(const struct dialogue *dialogue, const struct settings *settings)
{
    dialogue_say(dialogue, wording_rules(settings));
    dialogue_say(dialogue, text_format("Name a box as %s, from the top left. Or type:\n"
                                       "  board   show the board\n"
                                       "  row 2   say what is in that row\n"
                                       "  moves   list the moves so far\n"
                                       "  undo    take back your last move\n"
                                       "  redo    put it back\n"
                                       "  hint    suggest a box, and say why\n"
                                       "  review  judge every move so far\n"
                                       "  help    show this again\n"
                                       "  quit    leave the game",
                                       notation_range(settings->board).at));
}

/* Does the next job, if there is one. */
static bool work(struct dialogue *dialogue)
{
    dialogue_flush_and_save(dialogue);
    return report(dialogue, app_work(dialogue->app, (struct watcher){line_friend_attend, dialogue}),
                  TTT_NO_BOX);
}

/* Does the jobs that a command to the coach has left. False if either failed. */
static bool consult(struct dialogue *dialogue, enum app_status command)
{
    bool works = report(dialogue, command, TTT_NO_BOX);
    while (works && app_next_job(dialogue->app) != JOB_NONE) {
        works = work(dialogue);
    }
    return works;
}

/* Lists the moves of the win that the coach has just spoken of, unless it takes only one. */
static void print_win(struct dialogue *dialogue, const char *indent)
{
    struct app *app = dialogue->app;
    if (!app_knows_win(app) || !consult(dialogue, app_toggle_win(app))) {
        return;
    }
    const struct ttt_line *win = app_shown_win(app);
    if (win != NULL && win->length > 1) {
        dialogue_say(dialogue, text_format("%s%s", indent, coach_win(app_shown(app), win).at));
    }
    app_toggle_win(app);
}

static void print_hint(struct dialogue *dialogue)
{
    struct app *app = dialogue->app;
    if (consult(dialogue, app_ask_for_hint(app))) {
        dialogue_say(dialogue, coach_hint(app_match(app), &app_findings(app)->hint));
        print_win(dialogue, "");
    }
}

static void print_reviewed_move(struct dialogue *dialogue, int turn)
{
    struct app *app = dialogue->app;
    const struct match *match = app_reviewed(app);
    const struct survey *history = &app_findings(app)->history;
    const bool passed_up_win = coach_passed_up_win(match, history, turn);
    dialogue_say(dialogue, coach_review(match, history, turn));
    if (coach_better_box(match, history, turn) != TTT_NO_BOX || !history->at[turn].proven) {
        app_review_step(app, turn + 1 - match_turns(app_shown(app)));
        print_win(dialogue, passed_up_win ? "   Before that move, " : "   Now ");
    }
}

static void print_review(struct dialogue *dialogue)
{
    struct app *app = dialogue->app;
    if (consult(dialogue, app_review(app))) {
        for (int turn = 0; turn < match_turns(app_reviewed(app)); turn++) {
            print_reviewed_move(dialogue, turn);
        }
    }
    app_end_review(app);
}

/* Obeys "row 8". False if the answer starts with another word. */
static bool obey_row(const struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    const int word_length = (int)strcspn(dialogue->answer, " ");
    if (!text_equals(text_format("%.*s", word_length, dialogue->answer).at, "row")) {
        return false;
    }
    const char *rest = &dialogue->answer[word_length];
    const int height = match->settings.board.height;
    int row = 0;
    if (rest[0] == ' ' && text_to_int(rest + 1, 1, height, &row)) {
        line_print_row(match, row - 1, dialogue->out);
    } else {
        refuse(dialogue, text_format("row 1 to row %d", height).at);
    }
    return true;
}

static void undo_or_redo(struct dialogue *dialogue, enum app_status (*command)(struct app *))
{
    const struct match *match = app_match(dialogue->app);
    const int turns_before = match_turns(match);
    report_change(dialogue, command(dialogue->app), TTT_NO_BOX);
    dialogue_say(dialogue, wording_change(match, turns_before));
}

/* Obeys the words that work at every prompt of a game. False if the answer is not one. */
static bool obey(struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    if (answer_is(dialogue, "undo")) {
        undo_or_redo(dialogue, app_undo);
    } else if (answer_is(dialogue, "redo")) {
        undo_or_redo(dialogue, app_redo);
    } else if (answer_is(dialogue, "hint")) {
        print_hint(dialogue);
    } else if (answer_is(dialogue, "review")) {
        print_review(dialogue);
    } else if (answer_is(dialogue, "board")) {
        line_print_board(match, dialogue->out);
    } else if (answer_is(dialogue, "moves")) {
        line_print_moves(match, dialogue->out);
    } else if (answer_is(dialogue, "help")) {
        print_help(dialogue, &match->settings);
    } else {
        return obey_row(dialogue);
    }
    return true;
}

static void ask_for_move(struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    const struct text expected =
        text_format("a box (%s) or help", notation_range(match->settings.board).at);
    const struct text question = text_format("%s Which box?", wording_status(match).at);
    if (!ask(dialogue, question.at, expected.at) || obey(dialogue)) {
        return;
    }
    const int box = notation_read(match->settings.board, dialogue->answer);
    if (box == TTT_NO_BOX) {
        refuse(dialogue, expected.at);
    } else {
        report_change(dialogue, app_play(dialogue->app, box), box);
    }
}

static void ask_to_play_again(struct dialogue *dialogue)
{
    static const char expected[] = "yes, no or help";
    if (!ask(dialogue, "Play again? (y/n)", expected) || obey(dialogue)) {
        return;
    }
    if (answer_is(dialogue, "y") || answer_is(dialogue, "yes")) {
        report_change(dialogue, app_restart(dialogue->app), TTT_NO_BOX);
        dialogue->board_is_due &= !app_asks_for_rematch(dialogue->app);
        if (app_asks_for_rematch(dialogue->app) && !dialogue->link->protocol.heard_wish) {
            dialogue_say(dialogue, link_describe(dialogue->link, IN_LINES));
        }
    } else if (answer_is(dialogue, "n") || answer_is(dialogue, "no")) {
        dialogue->over = true;
    } else {
        refuse(dialogue, expected);
    }
}

static void ask_who_starts(struct dialogue *dialogue, struct settings settings)
{
    static const char expected[] = "1, 2 or 3";
    for (enum seating seating = 0; seating < SEATINGS; seating++) {
        dialogue_say(dialogue,
                     text_format("%d) %s", (int)seating + 1, settings_seating_name(seating)));
    }
    while (ask(dialogue, "Choose 1, 2 or 3:", expected)) {
        int choice = 0;
        if (text_to_int(dialogue->answer, 1, SEATINGS, &choice)) {
            settings_seat(&settings, (enum seating)(choice - 1));
            report_change(dialogue, app_start(dialogue->app, &settings), TTT_NO_BOX);
            return;
        }
        if (answer_is(dialogue, "help")) {
            print_help(dialogue, &settings);
        } else {
            refuse(dialogue, expected);
        }
    }
}

static void show_position(struct dialogue *dialogue)
{
    const struct app *app = dialogue->app;
    const struct match *match = app_match(app);
    dialogue->board_is_due = false;
    dialogue_say(dialogue, wording_closed_block(match));
    if (!dialogue->quiet) {
        line_print_board(match, dialogue->out);
    }
    if (match_waiting(match) == WAITING_FOR_RESTART) {
        dialogue_say(dialogue, wording_status(match));
        if (work(dialogue)) {
            dialogue_say(dialogue, app_closing_line(app));
        }
        dialogue_say(dialogue, wording_score(match));
    } else if (match_waiting(match) == WAITING_FOR_FRIEND) {
        dialogue_say(dialogue, wording_status(match));
    }
}

/* Words such as board and quit need not wait for the player's turn. */
static void wait_for_friend(struct dialogue *dialogue)
{
    if (line_friend_wait(dialogue)) {
        dialogue->over = dialogue->held_status == LINE_END || answer_is(dialogue, "quit");
        dialogue->holds_answer = !dialogue->over && dialogue->answer[0] != '\0' && !obey(dialogue);
        dialogue->is_held_for_turn = dialogue->holds_answer;
    }
}

static void take_step(struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    const enum link_state link = dialogue->link->state;
    const bool is_meeting = link == LINK_INVITING || link == LINK_JOINING;
    if (dialogue->board_is_due) {
        show_position(dialogue);
    } else if (!is_meeting && line_friend_is_gone(dialogue)) {
        dialogue->over = true;
    } else if (is_meeting || match_waiting(match) == WAITING_FOR_FRIEND ||
               app_asks_for_rematch(dialogue->app)) {
        wait_for_friend(dialogue);
    } else if (match_waiting(match) == WAITING_FOR_PERSON) {
        ask_for_move(dialogue);
    } else if (match_waiting(match) == WAITING_FOR_RESTART) {
        ask_to_play_again(dialogue);
    } else if (work(dialogue)) {
        dialogue_say(dialogue, wording_reply(match));
        dialogue->board_is_due = true;
    }
}

enum app_status line_mode_run(struct app *app, struct link *link, struct settings settings,
                              bool quiet, FILE *in, FILE *out)
{
    const struct match *match = app_match(app);
    struct dialogue dialogue = {
        .app = app, .link = link, .in = in, .out = out, .quiet = quiet, .board_is_due = true};
    dialogue.interactive = isatty(fileno(in)) == 1;
    if (link->state != LINK_CLOSED) {
        line_friend_begin(&dialogue);
    } else if (match->game == NULL) {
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
