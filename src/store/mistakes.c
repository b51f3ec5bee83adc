/* Spaces the repeats as Leitner's boxes do. */
#include "mistakes.h"

#include "rows.h"

/* The wait on reaching each step. Step 0 lasts until the first attempt, which may follow a sight of
 * the answer, so no mistake is learnt there. */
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

static void write_position(struct database *database, const struct write *write,
                           const struct match *position)
{
    const struct value key = NUMBER(match_key(position));
    if (write->number == FROM_OWN_GAME) {
        database_run(database, "DELETE FROM mistakes WHERE key = ?", VALUES(key));
    } else if (database_run(database, "SELECT 1 FROM mistakes WHERE key = ?", VALUES(key)) != 0) {
        return;
    }
    rows_add_mistake(database, position, (struct schedule){.due_at = write->at});
    database_run(database, "UPDATE mistakes SET origin = ?, theme = ?, grade = ? WHERE key = ?",
                 VALUES(NUMBER(write->number), TEXT(write->text.at), NUMBER(write->grade), key));
}

/* From the last to the first, which is then the newest. */
static void write_positions(struct database *database, const struct write *write)
{
    struct match position = {0};
    for (int i = write->turns.length - 1; i >= 0; i--) {
        if (match_copy(&write->match, &position) != TTT_OK) {
            database_fail(database, SQLITE_NOMEM, sqlite3_errstr(SQLITE_NOMEM));
            break;
        }
        match_seek(&position, write->turns.boxes[i]);
        position.undone_count = 0;
        position.by_resignation = TTT_PLAYING;
        if (i < write->better.length && match_play(&position, write->better.boxes[i]) == TTT_OK) {
            match_seek(&position, write->turns.boxes[i]);
        }
        if (match_result(&position) == TTT_PLAYING) {
            write_position(database, write, &position);
        }
    }
    match_release(&position);
}

static void write_mistakes(struct database *database, const struct write *write)
{
    write_positions(database, write);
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

static const char *theme_of(struct puzzle_kind kind)
{
    return kind.theme != NULL ? kind.theme : "";
}

void mistakes_add_one(struct archive *archive, const struct match *game, int turn, int better,
                      enum origin origin, struct puzzle_kind kind, time_t now)
{
    archive_write(archive, &(struct write){.apply = write_positions,
                                           .match = *game,
                                           .at = now,
                                           .number = (int)origin,
                                           .grade = kind.grade,
                                           .turns = {1, {turn}},
                                           .better = {1, {better}},
                                           .text = text_format("%s", theme_of(kind))});
}

/* A date beyond the longest gap came from a wrong clock, and must not hide it for years. */
static time_t too_late(time_t now)
{
    return now + (time_t)(GAP_DAYS[LAST_STEP] + 1) * DAY;
}

int mistakes_count_due(struct archive *archive, const struct settings *settings, time_t now)
{
    const struct text game = rows_game_name(settings);
    const int64_t count = database_run(
        archive_read(archive),
        "SELECT count(*) FROM mistakes WHERE game = ? AND (due_at <= ? OR due_at > ?) "
        "AND (origin = ? OR step > 0)",
        VALUES(TEXT(game.at), NUMBER(now), NUMBER(too_late(now)), NUMBER(FROM_OWN_GAME)));
    archive_end_reading(archive);
    return (int)count;
}

bool mistakes_next(struct archive *archive, const struct settings *settings,
                   struct puzzle_kind filter, time_t now, struct mistake *mistake)
{
    const struct text game = rows_game_name(settings);
    struct database *database = archive_read(archive);
    sqlite3_stmt *query = database_query(
        database,
        "SELECT save, key, showings, origin, grade FROM mistakes WHERE game = ? "
        "AND (due_at <= ? OR due_at > ?) AND ? IN ('', theme) AND ? IN (0, grade) "
        "ORDER BY step > 0, CASE step WHEN 0 THEN -due_at ELSE due_at END, rowid DESC",
        VALUES(TEXT(game.at), NUMBER(now), NUMBER(too_late(now)), TEXT(theme_of(filter)),
               NUMBER(filter.grade)));
    struct match match = {0};
    while (match.game == NULL && database_next(database, query)) {
        if (rows_read_match(query, 0, &match)) {
            *mistake = (struct mistake){
                (uint64_t)sqlite3_column_int64(query, 1), sqlite3_column_int(query, 2),
                (enum origin)sqlite3_column_int(query, 3), sqlite3_column_int(query, 4), match};
        }
    }
    archive_end_reading(archive);
    return match.game != NULL;
}

static void write_attempt(struct database *database, const struct write *write)
{
    const enum attempt attempt = (enum attempt)write->number;
    sqlite3_stmt *query =
        database_query(database, "SELECT step, origin, due_at FROM mistakes WHERE key = ?",
                       VALUES(NUMBER(write->key)));
    if (!database_next(database, query)) {
        return;
    }
    int step = sqlite3_column_int(query, 0);
    const bool is_new_puzzle = step <= 0 && sqlite3_column_int(query, 1) != FROM_OWN_GAME;
    const int64_t due_at = sqlite3_column_int64(query, 2);
    const bool is_early = step > 0 && due_at > write->at && due_at <= too_late(write->at);
    if (attempt == ATTEMPT_CLEAN && is_early) {
        return;
    }
    if (attempt == ATTEMPT_UNFIT || (is_new_puzzle && attempt != ATTEMPT_FAILED) ||
        (attempt == ATTEMPT_CLEAN && step >= LAST_STEP)) {
        database_run(database, "DELETE FROM mistakes WHERE key = ?", VALUES(NUMBER(write->key)));
        return;
    }
    int days = 1;
    if (attempt == ATTEMPT_CLEAN) {
        step = step > 0 ? step + 1 : 1;
        days = GAP_DAYS[step];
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
