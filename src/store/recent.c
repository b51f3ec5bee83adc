/*
 * A save adds a row with a new version, and deletes the version that it carries on. So two programs
 * that resume the same row need not know of each other, and each keeps its own moves.
 */
#include "recent.h"

#include "held.h"
#include "rows.h"
#include "stats.h"

#include <unistd.h>

#define SELECT_GAMES "SELECT save, id, version, played_at, is_aided, stage = 'analysis' FROM games "
#define LISTED "WHERE stage != 'empty' AND (?1 = '' OR game = ?1) "
#define NEWEST_FIRST "ORDER BY played_at DESC, number DESC "

/* With a friend, before the first move. They are not listed. */
enum { MAX_EMPTY_GAMES = 10 };

/* A row that does not load, as after an edit by hand, is passed over. */
static bool next_game(struct archive *archive, sqlite3_stmt *query, struct recent_game *game)
{
    *game = (struct recent_game){0};
    while (database_next(&archive->reading, query)) {
        if (rows_read_match(query, 0, &game->match)) {
            game->match.identity = (struct identity){(uint64_t)sqlite3_column_int64(query, 1),
                                                     (uint64_t)sqlite3_column_int64(query, 2)};
            game->played_at = (time_t)sqlite3_column_int64(query, 3);
            game->match.is_aided = sqlite3_column_int(query, 4) != 0;
            game->match.is_analysis = sqlite3_column_int(query, 5) != 0;
            return true;
        }
        archive->notice = text_format("skipped a kept game that does not load");
    }
    return false;
}

static size_t read_games(struct archive *archive, const char *sql, const struct value values[],
                         size_t most, struct recent_game games[])
{
    sqlite3_stmt *query = database_query(archive_read(archive), sql, values);
    size_t count = 0;
    while (count < most && next_game(archive, query, &games[count])) {
        count++;
    }
    archive_end_reading(archive);
    return count;
}

static int64_t read_number(struct archive *archive, const char *sql, const struct value values[])
{
    const int64_t number = database_run(archive_read(archive), sql, values);
    archive_end_reading(archive);
    return number;
}

static struct text name_or_any(const struct settings *only)
{
    return only != NULL ? rows_game_name(only) : (struct text){""};
}

bool recent_has_games(struct archive *archive)
{
    return read_number(archive, "SELECT 1 FROM games WHERE stage != 'empty'", NULL) != 0;
}

size_t recent_count(struct archive *archive, const struct settings *only)
{
    const struct text game = name_or_any(only);
    return (size_t)read_number(archive, "SELECT count(*) FROM games " LISTED,
                               VALUES(TEXT(game.at)));
}

size_t recent_page(struct archive *archive, const struct settings *only, size_t first, size_t most,
                   struct recent_game games[])
{
    const struct text game = name_or_any(only);
    return read_games(archive, SELECT_GAMES LISTED NEWEST_FIRST "LIMIT ?2 OFFSET ?3",
                      VALUES(TEXT(game.at), NUMBER(most), NUMBER(first)), most, games);
}

void recent_visit(struct archive *archive, recent_visitor *visit, void *context)
{
    sqlite3_stmt *query =
        database_query(archive_read(archive), SELECT_GAMES LISTED NEWEST_FIRST, VALUES(TEXT("")));
    struct recent_game game;
    bool goes_on = true;
    while (goes_on && next_game(archive, query, &game)) {
        goes_on = visit(context, &game);
        match_release(&game.match);
    }
    archive_end_reading(archive);
}

size_t recent_find_unsearched(struct archive *archive, const struct settings *settings, size_t most,
                              struct recent_game games[])
{
    const struct text game = rows_game_name(settings);
    return read_games(archive,
                      SELECT_GAMES "WHERE stage = 'finished' AND game = ? AND key NOT IN searched "
                                   "AND save NOT GLOB '*setup-[xo]: *' " NEWEST_FIRST,
                      VALUES(TEXT(game.at)), most, games);
}

void recent_find_unfinished(struct archive *archive, struct match *newest)
{
    struct recent_game game;
    if (read_games(archive, SELECT_GAMES "WHERE stage = 'unfinished' " NEWEST_FIRST, NULL, 1,
                   &game) == 1) {
        *newest = game.match;
    }
}

static struct text memo_of(struct database *database, uint64_t id)
{
    sqlite3_stmt *query =
        database_query(database, "SELECT memo FROM invitations WHERE id = ?", VALUES(NUMBER(id)));
    return text_format("%s", database_next(database, query) ? database_text(query, 0) : "");
}

/*
 * The number of the newest game that the other role did not play: a host and a guest may share the
 * folder. It asks for listed and empty games apart, so that each can use its index.
 */
#define NEWEST_BESIDE(other_role)                                                                  \
    "(SELECT number FROM (SELECT * FROM (SELECT number, played_at FROM games "                     \
    "WHERE stage != 'empty' AND stage != 'analysis' AND NOT id & " other_role " " NEWEST_FIRST     \
    "LIMIT 1) UNION ALL SELECT number, played_at FROM games "                                      \
    "WHERE stage = 'empty' AND NOT id & " other_role ") " NEWEST_FIRST "LIMIT 1)"

void recent_find_resumable(struct archive *archive, struct match *newest, struct text *memo)
{
    /* clang-format off */
    static const char sql[] =
        "SELECT save, id, version, played_at, is_aided, 0, number FROM games "
        "WHERE stage = 'unfinished' UNION ALL "
        "SELECT save, id, version, played_at, is_aided, 0, number FROM games "
        "WHERE (number = " NEWEST_BESIDE("?2") " AND id & ?1) "
        "OR (number = " NEWEST_BESIDE("?1") " AND id & ?2) " NEWEST_FIRST;
    /* clang-format on */
    sqlite3_stmt *query =
        database_query(archive_read(archive), sql, VALUES(NUMBER(ID_OF_HOST), NUMBER(ID_OF_GUEST)));
    struct recent_game game;
    *memo = (struct text){""};
    while (next_game(archive, query, &game)) {
        const uint64_t id = game.match.identity.id;
        const bool has_friend = match_is_stored_with_friend(&game.match);
        const struct text found = has_friend ? memo_of(&archive->reading, id) : (struct text){""};
        if ((found.at[0] != '\0' || match_is_resumable(&game.match)) &&
            !(has_friend && held_elsewhere(id))) {
            *newest = game.match;
            *memo = found;
            break;
        }
        match_release(&game.match);
    }
    archive_end_reading(archive);
}

static uint64_t random_number(void)
{
    uint64_t number = 0;
    sqlite3_randomness(sizeof number, &number);
    return hash_number(number, (uint64_t)getpid()) | 1; /* a fork shares SQLite's seed */
}

uint64_t recent_id_for(const struct match *match)
{
    const uint64_t id =
        match->identity.id != 0 ? match->identity.id : random_number() & ~ID_OF_FRIEND;
    if (!match_is_with_friend(match)) {
        return id & ~ID_OF_FRIEND;
    }
    return (id & ID_OF_GUEST) != 0 ? id : id | ID_OF_HOST;
}

bool recent_has_ending(struct archive *archive, const struct match *match)
{
    const int64_t found = database_run(
        archive_glance(archive), "SELECT 1 FROM games WHERE id = ? AND key = ? AND result != ?",
        VALUES(NUMBER(match->identity.id), NUMBER(match_key(match)), NUMBER(TTT_PLAYING)));
    archive_end_reading(archive);
    return found != 0;
}

/* An ending that is reached again keeps its row, and so counts as it did the first time. */
static bool renew_ending(struct database *database, const struct write *write)
{
    const struct identity identity = write->match.identity;
    const uint64_t plain = identity.id & ~ID_OF_FRIEND;
    const int64_t number =
        database_run(database,
                     "SELECT number FROM games INDEXED BY games_by_id "
                     "WHERE id IN (?, ?, ?) AND key = ? AND stage = 'finished'",
                     VALUES(NUMBER(plain), NUMBER(plain | ID_OF_HOST), NUMBER(plain | ID_OF_GUEST),
                            NUMBER(match_key(&write->match))));
    database_run(
        database, "UPDATE games SET id = ?, version = ?, played_at = ? WHERE number = ?",
        VALUES(NUMBER(identity.id), NUMBER(identity.version), NUMBER(write->at), NUMBER(number)));
    return number != 0;
}

static void forget_lone_invitations(struct database *database)
{
    database_run(database,
                 "DELETE FROM invitations WHERE NOT EXISTS "
                 "(SELECT 1 FROM games WHERE games.id = invitations.id)",
                 NULL);
}

static void write_game(struct database *database, const struct write *write)
{
    const struct match *match = &write->match;
    const struct identity identity = match->identity;
    database_run(database,
                 "DELETE FROM games WHERE version = ? AND stage != 'finished' "
                 "AND (stage = 'analysis') = ?",
                 VALUES(NUMBER(write->key), NUMBER(match->is_analysis)));
    if ((identity.id & ID_OF_GUEST) != 0) { /* what the host tells overrules all that it knew */
        database_run(database, "DELETE FROM games WHERE id = ?", VALUES(NUMBER(identity.id)));
    }
    if (match->is_analysis || match_result(match) == TTT_PLAYING ||
        !renew_ending(database, write)) {
        rows_add_game(database, (struct game_row){match, identity.id, identity.version, write->at,
                                                  stats_counts(match)});
    }
    if (write->text.at[0] != '\0') {
        rows_set_invitation(database, identity.id, write->text.at);
    }
    if (match_is_with_friend(match) && match_turns(match) == 0) {
        database_run(database,
                     "DELETE FROM games WHERE number IN (SELECT number FROM games "
                     "WHERE stage = 'empty' " NEWEST_FIRST "LIMIT -1 OFFSET ?)",
                     VALUES(NUMBER(MAX_EMPTY_GAMES)));
        forget_lone_invitations(database);
    }
}

bool recent_is_game(const struct write *write)
{
    return write->apply == write_game;
}

void recent_write(struct archive *archive, struct match *match, const char *memo)
{
    const uint64_t replaced = match->identity.version;
    match->identity = (struct identity){recent_id_for(match), random_number()};
    archive_write(archive, &(struct write){.apply = write_game,
                                           .match = *match,
                                           .at = time(NULL),
                                           .key = replaced,
                                           .text = text_format("%s", memo)});
}

static void delete_game(struct database *database, const struct write *write)
{
    database_run(database, "DELETE FROM games WHERE version = ?", VALUES(NUMBER(write->key)));
    forget_lone_invitations(database);
}

void recent_delete(struct archive *archive, const struct match *game)
{
    archive_write(archive, &(struct write){.apply = delete_game, .key = game->identity.version});
}
