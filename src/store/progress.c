#include "progress.h"

#include "rows.h"

#include <stdio.h>
#include <string.h>

static void read_lessons(struct database *database, const char *game, struct progress *progress)
{
    sqlite3_stmt *query = database_query(
        database, "SELECT name FROM lessons WHERE game = ? ORDER BY rowid", VALUES(TEXT(game)));
    while (progress->lesson_count < PROGRESS_LESSONS && database_next(database, query)) {
        snprintf(progress->lessons[progress->lesson_count++], PROGRESS_NAME_SIZE, "%s",
                 database_text(query, 0));
    }
}

static void read_grades(struct database *database, const char *game, struct progress *progress)
{
    const int64_t count =
        database_run(database, "SELECT count(*) FROM grades WHERE game = ?", VALUES(TEXT(game)));
    const int64_t points = count < PROGRESS_POINTS ? count : PROGRESS_POINTS;
    sqlite3_stmt *query = database_query(
        database, "SELECT tenths FROM grades WHERE game = ? ORDER BY number", VALUES(TEXT(game)));
    for (int64_t row = 0; database_next(database, query); row++) {
        if (row * (points - 1) >= (int64_t)progress->grade_count * (count - 1)) {
            progress->grades[progress->grade_count++] = sqlite3_column_int(query, 0);
        }
    }
}

static void read_themes(struct database *database, const char *game, struct progress *progress)
{
    sqlite3_stmt *query =
        database_query(database,
                       "SELECT theme, count(*), sum(outcome = 'solved') FROM attempts "
                       "WHERE game = ? AND outcome != 'skipped' AND theme != 'any' "
                       "GROUP BY theme ORDER BY theme",
                       VALUES(TEXT(game)));
    while (progress->theme_count < PROGRESS_THEMES && database_next(database, query)) {
        struct theme_tally *tally = &progress->themes[progress->theme_count++];
        snprintf(tally->name, sizeof tally->name, "%s", database_text(query, 0));
        tally->tried = sqlite3_column_int(query, 1);
        tally->solved = sqlite3_column_int(query, 2);
    }
}

void progress_read(struct archive *archive, const struct settings *settings, time_t now,
                   struct progress *progress)
{
    const struct text game = rows_game_name(settings);
    *progress = (struct progress){.due = mistakes_count_due(archive, settings, now)};
    struct database *database = archive_read(archive);
    read_lessons(database, game.at, progress);
    read_grades(database, game.at, progress);
    read_themes(database, game.at, progress);
    archive_end_reading(archive);
}

bool progress_has_lesson(const struct progress *progress, const char *name)
{
    for (size_t i = 0; i < progress->lesson_count; i++) {
        if (strcmp(progress->lessons[i], name) == 0) {
            return true;
        }
    }
    return false;
}

struct theme_tally progress_tally(const struct progress *progress, const char *theme)
{
    for (size_t i = 0; i < progress->theme_count; i++) {
        if (strcmp(progress->themes[i].name, theme) == 0) {
            return progress->themes[i];
        }
    }
    return (struct theme_tally){0};
}

static void write_lesson(struct database *database, const struct write *write)
{
    const struct text game = rows_game_name(&write->match.settings);
    database_run(database, "INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)",
                 VALUES(TEXT(game.at), TEXT(write->text.at), NUMBER(write->at)));
}

void progress_note_lesson(struct archive *archive, const struct settings *settings,
                          const char *name)
{
    archive_write(archive, &(struct write){.apply = write_lesson,
                                           .match.settings = *settings,
                                           .at = time(NULL),
                                           .text = text_format("%s", name)});
}

static void write_attempt(struct database *database, const struct write *write)
{
    static const char *const outcomes[] = {
        [ATTEMPT_CLEAN] = "solved", [ATTEMPT_FAILED] = "failed", [ATTEMPT_SKIPPED] = "skipped"};
    const struct text game = rows_game_name(&write->match.settings);
    database_run(database, "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?)",
                 VALUES(NUMBER(write->key), TEXT(game.at), TEXT(write->text.at),
                        NUMBER(write->grade), TEXT(outcomes[write->number]), NUMBER(write->at)));
}

void progress_note_attempt(struct archive *archive, const struct settings *settings,
                           const char *theme, int grade, enum attempt attempt)
{
    uint64_t id = 0;
    sqlite3_randomness(sizeof id, &id);
    archive_write(archive, &(struct write){.apply = write_attempt,
                                           .match.settings = *settings,
                                           .at = time(NULL),
                                           .key = id,
                                           .number = (int)attempt,
                                           .grade = grade,
                                           .text = text_format("%s", theme)});
}
