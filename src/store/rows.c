#include "rows.h"

#include "save_format.h"

#include <stdlib.h>
#include <string.h>

struct text rows_game_name(const struct settings *settings)
{
    const struct board board = settings->board;
    return text_format("%s %dx%d %d", ttt_rules_name(settings->rules), board.width, board.height,
                       board.win_length);
}

bool rows_read_game_name(const char *name, struct settings *settings)
{
    struct {
        char rules[16], size[16], win[16];
    } words;
    struct settings read = *settings;
    struct text error;
    const bool is_sound = sscanf(name, "%15s %15s %15s", words.rules, words.size, words.win) == 3 &&
                          settings_read_rules(words.rules, &read, &error) &&
                          settings_read_size(words.size, &read, &error) &&
                          settings_read_win_length(words.win, &read.board, &error) &&
                          settings_check(&read, &error);
    if (is_sound) {
        *settings = read;
    }
    return is_sound;
}

bool rows_read_match(sqlite3_stmt *query, int column, struct match *match)
{
    struct save_fault fault;
    const char *save = database_text(query, column);
    return save_format_read(save, strlen(save), match, &fault);
}

/* The caller frees it. */
static char *save_of(struct database *database, const struct match *match)
{
    char *save = NULL;
    size_t length = 0;
    FILE *memory = open_memstream(&save, &length);
    if (memory != NULL) {
        save_format_write(match, memory);
    }
    if (memory == NULL || fclose(memory) != 0) {
        database_fail(database, SQLITE_NOMEM, sqlite3_errstr(SQLITE_NOMEM));
    }
    return save;
}

static const char *stage_of(const struct match *match)
{
    if (match->is_analysis) {
        return "analysis";
    }
    if (match_result(match) != TTT_PLAYING) {
        return "finished";
    }
    return match_is_resumable(match) ? "unfinished" : "empty";
}

void rows_add_game(struct database *database, struct game_row row)
{
    const struct match *match = row.match;
    const struct text game = rows_game_name(&match->settings);
    char *save = save_of(database, match);
    database_run(database,
                 "INSERT OR IGNORE INTO games (id, version, played_at, game, level, stage, result, "
                 "is_aided, is_counted, key, save) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 VALUES(NUMBER(row.id), NUMBER(row.version), NUMBER(row.played_at), TEXT(game.at),
                        TEXT(settings_level_name(match->settings.level)), TEXT(stage_of(match)),
                        NUMBER(match_result(match)), NUMBER(match->is_aided),
                        NUMBER(row.is_counted), NUMBER(match_key(match)), TEXT(save)));
    free(save);
}

void rows_set_invitation(struct database *database, uint64_t id, const char *memo)
{
    database_run(database, "REPLACE INTO invitations VALUES (?, ?)",
                 VALUES(NUMBER(id), TEXT(memo)));
}

void rows_add_total(struct database *database, const struct settings *settings,
                    enum ttt_result result, bool is_aided, int count)
{
    const struct text game = rows_game_name(settings);
    database_run(database, "INSERT INTO totals VALUES (?, ?, ?, ?, ?)",
                 VALUES(TEXT(game.at), TEXT(settings_level_name(settings->level)), NUMBER(result),
                        NUMBER(is_aided), NUMBER(count)));
}

void rows_set_run(struct database *database, const struct settings *settings, int run)
{
    const struct text game = rows_game_name(settings);
    database_run(database, "REPLACE INTO runs VALUES (?, ?, ?)",
                 VALUES(TEXT(game.at), TEXT(settings_level_name(settings->level)), NUMBER(run)));
}

void rows_add_grade(struct database *database, const struct settings *settings, int tenths,
                    time_t set_at)
{
    const struct text game = rows_game_name(settings);
    database_run(database, "INSERT INTO grades (game, tenths, set_at) VALUES (?, ?, ?)",
                 VALUES(TEXT(game.at), NUMBER(tenths), NUMBER(set_at)));
}

void rows_add_mistake(struct database *database, const struct match *position,
                      struct schedule schedule)
{
    struct match bare = {.settings = position->settings, .game = position->game};
    bare.settings.seats[1] = SEAT_PERSON;
    bare.settings.alternate = false;
    const struct text game = rows_game_name(&bare.settings);
    const uint64_t key = match_key(&bare);
    if (position->undone_count == 1) {
        bare.undone[bare.undone_count++] = position->undone[0];
    }
    char *save = save_of(database, &bare);
    database_run(database,
                 "INSERT OR IGNORE INTO mistakes (key, game, step, showings, due_at, save) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 VALUES(NUMBER(key), TEXT(game.at), NUMBER(schedule.step),
                        NUMBER(schedule.showings), NUMBER(schedule.due_at), TEXT(save)));
    free(save);
}

void rows_add_searched(struct database *database, uint64_t key)
{
    database_run(database, "INSERT OR IGNORE INTO searched VALUES (?)", VALUES(NUMBER(key)));
}

void rows_set_menu(struct database *database, const struct preferences *preferences)
{
    const struct settings *settings = &preferences->settings;
    const struct text game = rows_game_name(settings);
    const char *level = preferences->level_is_picked ? settings_level_name(settings->level) : "";
    database_run(database, "REPLACE INTO menu VALUES (1, ?, ?, ?)",
                 VALUES(TEXT(game.at), TEXT(level), NUMBER(settings->alternate)));
}
