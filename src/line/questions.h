/* Line mode's questions, and a step of each mode beside play. */
#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "dialogue.h"

/* Asks until there is an answer. False if the player has left, or the game has changed. */
bool questions_ask(struct dialogue *dialogue, const char *question, const char *expected);

/* Obeys a word, or plays a box. An answer that is neither goes to `other`, or else is refused. */
void questions_ask_for_move(struct dialogue *dialogue, struct text status,
                            bool (*other)(struct dialogue *dialogue));

void line_practice_step(struct dialogue *dialogue);
void line_analysis_step(struct dialogue *dialogue);

#endif
