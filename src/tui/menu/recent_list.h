/* The list of kept games, while it is open. It holds only those around the selected one. */
#ifndef RECENT_LIST_H
#define RECENT_LIST_H

#include "history.h"
#include "layout.h"

struct recent_list {
    struct recent_game *games; /* NULL while it is closed */
    int first_loaded;
    int loaded;
    int count; /* of the whole list */
    int selected;
    bool is_narrowed;
    struct settings only; /* the game to which it can be narrowed */
};

/* False if memory ran out. */
bool recent_list_open(struct recent_list *list, struct app *app, const struct settings *chosen);
void recent_list_close(struct recent_list *list);

/* Selects the game with that index, or the nearest. */
void recent_list_select(struct recent_list *list, struct app *app, int index);

/* Narrows the list to the chosen game, or widens it again. */
void recent_list_narrow(struct recent_list *list, struct app *app);

void recent_list_delete(struct recent_list *list, struct app *app);

/* Puts a later state of the selected game in its place, unless that is an ending, which stays. */
void recent_list_update(struct recent_list *list, const struct match *later);

/* The game with an index on the page of the selected one; NULL if there is none. */
const struct recent_game *recent_list_game(const struct recent_list *list, int index);

/* Closes the list, and hands over the selected game. There must be one. */
struct match recent_list_take(struct recent_list *list);

/* Where the rows go. The first of them shows the game with index `first`. */
struct rect recent_list_area(const struct recent_list *list, struct Point2D window, int *first);

/* "Today 14:05  Classic  ranked  You won", or without the time and the opponent if too wide. */
struct text recent_list_row(const struct recent_game *game, int width, time_t now);

/* What a narrow row leaves out. */
struct text recent_list_details(const struct recent_game *game, time_t now);

#endif
