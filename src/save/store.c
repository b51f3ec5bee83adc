/* Decides which change is worth writing where, and holds on to what could not be written. */
#include "store.h"

#include "recent.h"
#include "record.h"

#include <stdlib.h>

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
    const bool saved = recent_write(match, &is_new_ending, message);
    if (is_new_ending) {
        struct match copy = {0};
        store->advice = record_add(match, message);
        if (message->at[0] != '\0' && match_copy(match, &copy) == TTT_OK) {
            put_off(&store->record_due, &copy);
        }
        match_release(&copy);
    }
    return saved;
}

void store_save(struct store *store, struct match *match, struct change change, struct text *notice)
{
    store->advice = (struct text){""};
    if (change.other_game && store->recent_due.game != NULL) {
        put_off(&store->left_due, &store->recent_due);
    }
    /* A slip in the menu makes the computer open, and that alone is no game to keep. */
    if (store->keeps_recent && change.moves &&
        (match_has_persons_move(match) || match->undone_count > 0 || match->setup_key != 0)) {
        struct text message = {""};
        const bool saved = write_and_count(store, match, &message);
        note_result(saved, match, &store->recent_due, &message, notice);
    }

    /* The first game is written at once. The next one leaves it in the file until a move. */
    store->is_other_game |= change.other_game;
    if (store->named.path != NULL && (change.moves || store->named.stamp == 0)) {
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

static void retry_record(struct matches *due, FILE *errors)
{
    struct text error = {""};
    for (size_t i = 0; i < due->count; i++) {
        record_add(&due->at[i], &error);
        match_release(&due->at[i]);
    }
    if (error.at[0] != '\0') {
        fprintf(errors, "tictactoe: the record is out of date: %s\n", error.at);
    }
}

bool store_close(struct store *store, FILE *errors)
{
    bool saved = retry_named(store, errors);
    for (size_t i = 0; i < store->left_due.count; i++) {
        saved &= retry_recent(store, &store->left_due.at[i], errors);
    }
    saved &= retry_recent(store, &store->recent_due, errors);
    retry_record(&store->record_due, errors);
    free(store->left_due.at);
    free(store->record_due.at);
    named_save_close(&store->named);
    *store = (struct store){0};
    return saved;
}
