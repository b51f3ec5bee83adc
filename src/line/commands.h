/* The words that line mode takes at every prompt of a game. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "dialogue.h"

/* False if the answer is not one of them. */
bool commands_obey(struct dialogue *dialogue);

/* The rules, and the words and the names of shapes that apply to this game. */
void commands_print_help(const struct dialogue *dialogue, const struct settings *settings);

/* As notation_read, but "h 9" will do too. */
int commands_read_box(struct board board, const char *answer);

#endif
