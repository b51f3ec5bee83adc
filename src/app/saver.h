/* Where the running game is saved: the file that the player named, and the recent games. */
#ifndef SAVER_H
#define SAVER_H

#include "app.h"
#include "named_save.h"

struct saver {
    struct named_save named; /* its path is NULL if there is none */
    bool keeps_recent;
    bool is_other_game; /* than the named file's */
    bool named_failing;
    bool recent_failing;
};

/* A save_hook for struct app. A file that keeps failing gives only one notice. */
void saver_save(void *saver, struct match *match, struct change change, struct text *notice);

#endif
