/*
 * Reads the coach's reasons for Ultimate and misere as a learner would, and tries each claim on the
 * board by playing every move. It knows only the library's rules. Side one is X.
 */
#ifndef SENTENCES_H
#define SENTENCES_H

#include <tictactoe/game.h>

/* Whether the fault is true of `played` alone, and the remedy of `better`. False for unknown words.
 */
bool sentences_hold(struct ttt_game *game, int played, int better, const char *fault,
                    const char *remedy);

#endif
