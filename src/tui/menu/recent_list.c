/* Loads the recent games, and puts each into a row. */
#include "recent_list.h"

#include "bounds.h"
#include "games.h"
#include "messages.h"

#include <stdlib.h>

enum {
    WIDE_ROW = 62,
    FRAME_ROWS = 6, /* the title, a gap, two rows of text, and up to two of the footer */
    MAX_PAGE = 60,
    MAX_LOADED = 4 * MAX_PAGE
};

static void unload(struct recent_list *list)
{
    for (int i = 0; i < list->loaded; i++) {
        match_release(&list->games[i].match);
    }
    list->loaded = 0;
}

/* Counts afresh, as another program may have added to the list or deleted from it. */
static void load_around(struct recent_list *list, struct app *app, int index)
{
    const struct settings *only = list->is_narrowed ? &list->only : NULL;
    unload(list);
    list->count = (int)history_count(app, only);
    list->selected = clamp(index, 0, list->count - 1);
    list->first_loaded = max(list->selected - MAX_LOADED / 2, 0);
    list->loaded =
        (int)history_page(app, only, (size_t)list->first_loaded, MAX_LOADED, list->games);
}

bool recent_list_open(struct recent_list *list, struct app *app, const struct settings *chosen)
{
    *list = (struct recent_list){.games = calloc(MAX_LOADED, sizeof *list->games), .only = *chosen};
    if (list->games != NULL) {
        load_around(list, app, 0);
    }
    return list->games != NULL;
}

void recent_list_close(struct recent_list *list)
{
    unload(list);
    free(list->games);
    *list = (struct recent_list){0};
}

const struct recent_game *recent_list_game(const struct recent_list *list, int index)
{
    index -= list->first_loaded;
    return index >= 0 && index < list->loaded ? &list->games[index] : NULL;
}

void recent_list_select(struct recent_list *list, struct app *app, int index)
{
    list->selected = clamp(index, 0, list->count - 1);
    if (recent_list_game(list, max(list->selected - MAX_PAGE, 0)) == NULL ||
        recent_list_game(list, min(list->selected + MAX_PAGE, list->count - 1)) == NULL) {
        load_around(list, app, list->selected);
    }
}

void recent_list_narrow(struct recent_list *list, struct app *app)
{
    list->is_narrowed = !list->is_narrowed;
    load_around(list, app, 0);
}

void recent_list_delete(struct recent_list *list, struct app *app)
{
    history_delete(app, &recent_list_game(list, list->selected)->match);
    load_around(list, app, list->selected);
}

void recent_list_update(struct recent_list *list, const struct match *later)
{
    struct match *selected = &list->games[list->selected - list->first_loaded].match;
    const struct settings as_stored = selected->settings;
    if (match_result(selected) == TTT_PLAYING && match_copy(later, selected) == TTT_OK) {
        selected->settings = as_stored;
    }
}

struct match recent_list_take(struct recent_list *list)
{
    struct match *selected = &list->games[list->selected - list->first_loaded].match;
    const struct match match = *selected;
    selected->game = NULL;
    recent_list_close(list);
    return match;
}

/* It turns by whole pages, so a row stays under the mouse. */
struct rect recent_list_area(const struct recent_list *list, struct Point2D window, int *first)
{
    const int width = window.x >= WIDE_ROW ? WIDE_ROW : MIN_COLUMNS;
    const int page = clamp(list->count, 1, min(window.y - FRAME_ROWS, MAX_PAGE));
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

static const char *opponent_of(const struct match *match)
{
    return match->is_analysis ? "analysis" : message_opponent(match);
}

static struct text state_of(const struct match *match)
{
    const enum ttt_result result = match_result(match);
    const int turns = match_turns(match);
    if (result == TTT_PLAYING || match->is_analysis) {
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
                       games_name(settings).at, opponent_of(&game->match),
                       state_of(&game->match).at);
}

struct text recent_list_details(const struct recent_game *game, time_t now)
{
    const struct match *match = &game->match;
    const bool leaves_friend = match_is_stored_with_friend(match) && match_is_resumable(match);
    return text_format("%s; %s; %s.%s", when(game->played_at, now).at,
                       message_game(&match->settings).at, opponent_of(match),
                       leaves_friend ? " Enter plays on at this keyboard." : "");
}
