/* Decides which change is worth writing where, and holds on to what could not be written. */
#include "store.h"

#include "recent.h"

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

static void leave_game(struct store *store)
{
    struct match *more = realloc(store->left_due, (store->left_count + 1) * sizeof *more);
    if (more != NULL) {
        more[store->left_count++] = store->recent_due;
        store->left_due = more;
        store->recent_due = (struct match){0};
    }
}

void store_save(struct store *store, struct match *match, struct change change, struct text *notice)
{
    if (change.other_game && store->recent_due.game != NULL) {
        leave_game(store);
    }
    /* A slip in the menu makes the computer open, and that alone is no game to keep. */
    if (store->keeps_recent && change.moves &&
        (match_has_persons_move(match) || match->undone_count > 0)) {
        struct text error = {""};
        note_result(recent_write(match, &error), match, &store->recent_due, &error, notice);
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

static bool retry_recent(struct match *due, FILE *errors)
{
    struct text error;
    const bool saved = due->game == NULL || recent_write(due, &error);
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

bool store_close(struct store *store, FILE *errors)
{
    bool saved = retry_named(store, errors);
    for (size_t i = 0; i < store->left_count; i++) {
        saved &= retry_recent(&store->left_due[i], errors);
    }
    saved &= retry_recent(&store->recent_due, errors);
    free(store->left_due);
    named_save_close(&store->named);
    *store = (struct store){0};
    return saved;
}
