/* The file that --save names. A game in it that a write does not continue is kept as FILE~. */
#ifndef NAMED_SAVE_H
#define NAMED_SAVE_H

#include "save_file.h"

struct named_save {
    const char *path;
    uint64_t stamp; /* of our last write; 0 before the first */

    /* The file's game before any undo, for as long as the writes continue it. */
    struct save_file furthest;
    bool is_precious;  /* false while it is only our own game in progress, which undo may change */
    bool is_inherited; /* from before this run, or from another program */
    bool backup_is_inherited; /* FILE~ holds such a game, so later ones go to FILE~2 */
};

/* Finds out at the start whether the path is usable. */
bool named_save_open(struct named_save *save, const char *path, struct text *error);
void named_save_close(struct named_save *save);

/* `message` gets the error, or after a success perhaps the news of a backup. */
bool named_save_write(struct named_save *save, const struct match *match, bool is_other_game,
                      struct text *message);

#endif
