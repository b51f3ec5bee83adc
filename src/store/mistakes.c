/* Spaces the repeats as Leitner's boxes do. */
#include "mistakes.h"

#include "rows.h"

/* The wait on reaching each step. A mistake is on step 0 until it is first failed. */
static const int GAP_DAYS[] = {0, 1, 3, 7, 21};

enum { LAST_STEP = COUNT_OF(GAP_DAYS) - 1, DAY = 24 * 60 * 60 };

bool mistakes_has_seen(struct archive *archive, const struct match *game)
{
    const int64_t found =
        database_run(archive_read(archive), "SELECT 1 FROM searched WHERE key = ?",
                     VALUES(NUMBER(match_key(game))));
    archive_end_reading(archive);
    return found != 0;
}

static void write_mistakes(struct database *database, const struct write *write)
{
    struct match position = {0};
    for (int i = 0; i < write->turns.length; i++) {
        if (match_copy(&write->match, &position) != TTT_OK) {
            database_fail(database, SQLITE_NOMEM, sqlite3_errstr(SQLITE_NOMEM));
            break;
        }
        match_seek(&position, write->turns.boxes[i]);
        position.undone_count = 0;
        if (i < write->better.length && match_play(&position, write->better.boxes[i]) == TTT_OK) {
            match_seek(&position, write->turns.boxes[i]);
        }
        if (match_result(&position) == TTT_PLAYING) {
            rows_add_mistake(database, &position, (struct schedule){.due_at = write->at});
        }
    }
    match_release(&position);
    rows_add_searched(database, match_key(&write->match));
}

void mistakes_add(struct archive *archive, const struct match *game, const struct ttt_line *turns,
                  const struct ttt_line *better, time_t now)
{
    archive_write(archive, &(struct write){.apply = write_mistakes,
                                           .match = *game,
                                           .at = now,
                                           .turns = *turns,
                                           .better = *better});
}

/* A date beyond the longest gap came from a wrong clock, and must not hide it for years. */
static time_t too_late(time_t now)
{
    return now + (time_t)(GAP_DAYS[LAST_STEP] + 1) * DAY;
}

int mistakes_count_due(struct archive *archive, const struct settings *settings, time_t now)
{
    const struct text game = rows_game_name(settings);
    const int64_t count =
        database_run(archive_read(archive),
                     "SELECT count(*) FROM mistakes WHERE game = ? AND (due_at <= ? OR due_at > ?)",
                     VALUES(TEXT(game.at), NUMBER(now), NUMBER(too_late(now))));
    archive_end_reading(archive);
    return (int)count;
}

bool mistakes_next(struct archive *archive, const struct settings *settings, time_t now,
                   struct mistake *mistake)
{
    const struct text game = rows_game_name(settings);
    struct database *database = archive_read(archive);
    sqlite3_stmt *query = database_query(database,
                                         "SELECT save, key, showings FROM mistakes WHERE game = ? "
                                         "AND (due_at <= ? OR due_at > ?) ORDER BY due_at, rowid",
                                         VALUES(TEXT(game.at), NUMBER(now), NUMBER(too_late(now))));
    struct match match = {0};
    while (match.game == NULL && database_next(database, query)) {
        if (rows_read_match(query, 0, &match)) {
            *mistake = (struct mistake){(uint64_t)sqlite3_column_int64(query, 1),
                                        sqlite3_column_int(query, 2), match};
        }
    }
    archive_end_reading(archive);
    return match.game != NULL;
}

static void write_attempt(struct database *database, const struct write *write)
{
    const enum attempt attempt = (enum attempt)write->number;
    int64_t step = database_run(database, "SELECT step FROM mistakes WHERE key = ?",
                                VALUES(NUMBER(write->key)));
    if (attempt == ATTEMPT_UNFIT ||
        (attempt == ATTEMPT_CLEAN && (step <= 0 || step >= LAST_STEP))) {
        database_run(database, "DELETE FROM mistakes WHERE key = ?", VALUES(NUMBER(write->key)));
        return;
    }
    int days = 1;
    if (attempt == ATTEMPT_CLEAN) {
        days = GAP_DAYS[++step];
    } else if (attempt == ATTEMPT_FAILED) {
        step = 1;
    }
    database_run(database,
                 "UPDATE mistakes SET step = ?, due_at = ?, showings = showings + 1 WHERE key = ?",
                 VALUES(NUMBER(step), NUMBER(write->at + (time_t)days * DAY), NUMBER(write->key)));
}

void mistakes_note(struct archive *archive, uint64_t id, enum attempt attempt, time_t now)
{
    archive_write(
        archive,
        &(struct write){.apply = write_attempt, .at = now, .key = id, .number = (int)attempt});
}
