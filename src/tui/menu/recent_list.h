/* The list of recent games, while it is open. */
#ifndef RECENT_LIST_H
#define RECENT_LIST_H

#include "history.h"
#include "layout.h"

struct recent_list {
    struct recent_game *games; /* NULL while it is closed */
    int count;
    int selected;
};

/* False if memory ran out. */
bool recent_list_open(struct recent_list *list, struct app *app);
void recent_list_close(struct recent_list *list);

/* Closes the list, and hands over the selected game. There must be one. */
struct match recent_list_take(struct recent_list *list);

/* Where the rows go. The first of them shows the game with index `first`. */
struct rect recent_list_area(const struct recent_list *list, struct Point2D window, int *first);

/* "Today 14:05  Classic  ranked  You won", or without the time and the opponent if too wide. */
struct text recent_list_row(const struct recent_game *game, int width, time_t now);

/* What a narrow row leaves out. */
struct text recent_list_details(const struct recent_game *game, time_t now);

#endif
