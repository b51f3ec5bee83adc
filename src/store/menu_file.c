/* Keeps the menu's choices as five lines of text. */
#include "menu_file.h"

#include "state_folder.h"
#include "whole_file.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char FILE_NAME[] = "menu.txt";
static const char NO_LEVEL[] = "usual";

void menu_file_load(struct preferences *preferences)
{
    char path[PATH_MAX];
    struct stat found;
    struct text text;
    size_t length = 0;
    struct {
        char rules[16], board[16], win[16], level[16], alternate[16];
    } words;
    if (!state_folder_path(FILE_NAME, path) || stat(path, &found) != 0 || !S_ISREG(found.st_mode) ||
        whole_file_read(path, text.at, sizeof text.at, &length) != 0 ||
        sscanf(text.at, "rules: %15s board: %15s win: %15s level: %15s alternate: %15s",
               words.rules, words.board, words.win, words.level, words.alternate) != 5) {
        return;
    }
    struct preferences read = {preferences->settings, !text_equals(words.level, NO_LEVEL)};
    struct settings *settings = &read.settings;
    struct text error;
    settings->alternate = text_equals(words.alternate, "yes");
    if (settings_read_rules(words.rules, settings, &error) &&
        settings_read_size(words.board, settings, &error) &&
        settings_read_win_length(words.win, &settings->board, &error) &&
        settings_check(settings, &error) &&
        (!read.level_is_picked || settings_read_level(words.level, &settings->level, &error))) {
        *preferences = read;
    }
}

void menu_file_write(const struct preferences *preferences)
{
    const struct settings *settings = &preferences->settings;
    const struct board board = settings->board;
    const struct text text =
        text_format("rules: %s\nboard: %dx%d\nwin: %d\nlevel: %s\nalternate: %s\n",
                    ttt_rules_name(settings->rules), board.width, board.height, board.win_length,
                    preferences->level_is_picked ? settings_level_name(settings->level) : NO_LEVEL,
                    settings->alternate ? "yes" : "no");
    char path[PATH_MAX];
    if (state_folder_path(FILE_NAME, path)) {
        state_folder_make_for(path);
        whole_file_replace(path, text.at, strlen(text.at));
    }
}
