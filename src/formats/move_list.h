/* The moves of a record as words, gathered before it is known what game they are of. */
#ifndef MOVE_LIST_H
#define MOVE_LIST_H

#include "import_parts.h"

enum { MAX_WORD = 32 };

/* A game has no more moves than boxes, so the one after those is already refused. */
struct move_list {
    struct {
        char word[MAX_WORD];
        int line;
    } moves[BOARD_MAX_BOXES + 1];
    int count;
    struct position start;
    char winner;    /* as the record has it: 'X', 'O', '=' for a tie, or 0 */
    bool has_board; /* the record has set it */
    bool is_gomoku; /* by its form, wherever its moves lie */
    enum import_letters letters;
};

void move_list_add(struct move_list *list, const char *word, int line);

/* Settles the rules, board and lettering that the record leaves open, and plays the moves. */
bool move_list_open(struct source *source, const struct move_list *list);

#endif
