/* The phrases that both front ends show. Scripts rely on parts of them, which the manual lists. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "match.h"

/* "You", "Computer", "Friend", "Player 1" or "Player 2". */
const char *message_player(const struct match *match, enum ttt_side side);

/* "the computer" or "your friend". */
const char *message_other(const struct match *match);

/* The level, "friend" or "two players". */
const char *message_opponent(const struct match *match);

/* "X to move.", and where, if the rules say. The game must not be over. */
struct text message_mover(const struct match *match);

/* The same, or how it ended, with no word of the players. */
struct text message_position(const struct match *match);

/* Whose turn it is, or how the game ended. */
struct text message_status(const struct match *match);

/* "X h8", for the move with that number, counted from 0. */
struct text message_move(const struct match *match, int turn, int box);

/* "O i7, X g7", for moves that would follow the position. */
struct text message_line(const struct match *match, const struct ttt_line *line);

/* After an undo or redo: "Took back X 8 and O 2." or "Put back X 8." Empty if nothing changed. */
struct text message_change(const struct match *match, int turns_before);

/* "X has won the top board (d1 to f3)." if the last move closed a small board, and empty otherwise.
 */
struct text message_closed_board(const struct match *match);

/* "Computer plays 5." or "Friend plays 5." Empty if the last move was made here. */
struct text message_reply(const struct match *match);

/* "You: 2, Computer: 1, Ties: 4" */
struct text message_score(const struct match *match);

/* "15x15" or "3x3 misere" */
struct text message_board(const struct settings *settings);

/* The same, with the win length unless it goes without saying: "15x15, 5 in a row" */
struct text message_game(const struct settings *settings);

struct text message_rules(const struct settings *settings);

/* A notice as a sentence, or nothing. The command line shows it after the program's name. */
struct text message_notice(const char *notice);

#endif
