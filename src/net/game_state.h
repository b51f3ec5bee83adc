/* All that the host knows of the game, as one line. Each end is side one on its own board. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "friend.h"

enum { MAX_STATE_LINE = 2000 };

struct game_state {
    int number;
    struct match match;
    enum wish hosts_wish;
    enum wish guests_wish;
};

/* Writes a host's game, with the line feed. */
void game_state_write(const struct app *app, int number, char line[MAX_STATE_LINE + 1]);

/* Reads it for a guest, from after its first word. Only on success is there a match to release. */
bool game_state_read(char *line, struct game_state *state, struct text *error);

/* Cuts the next word off a line of the protocol; "" after the last. */
const char *take_word(char **line);

#endif
