/* Line mode's questions. */
#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "dialogue.h"

/* Asks until there is an answer. False if the player has left, or the game has changed. */
bool questions_ask(struct dialogue *dialogue, const char *question, const char *expected);

/* Obeys a word, plays a box, or opens a record. */
void questions_ask_for_move(struct dialogue *dialogue);

#endif
