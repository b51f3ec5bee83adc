/* Line mode while a friend is linked: it listens to the link and to its input at once. */
#ifndef LINE_FRIEND_H
#define LINE_FRIEND_H

#include "dialogue.h"

/* Call it before anything is read. */
void line_friend_begin(struct dialogue *dialogue);

/* Reads the next answer, with or without a link. A game that the host has left ends the input. A
 * change to the game from the other side gives an empty answer, and makes the board due. */
enum line_status line_friend_read(struct dialogue *dialogue);

/*
 * Waits for news, or for a line behind those held that may not have to wait for the player's turn.
 * That line is then the answer, but stays in the input. LINE_NOT_YET after news.
 */
enum line_status line_friend_wait(struct dialogue *dialogue);

/* A watcher, whose context is the dialogue, that keeps the link alive during a search. */
enum ttt_signal line_friend_attend(void *dialogue);

/* Whether nothing more can come of the game, and there is no finished one to look at. */
bool line_friend_is_gone(const struct dialogue *dialogue);

#endif
