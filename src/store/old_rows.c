/* Decides whether what comes in adds to what came in before, or is a later state of it. */
#include "old_rows.h"

static bool replaces(const struct game_row *later, const struct match *earlier)
{
    if (match_result(earlier) != TTT_PLAYING) {
        return match_key(earlier) == match_key(later->match);
    }
    const bool may_be_taken_back = (later->id & ID_OF_FRIEND) != 0;
    return may_be_taken_back || match_continues(later->match, earlier);
}

void old_rows_add_game(struct database *database, struct game_row row)
{
    sqlite3_stmt *query = database_query(
        database, "SELECT version, save FROM games WHERE id = ? AND version IN imported",
        VALUES(NUMBER(row.id)));
    struct match earlier = {0};
    while (database_next(database, query)) {
        if (rows_read_match(query, 1, &earlier) && replaces(&row, &earlier)) {
            database_run(database, "DELETE FROM games WHERE version = ?",
                         VALUES(NUMBER(sqlite3_column_int64(query, 0))));
        }
    }
    match_release(&earlier);
    rows_add_game(database, row);
}

static void add_totals(struct database *database, const struct old_line *line)
{
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        rows_add_total(database, &line->settings, result, false, line->unaided[result]);
        rows_add_total(database, &line->settings, result, true, line->aided[result]);
    }
    rows_set_run(database, &line->settings, line->run);
}

/* Of two schedules for one position, the one that has been practised more holds. */
static void add_mistake(struct database *database, const struct old_line *line)
{
    database_run(database, "DELETE FROM mistakes WHERE key = ? AND showings < ?",
                 VALUES(NUMBER(match_key(&line->position)), NUMBER(line->showings)));
    rows_add_mistake(database, &line->position,
                     (struct schedule){line->step, line->showings, line->due});
}

void old_rows_add_line(const struct old_line *line, void *context)
{
    const struct old_ledger *ledger = context;
    struct database *database = ledger->database;
    switch (line->kind) {
    case OLD_TOTALS:
        add_totals(database, line);
        break;
    case OLD_GRADE:
        rows_add_grade(database, &line->settings, line->tenths, ledger->written_at);
        break;
    case OLD_MISTAKE:
        add_mistake(database, line);
        break;
    case OLD_SEEN:
        rows_add_searched(database, line->key);
        break;
    case OLD_INVITATION:
        rows_set_invitation(database, line->key, line->memo);
        break;
    case OLD_MENU:
        rows_set_menu(database, &(struct preferences){line->settings, line->level_is_picked});
        break;
    }
}

int64_t old_rows_last_total(struct database *database)
{
    return database_run(database, "SELECT max(rowid) FROM totals", NULL);
}

/*
 * Once record.txt has moved, release 1.2 counts from nothing, and the two files add up. But if it
 * never moved, or was put back, the next one holds its counts too. Then no count has fallen, and
 * either its name in old/ is still free or the games of that time are there again.
 */
void old_rows_end_record(struct database *database, int64_t after, const char *aside,
                         bool has_known_game)
{
    database_run(database,
                 "CREATE TABLE IF NOT EXISTS imported_record (only INTEGER PRIMARY KEY, "
                 "aside TEXT NOT NULL, first_total INTEGER NOT NULL, last_total INTEGER NOT NULL)",
                 NULL);
    database_run(database,
                 "WITH earlier AS (SELECT totals.rowid FROM totals, imported_record "
                 "  WHERE (aside = ?1 OR ?3) AND totals.rowid BETWEEN first_total AND last_total) "
                 "DELETE FROM totals WHERE rowid IN earlier AND NOT EXISTS ("
                 "  SELECT 1 FROM totals WHERE rowid IN earlier OR rowid > ?2 "
                 "  GROUP BY game, level, result, is_aided "
                 "  HAVING sum(CASE WHEN rowid > ?2 THEN count ELSE -count END) < 0)",
                 VALUES(TEXT(aside), NUMBER(after), NUMBER(has_known_game)));
    database_run(database, "REPLACE INTO imported_record VALUES (1, ?, ?, ?)",
                 VALUES(TEXT(aside), NUMBER(after + 1), NUMBER(old_rows_last_total(database))));
}
