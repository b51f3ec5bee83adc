/* How people name a box: by its number from 1, or as in a spreadsheet, with a1 top left. */
#ifndef NOTATION_H
#define NOTATION_H

#include "board.h"
#include "text.h"

#define NOTATION_SEPARATORS " ,;\n"

/* The number on 3x3, and the coordinate on other boards. */
struct text notation_name(struct board board, int box);

/* Takes either form on any board. TTT_NO_BOX if the word names no box on this one. */
int notation_read(struct board board, const char *word);

/* What notation_read takes, such as "1 to 9 or a1 to c3". */
struct text notation_range(struct board board);

/*
 * Takes the first move, good or bad, off a tidied list such as "h8 i9", "h8,i9" or "h8i9". False
 * if none is left.
 */
bool notation_take_move(const char **moves, struct text *move);

/* Reads a move that the rules allow now. Otherwise gives TTT_NO_BOX, and the cause in `error`. */
int notation_read_move(const struct ttt_game *game, const char *word, struct text *error);

/* "the top left board (a1 to c3)", or "any open board" for a set of several. */
struct text notation_small_boards(const struct ttt_game *game, unsigned small_boards);

/* Why the rules refuse a box, as a clause: "the box is taken", "you must play in ...". */
struct text notation_refusal(const struct ttt_game *game, int box);

#endif
