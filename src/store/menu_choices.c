#include "menu_choices.h"

#include "rows.h"

void menu_choices_read(struct archive *archive, struct preferences *preferences)
{
    struct database *database = archive_read(archive);
    sqlite3_stmt *query = database_query(database, "SELECT game, level, alternate FROM menu", NULL);
    if (database_next(database, query)) {
        const char *level = database_text(query, 1);
        struct preferences read = {preferences->settings, level[0] != '\0'};
        struct text error;
        read.settings.alternate = sqlite3_column_int(query, 2) != 0;
        if (rows_read_game_name(database_text(query, 0), &read.settings) &&
            (!read.level_is_picked || settings_read_level(level, &read.settings.level, &error))) {
            *preferences = read;
        }
    }
    archive_end_reading(archive);
}

static void write_choices(struct database *database, const struct write *write)
{
    rows_set_menu(database, &(struct preferences){write->match.settings, write->number != 0});
}

void menu_choices_write(struct archive *archive, const struct preferences *preferences)
{
    archive_write(archive, &(struct write){.apply = write_choices,
                                           .match.settings = preferences->settings,
                                           .number = preferences->level_is_picked});
}
