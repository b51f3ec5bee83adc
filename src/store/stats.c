#include "stats.h"

#include "rows.h"

#include <stdlib.h>

enum { RUN_FOR_ADVICE = 3 };

static int capped(int64_t count)
{
    return count < MAX_SCORE ? (int)count : MAX_SCORE;
}

static int compare_games(const struct settings *a, const struct settings *b)
{
    const int differences[] = {(int)a->rules - (int)b->rules, a->board.width - b->board.width,
                               a->board.height - b->board.height,
                               a->board.win_length - b->board.win_length,
                               (int)a->level - (int)b->level};
    size_t i = 0;
    while (i + 1 < COUNT_OF(differences) && differences[i] == 0) {
        i++;
    }
    return differences[i];
}

static int compare_rows(const void *a, const void *b)
{
    return compare_games(&((const struct stats_row *)a)->settings,
                         &((const struct stats_row *)b)->settings);
}

static int compare_grades(const void *a, const void *b)
{
    return compare_games(&((const struct stats_grade *)a)->settings,
                         &((const struct stats_grade *)b)->settings);
}

static int sign_of(int result)
{
    return (result == TTT_ONE_WINS) - (result == TTT_TWO_WINS);
}

/* Goes back through the games while they end alike. An aided one can end a run, but adds nothing.
 */
static int read_run(struct database *database, const struct settings *settings)
{
    const struct text game = rows_game_name(settings);
    const struct value values[] = {TEXT(game.at), TEXT(settings_level_name(settings->level))};
    sqlite3_stmt *query = database_query(database,
                                         "SELECT result, is_aided FROM games WHERE is_counted "
                                         "AND game = ? AND level = ? ORDER BY number DESC",
                                         values);
    int sign = 0;
    int run = 0;
    while (database_next(database, query)) {
        const int next = sign_of(sqlite3_column_int(query, 0));
        if (next == 0 || next == -sign) {
            return run;
        }
        sign = next;
        run += sqlite3_column_int(query, 1) == 0 ? sign : 0;
    }
    const int imported =
        (int)database_run(database, "SELECT run FROM runs WHERE game = ? AND level = ?", values);
    return imported * sign >= 0 ? run + imported : run;
}

static void read_rows(struct database *database, struct stats *stats)
{
    sqlite3_stmt *query = database_query(
        database,
        "SELECT game, level, sum(n * (result = ?1) * (NOT is_aided)), "
        "sum(n * (result = ?2) * (NOT is_aided)), sum(n * (result = ?3) * (NOT is_aided)), "
        "sum(n * (result = ?1) * is_aided), sum(n * (result = ?2) * is_aided), "
        "sum(n * (result = ?3) * is_aided) FROM ("
        "SELECT game, level, result, is_aided, count(*) AS n FROM games WHERE is_counted "
        "GROUP BY 1, 2, 3, 4 UNION ALL SELECT game, level, result, is_aided, count FROM totals) "
        "GROUP BY game, level",
        VALUES(NUMBER(TTT_ONE_WINS), NUMBER(TTT_TWO_WINS), NUMBER(TTT_TIE)));
    while (stats->count < MAX_STATS_ROWS && database_next(database, query)) {
        struct stats_row row = {.settings = settings_default()};
        struct text error;
        if (rows_read_game_name(database_text(query, 0), &row.settings) &&
            settings_read_level(database_text(query, 1), &row.settings.level, &error)) {
            for (int i = 0; i < 3; i++) {
                row.unaided[TTT_ONE_WINS + i] = capped(sqlite3_column_int64(query, 2 + i));
                row.aided[TTT_ONE_WINS + i] = capped(sqlite3_column_int64(query, 5 + i));
            }
            row.run = read_run(database, &row.settings);
            stats->rows[stats->count++] = row;
        }
    }
}

static void read_grades(struct database *database, struct stats *stats)
{
    sqlite3_stmt *query = database_query(database,
                                         "SELECT game, tenths FROM grades WHERE number IN "
                                         "(SELECT max(number) FROM grades GROUP BY game)",
                                         NULL);
    while (stats->grade_count < MAX_STATS_ROWS && database_next(database, query)) {
        struct stats_grade grade = {settings_default(), sqlite3_column_int(query, 1)};
        if (rows_read_game_name(database_text(query, 0), &grade.settings)) {
            stats->grades[stats->grade_count++] = grade;
        }
    }
}

void stats_read(struct archive *archive, struct stats *stats)
{
    struct database *database = archive_read(archive);
    stats->count = stats->grade_count = 0;
    read_rows(database, stats);
    read_grades(database, stats);
    archive_end_reading(archive);
    qsort(stats->rows, stats->count, sizeof stats->rows[0], compare_rows);
    qsort(stats->grades, stats->grade_count, sizeof stats->grades[0], compare_grades);
}

bool stats_counts(const struct match *match)
{
    return match_result(match) != TTT_PLAYING && opponent_in(&match->settings) == SEAT_COMPUTER &&
           !match->is_set_up && !match->is_analysis;
}

struct text stats_advice(struct archive *archive, const struct match *match)
{
    const int sign = sign_of((int)match_result(match));
    const int next = (int)match->settings.level + sign;
    if (match->is_aided || sign == 0 || next < TTT_EASY || next > TTT_EXPERT) {
        return (struct text){""};
    }
    const int before = read_run(archive_glance(archive), &match->settings);
    archive_end_reading(archive);
    return before * sign + 1 == RUN_FOR_ADVICE
               ? text_format("Three %s in a row. Try %s next.", sign > 0 ? "wins" : "losses",
                             settings_level_name((enum ttt_level)next))
               : (struct text){""};
}

int stats_grade(struct archive *archive, const struct settings *settings)
{
    const struct text game = rows_game_name(settings);
    const int64_t tenths = database_run(
        archive_read(archive), "SELECT tenths FROM grades WHERE game = ? ORDER BY number DESC",
        VALUES(TEXT(game.at)));
    archive_end_reading(archive);
    return capped(tenths);
}

static void write_grade(struct database *database, const struct write *write)
{
    rows_add_grade(database, &write->match.settings, write->number, write->at);
}

void stats_set_grade(struct archive *archive, const struct settings *settings, int tenths)
{
    archive_write(archive, &(struct write){.apply = write_grade,
                                           .match.settings = *settings,
                                           .at = time(NULL),
                                           .number = tenths});
}
