/* Tells the link's news, and decides which answers wait for their turn. */
#include "line_friend.h"

#include "messages.h"
#include "notation.h"

void line_friend_begin(struct dialogue *dialogue)
{
    dialogue->board_is_due = false;
    dialogue_say(dialogue, link_describe(dialogue->link, IN_LINES));
    dialogue_say(dialogue, link_warning(dialogue->link));
}

bool line_friend_is_gone(const struct dialogue *dialogue)
{
    const struct match *match = app_shown(dialogue->app);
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

/* Until the link needs attention, or the input if it listens to that. */
static void sleep_on(struct dialogue *dialogue, bool listens)
{
    struct line_reader *input = &dialogue->input;
    dialogue_flush_and_save(dialogue);
    struct watch_list list = link_watch(dialogue->link);
    watch_descriptor(&list, listens && line_reader_listens(input) ? input->descriptor : -1, POLLIN);
    watch_wait(&list);
    if (listens) {
        line_reader_receive(input);
    }
}

enum line_status line_friend_read(struct dialogue *dialogue)
{
    struct line_reader *input = &dialogue->input;
    while (dialogue->link->state != LINK_CLOSED && dialogue->held == 0) {
        tell_news(dialogue);
        if (dialogue->board_is_due || line_friend_is_gone(dialogue)) {
            dialogue->answer[0] = '\0';
            return dialogue->board_is_due ? LINE_READ : LINE_END;
        }
        if (line_reader_peek(input, 0, dialogue->answer) != LINE_NOT_YET) {
            break;
        }
        sleep_on(dialogue, true);
    }
    dialogue->held -= dialogue->held > 0;
    return line_reader_next(input, dialogue->answer);
}

/*
 * A person's lines are all looked at as they come. A script's keep their order, and what it gave
 * before the wait began is meant for its turn, even quit. Only if the friend is not there, or has
 * asked something, is that looked at, or a script that has no more to say would wait for ever.
 */
static bool listens_now(struct dialogue *dialogue)
{
    const enum link_state state = dialogue->link->state;
    if (state == LINK_JOINING || dialogue->interactive) {
        return state != LINK_JOINING;
    }
    return dialogue->held == 0 && (state != LINK_CONNECTED || !dialogue_has_input(dialogue) ||
                                   app_check(dialogue->app, DO_ALLOW, 0) == APP_DONE);
}

enum line_status line_friend_wait(struct dialogue *dialogue)
{
    const bool listens = listens_now(dialogue);
    const bool awaits_first_turn = dialogue->link->state == LINK_INVITING && !dialogue->interactive;
    while (!tell_news(dialogue)) {
        const enum line_status status =
            line_reader_peek(&dialogue->input, dialogue->held, dialogue->answer);
        if (listens && status != LINE_NOT_YET && !(status == LINE_END && awaits_first_turn)) {
            return status;
        }
        sleep_on(dialogue, listens);
    }
    return LINE_NOT_YET;
}
