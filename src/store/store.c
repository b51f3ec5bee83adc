/* Decides which change is worth writing where, and prints what could not be written. */
#include "store.h"

#include "held.h"
#include "old_files.h"
#include "recent.h"
#include "state_folder.h"
#include "stats.h"

void store_open(struct store *store, struct text *notice)
{
    char folder[PATH_MAX];
    store->archive.writer.is_apart = store->named_writer.is_apart = true;
    store->keeps_recent = state_folder_path("", folder);
    if (!store->keeps_recent) {
        *notice = text_format("cannot save automatically: set HOME or XDG_STATE_HOME");
        return;
    }
    old_files_import(&store->archive.writing, notice);
}

/*
 * A slip in the menu makes the computer open, and that alone is no game to keep. A take-back with a
 * friend, or a cleared analysis board, can leave no move at all, and must still replace its row.
 */
static bool is_worth_keeping(const struct match *match)
{
    if (match->is_analysis && (match_turns(match) > 0 || match->identity.version != 0)) {
        return true;
    }
    return match_has_persons_move(match) || match->undone_count > 0 || match->setup_key != 0 ||
           match->by_resignation != TTT_PLAYING || match_is_with_friend(match);
}

static void save_recent(struct store *store, struct match *match, bool has_memo)
{
    if (stats_counts(match) && !recent_has_ending(&store->archive, match)) {
        store->advice = stats_advice(&store->archive, match);
    }
    recent_write(&store->archive, match, has_memo ? store->memo.at : "");
    if (match_is_with_friend(match)) {
        held_take(match->identity.id);
    }
}

/* A write that failed gives way to the next. Its `number` says whether it is of another game. */
static enum write_result write_named(void *context, struct write **writes, struct text *notice)
{
    struct store *store = context;
    while (*writes != NULL) {
        const struct write *write = *writes;
        struct text message = {""};
        const bool saved =
            named_save_write(&store->named, &write->match, write->number != 0, &message);
        if (message.at[0] != '\0' && (saved || store->named_failure.at[0] == '\0')) {
            *notice = message;
        }
        store->named_failure = saved ? (struct text){""} : message;
        if (!saved && write->next == NULL) {
            return WRITE_FAILED;
        }
        if (!saved) {
            write->next->number |= write->number;
        }
        write_drop(writes);
    }
    return WRITE_DONE;
}

/* The first game is written at once. The next one leaves it in the file until a move. */
static void save_named(struct store *store, const struct match *match, struct change change,
                       bool has_memo)
{
    store->is_other_game |= change.other_game;
    const bool is_only_memo = has_memo && store->is_other_game && match_turns(match) == 0 &&
                              match_result(match) == TTT_PLAYING;
    if (((change.moves && !is_only_memo) || !store->has_named_game) &&
        writer_add(&store->named_writer, write_named, store,
                   &(struct write){.match = *match, .number = store->is_other_game})) {
        store->has_named_game = true;
        store->is_other_game = false;
    }
}

void store_save(struct store *store, struct match *match, struct change change, struct text *notice)
{
    if (!match->is_analysis) {
        store->advice = (struct text){""};
    }
    if (!match->is_analysis && change.other_game) {
        held_let_go();
    }
    const bool has_memo = match_is_with_friend(match) && store->memo.at[0] != '\0';
    if (store->keeps_recent && (has_memo || (change.moves && is_worth_keeping(match)))) {
        save_recent(store, match, has_memo);
    }
    if (store->named.path != NULL && !change.skips_named_save) {
        save_named(store, match, change, has_memo);
    }
    store_take_notice(store, notice);
}

void store_settle(struct store *store)
{
    writer_settle(&store->archive.writer);
    writer_settle(&store->named_writer);
}

void store_take_notice(struct store *store, struct text *notice)
{
    archive_take_notice(&store->archive, notice);
    writer_take_notice(&store->named_writer, notice);
}

void store_watch(const struct store *store, struct watch_list *list)
{
    writer_watch(&store->archive.writer, list);
    writer_watch(&store->named_writer, list);
}

static void print_unsaved(const struct match *match, const char *cause, FILE *errors)
{
    fprintf(errors, "tictactoe: %s\nTo keep the game, copy this into a file for --load:\n", cause);
    save_format_write(match, errors);
}

static void print_notice(struct text notice, FILE *errors)
{
    if (notice.at[0] != '\0') {
        fprintf(errors, "tictactoe: %s\n", notice.at);
    }
}

static bool close_named(struct store *store, FILE *errors)
{
    struct writer *writer = &store->named_writer;
    writer_stop(writer);
    named_save_close(&store->named);
    if (writer->due == NULL) {
        print_notice(writer->notice, errors);
        return true;
    }
    print_unsaved(&writer->due->match,
                  text_format("the last save failed, so %s is out of date: %s",
                              text_printable(store->named.path).at, store->named_failure.at)
                      .at,
                  errors);
    write_drop(&writer->due);
    return false;
}

static bool close_archive(struct archive *archive, FILE *errors)
{
    struct text notice = {""};
    bool has_all_games = true;
    archive_close(archive);
    archive_take_notice(archive, &notice);
    for (struct write **due = &archive->writer.due; *due != NULL; write_drop(due)) {
        const struct match *match = &(*due)->match;
        if (recent_is_game(*due) && (match_turns(match) > 0 || match_is_resumable(match))) {
            print_unsaved(match, archive->failure.at, errors);
            has_all_games = false;
        }
    }
    if (has_all_games) {
        print_notice(notice, errors);
    }
    return has_all_games;
}

bool store_close(struct store *store, FILE *errors)
{
    const bool has_named = close_named(store, errors);
    const bool has_recent = close_archive(&store->archive, errors);
    held_let_go();
    *store = (struct store){0};
    return has_named && has_recent;
}
