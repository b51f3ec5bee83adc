/* Tells the link's news, and decides which answers wait for their turn. */
#include "line_friend.h"

#include "messages.h"
#include "notation.h"

#include <math.h>
#include <string.h>

void line_friend_begin(struct dialogue *dialogue)
{
    setvbuf(dialogue->in, NULL, _IONBF, 0); /* poll cannot see into a buffer */
    dialogue->board_is_due = false;
    dialogue_say(dialogue, link_describe(dialogue->link, IN_LINES));
    dialogue_say(dialogue, link_warning(dialogue->link));
}

bool line_friend_is_gone(const struct dialogue *dialogue)
{
    const struct match *match = app_match(dialogue->app);
    return match->game == NULL ||
           (dialogue->link->state == LINK_ENDED &&
            (match_waiting(match) != WAITING_FOR_RESTART || app_asks_for_rematch(dialogue->app)));
}

/* Scripts rely on this phrase, so here alone the friend is the opponent. */
static struct text last_move_of_friend(const struct match *match)
{
    const int box = ttt_game_player(match->game)->selectedBox;
    return message_reply(match).at[0] != '\0'
               ? text_format("Opponent plays %s.", notation_name(match->settings.board, box).at)
               : (struct text){""};
}

/* True if there was any. */
static bool tell_news(struct dialogue *dialogue)
{
    const struct link *link = dialogue->link;
    const unsigned news = link_step(dialogue->link);
    const struct match *match = app_match(dialogue->app);
    const bool interrupts = news != 0 && dialogue->interactive && dialogue->question != NULL;
    fputs(interrupts ? "\n" : "", dialogue->out);
    if ((news & NEWS_LONG_WAIT) != 0 && dialogue->interactive) {
        fputc('\a', dialogue->out);
    }
    if ((news & NEWS_GAME) != 0) {
        dialogue_say(dialogue, text_format("Playing your friend on %s. You are %c.",
                                           message_game(&match->settings).at,
                                           match_mark(match, TTT_SIDE_ONE)));
    } else if ((news & NEWS_LINK) != 0 && link->state == LINK_CONNECTED) {
        dialogue_say(dialogue, text_format("Your friend is back."));
    }
    if ((news & (NEWS_GAME | NEWS_MOVE)) != 0) {
        dialogue_say(dialogue,
                     (news & NEWS_CHANGE) == 0 ? last_move_of_friend(match) : (struct text){""});
        dialogue->board_is_due = true;
    }
    if ((news & (NEWS_LINK | NEWS_WISH | NEWS_CHANGE)) != 0) {
        dialogue_say(dialogue, link_describe(link, IN_LINES));
        dialogue_say(dialogue, text_format("%s", app_check(dialogue->app, DO_ALLOW, 0) == APP_DONE
                                                     ? "Type yes to allow it, or no."
                                                     : ""));
    }
    if (interrupts && !dialogue->board_is_due && !line_friend_is_gone(dialogue)) {
        fprintf(dialogue->out, "%s ", dialogue->question);
    }
    return news != 0;
}

enum ttt_signal line_friend_attend(void *dialogue)
{
    tell_news(dialogue);
    return TTT_GO_ON;
}

static bool has_input(const struct dialogue *dialogue)
{
    return poll(&(struct pollfd){.fd = fileno(dialogue->in), .events = POLLIN}, 1, 0) > 0;
}

/* A person can still quit while an answer is held. Anything else queues behind it. */
static void read_into_backlog(struct dialogue *dialogue)
{
    const int byte = getc(dialogue->in);
    const char *newline = strrchr(dialogue->backlog.at, '\n');
    struct text line = text_format("%s", newline != NULL ? newline + 1 : dialogue->backlog.at);
    text_tidy(line.at);
    dialogue->over = byte == EOF || (byte == '\n' && text_equals(line.at, "quit"));
    dialogue->backlog = text_format("%s%c", dialogue->backlog.at, byte);
}

static int next_byte(struct dialogue *dialogue)
{
    const unsigned char queued = (unsigned char)dialogue->backlog.at[0];
    if (queued == '\0') {
        return getc(dialogue->in);
    }
    dialogue->backlog = text_format("%s", dialogue->backlog.at + 1);
    return queued;
}

static void read_byte(struct dialogue *dialogue)
{
    const int byte = next_byte(dialogue);
    if (byte != EOF && byte != '\n') {
        line_add(&dialogue->partial, (char)byte);
        return;
    }
    const bool has_ended = byte == EOF && dialogue->partial.length == 0;
    const enum line_status status = line_finish(&dialogue->partial, dialogue->answer);
    dialogue->held_status = has_ended ? LINE_END : status;
    dialogue->holds_answer = true;
    dialogue->is_held_for_turn = status == LINE_TOO_LONG;
    if (status == LINE_TOO_LONG) {
        dialogue->answer[0] = '\0';
    }
}

/* Sleeps until the link or the input needs attention, and reads the input if it does. */
static void sleep_on(struct dialogue *dialogue, bool listens)
{
    if (listens && !dialogue->holds_answer && dialogue->backlog.at[0] != '\0') {
        read_byte(dialogue);
        return;
    }
    dialogue_flush_and_save(dialogue);
    struct watch_list list = link_watch(dialogue->link);
    const double left = list.deadline - timer_now();
    const int milliseconds = left > 0 && isfinite(left) ? (int)(left * 1000) + 1 : 0;
    watch_descriptor(&list, listens ? fileno(dialogue->in) : NO_SOCKET, POLLIN);
    poll(list.at, list.count, isfinite(left) ? milliseconds : -1);
    if (listens && has_input(dialogue)) {
        (dialogue->holds_answer ? read_into_backlog : read_byte)(dialogue);
    }
}

enum line_status line_friend_read(struct dialogue *dialogue)
{
    if (dialogue->link->state == LINK_CLOSED && !dialogue->holds_answer) {
        return line_read(dialogue->in, dialogue->answer);
    }
    while (!dialogue->holds_answer && !line_friend_is_gone(dialogue)) {
        tell_news(dialogue);
        if (dialogue->board_is_due) {
            dialogue->answer[0] = '\0';
            return LINE_READ;
        }
        if (!line_friend_is_gone(dialogue)) {
            sleep_on(dialogue, true);
        }
    }
    const enum line_status status = dialogue->holds_answer ? dialogue->held_status : LINE_END;
    dialogue->holds_answer = false;
    return status;
}

/*
 * What a script gave before the wait began is meant for the player's turn, even quit. Only if the
 * friend is not there is it looked at, or a script that has no more to say would wait for ever.
 */
bool line_friend_wait(struct dialogue *dialogue)
{
    const enum link_state state = dialogue->link->state;
    const bool is_ahead = dialogue->holds_answer || has_input(dialogue);
    const bool listens =
        state != LINK_JOINING &&
        (dialogue->interactive || !is_ahead || app_check(dialogue->app, DO_ALLOW, 0) == APP_DONE ||
         state != LINK_CONNECTED);
    while (!dialogue->over && !tell_news(dialogue)) {
        const bool awaits_first_turn =
            state == LINK_INVITING && dialogue->held_status == LINE_END && !dialogue->interactive;
        if (listens && dialogue->holds_answer && !dialogue->is_held_for_turn &&
            !awaits_first_turn) {
            return true;
        }
        sleep_on(dialogue, listens && (dialogue->interactive || !dialogue->holds_answer));
    }
    return false;
}
