/* Decides which change is worth writing where, and holds on to what could not be written. */
#include "store.h"

#include "recent.h"
#include "stats.h"

#include <stdlib.h>
#include <string.h>

static void note_result(bool saved, const struct match *match, struct match *due,
                        const struct text *message, struct text *notice)
{
    if (message->at[0] != '\0' && (saved || due->game == NULL)) {
        *notice = *message;
    }
    if (saved) {
        match_release(due);
    } else {
        match_copy(match, due);
    }
}

/* Takes the match over, unless memory has run out. */
static void put_off(struct matches *due, struct match *match)
{
    struct match *more = realloc(due->at, (due->count + 1) * sizeof *more);
    if (more != NULL) {
        more[due->count++] = *match;
        due->at = more;
        *match = (struct match){0};
    }
}

/* Only a stored ending is counted, since its file is what keeps it from being counted again. */
static bool write_and_count(struct store *store, struct match *match, struct text *message)
{
    bool is_new_ending = false;
    const bool saved = recent_write(match, &store->held, &is_new_ending, message);
    if (is_new_ending) {
        struct match copy = {0};
        store->advice = stats_add(match, message);
        if (message->at[0] != '\0' && match_copy(match, &copy) == TTT_OK) {
            put_off(&store->stats_due, &copy);
        }
        match_release(&copy);
    }
    return saved;
}

/* It goes before the game, so that a kill never leaves a game without its memo. */
static void keep_memo(struct store *store, struct match *match, struct text *notice)
{
    match->identity.id = recent_id_for(match);
    const bool was_due = store->is_memo_due;
    if (was_due || store->last_memo.id != match->identity.id ||
        strcmp(store->last_memo.text.at, store->memo.at) != 0) {
        struct text error = {""};
        store->last_memo = (struct game_memo){match->identity.id, store->memo};
        store->is_memo_due = !memo_file_write(store->last_memo, &error);
        if (store->is_memo_due && !was_due) {
            *notice = error;
        }
    }
}

/*
 * A slip in the menu makes the computer open, and that alone is no game to keep. With a friend, a
 * take-back can leave no move at all, and must still replace the earlier state.
 */
static bool is_worth_keeping(const struct match *match)
{
    return match_has_persons_move(match) || match->undone_count > 0 || match->setup_key != 0 ||
           match->by_resignation != TTT_PLAYING || match_is_with_friend(match);
}

void store_open(struct store *store, struct text *notice)
{
    store->keeps_recent = recent_open(notice);
}

void store_save(struct store *store, struct match *match, struct change change, struct text *notice)
{
    store->advice = (struct text){""};
    if (change.other_game && store->recent_due.game != NULL) {
        put_off(&store->left_due, &store->recent_due);
    }
    if (change.other_game) {
        recent_let_go(&store->held);
    }
    const bool has_memo = match_is_with_friend(match) && store->memo.at[0] != '\0';
    if (store->keeps_recent && has_memo) {
        keep_memo(store, match, notice);
    }
    if (store->keeps_recent && (has_memo || (change.moves && is_worth_keeping(match)))) {
        struct text message = {""};
        const bool saved = write_and_count(store, match, &message);
        note_result(saved, match, &store->recent_due, &message, notice);
    }

    /* The first game is written at once. The next one leaves it in the file until a move. */
    store->is_other_game |= change.other_game;
    const bool is_only_memo = has_memo && store->is_other_game && match_turns(match) == 0 &&
                              match_result(match) == TTT_PLAYING;
    if (store->named.path != NULL && ((change.moves && !is_only_memo) || store->named.stamp == 0)) {
        struct text message = {""};
        const bool saved = named_save_write(&store->named, match, store->is_other_game, &message);
        note_result(saved, match, &store->named_due, &message, notice);
        store->is_other_game &= !saved;
    }
}

static void print_unsaved(const struct match *match, const char *cause, FILE *errors)
{
    fprintf(errors, "tictactoe: %s\nTo keep the game, copy this into a file for --load:\n", cause);
    save_format_write(match, errors);
}

static bool retry_recent(struct store *store, struct match *due, FILE *errors)
{
    struct text error = {""};
    const bool saved = due->game == NULL || write_and_count(store, due, &error);
    if (!saved) {
        print_unsaved(due, error.at, errors);
    }
    match_release(due);
    return saved;
}

static bool retry_named(struct store *store, FILE *errors)
{
    struct match *due = &store->named_due;
    struct text message = {""};
    const bool saved =
        due->game == NULL || named_save_write(&store->named, due, store->is_other_game, &message);
    if (!saved) {
        print_unsaved(due,
                      text_format("the last save failed, so %s is out of date: %s",
                                  text_printable(store->named.path).at, message.at)
                          .at,
                      errors);
    } else if (message.at[0] != '\0') {
        fprintf(errors, "tictactoe: %s\n", message.at);
    }
    match_release(due);
    return saved;
}

static void retry_stats(struct matches *due, FILE *errors)
{
    struct text error = {""};
    for (size_t i = 0; i < due->count; i++) {
        stats_add(&due->at[i], &error);
        match_release(&due->at[i]);
    }
    if (error.at[0] != '\0') {
        fprintf(errors, "tictactoe: the record is out of date: %s\n", error.at);
    }
}

bool store_close(struct store *store, FILE *errors)
{
    struct text error;
    if (store->is_memo_due && !memo_file_write(store->last_memo, &error)) {
        fprintf(errors, "tictactoe: Resume will not find your friend: %s\n", error.at);
    }
    bool saved = retry_named(store, errors);
    for (size_t i = 0; i < store->left_due.count; i++) {
        saved &= retry_recent(store, &store->left_due.at[i], errors);
    }
    saved &= retry_recent(store, &store->recent_due, errors);
    retry_stats(&store->stats_due, errors);
    free(store->left_due.at);
    free(store->stats_due.at);
    recent_let_go(&store->held);
    named_save_close(&store->named);
    *store = (struct store){0};
    return saved;
}
