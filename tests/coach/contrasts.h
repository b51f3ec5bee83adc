/* Asks the coach about the mistakes of seeded games in Ultimate and misere, and counts. */
#ifndef CONTRASTS_H
#define CONTRASTS_H

#include <stdbool.h>

/* Two rows of 80 columns, less the slack of wrapping and the words that lead in. */
enum { LONGEST_REASON = 155 };

struct contrasts {
    int mistakes;        /* proven to lower the outcome */
    int explained;       /* of those, given the refutation */
    int threats;         /* of those, by more than a free move or a count of safe boxes */
    int threats_unaided; /* the same without the refutation */
    int reasons;         /* with those for every other move, against a box picked by chance */
    int untrue;          /* or true of both boxes */
    int longest;
    double seconds, slowest;
};

/* `game` is as for settings_for. With `shows`, prints each mistake with its board. */
struct contrasts contrasts_count(const char *game, int games, bool shows);

#endif
