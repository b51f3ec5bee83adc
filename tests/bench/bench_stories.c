/*
 * How many moves of shown wins have a role, and whether what is said of them is true.
 * Usage: GAME GAMES [all], as in "15 renju" 100. With "all", it prints every sentence.
 */
#include "story_check.h"
#include "text.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    int games = 0;
    if (argc < 3 || !text_to_int(argv[2], 1, 100000, &games)) {
        fputs("usage: bench_stories GAME GAMES [all]\n", stderr);
        return EXIT_FAILURE;
    }
    const struct story_tally tally = story_check(argv[1], games, argc > 3 ? stdout : NULL);
    printf("%s: %d wins, %d moves, %d with a role (%d only say where they send), %d false. The "
           "longest sentence has %d characters.\n",
           argv[1], tally.wins, tally.moves, tally.with_role, tally.only_sent, tally.false_claims,
           tally.longest);
    return tally.false_claims == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
