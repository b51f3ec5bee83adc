/* Loads the recent games, and puts each into a row. */
#include "recent_list.h"

#include "bounds.h"
#include "games.h"
#include "messages.h"

#include <stdlib.h>

enum {
    WIDE_ROW = 62,
    FRAME_ROWS = 6, /* the title, a gap, two rows of text, and up to two of the footer */
};

bool recent_list_open(struct recent_list *list, struct app *app)
{
    *list = (struct recent_list){.games = calloc(MAX_RECENT_GAMES, sizeof *list->games)};
    list->count = list->games != NULL ? (int)history_games(app, list->games) : 0;
    return list->games != NULL;
}

void recent_list_close(struct recent_list *list)
{
    for (int i = 0; i < list->count; i++) {
        match_release(&list->games[i].match);
    }
    free(list->games);
    *list = (struct recent_list){0};
}

struct match recent_list_take(struct recent_list *list)
{
    const struct match match = list->games[list->selected].match;
    list->games[list->selected].match.game = NULL;
    recent_list_close(list);
    return match;
}

/* It turns by whole pages, so a row stays under the mouse. */
struct rect recent_list_area(const struct recent_list *list, struct Point2D window, int *first)
{
    const int width = window.x >= WIDE_ROW ? WIDE_ROW : MIN_COLUMNS;
    const int page = clamp(list->count, 1, window.y - FRAME_ROWS);
    *first = list->selected - list->selected % page;
    return (struct rect){(window.x - width) / 2, (window.y - FRAME_ROWS - page) / 2 + 2, width,
                         min(page, list->count - *first)};
}

static struct text when(time_t played_at, time_t now)
{
    struct tm then = {0};
    struct tm today = {0};
    localtime_r(&played_at, &then);
    localtime_r(&now, &today);
    struct text text = {""};
    if (then.tm_year != today.tm_year) {
        strftime(text.at, sizeof text.at, "%d %b %Y", &then);
    } else if (then.tm_yday != today.tm_yday) {
        strftime(text.at, sizeof text.at, "%d %b %H:%M", &then);
    } else {
        strftime(text.at, sizeof text.at, "Today %H:%M", &then);
    }
    return text;
}

static struct text state_of(const struct match *match)
{
    const enum ttt_result result = match_result(match);
    const int turns = match_turns(match);
    if (result == TTT_PLAYING) {
        return text_format("%d move%s", turns, turns == 1 ? "" : "s");
    }
    return result == TTT_TIE ? text_format("Tie")
                             : text_format("%s won", message_player(match, winner_in(result)));
}

struct text recent_list_row(const struct recent_game *game, int width, time_t now)
{
    const struct settings *settings = &game->match.settings;
    if (width < WIDE_ROW) {
        return text_format("%-14s %s", games_name(settings).at, state_of(&game->match).at);
    }
    return text_format("%-14s %-15s %-13s %s", when(game->played_at, now).at,
                       games_name(settings).at, message_opponent(&game->match),
                       state_of(&game->match).at);
}

struct text recent_list_details(const struct recent_game *game, time_t now)
{
    const struct match *match = &game->match;
    const bool leaves_friend = match_is_stored_with_friend(match) && match_is_resumable(match);
    return text_format("%s; %s; %s.%s", when(game->played_at, now).at,
                       message_game(&match->settings).at, message_opponent(match),
                       leaves_friend ? " Enter plays on at this keyboard." : "");
}
