/*
 * Counts and checks the coach's reasons in Ultimate and misere. Naming a game, such as "4 misere",
 * shows each of its mistakes, with ? on the box played and ! on the better one. Usage: [GAMES]
 * [GAME]
 */
#include "contrasts.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    static const char *const games[] = {"9 ultimate", "3 misere", "4 misere"};
    int count = 200;
    if (argc > 1 && !text_to_int(argv[1], 1, 10000, &count)) {
        return 2;
    }
    puts("| Game | Proven mistakes | With a reason | With a threat | The same with no refutation "
         "| Untrue | Longest | Mean, worst |\n|---|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (argc > 2 && strcmp(games[i], argv[2]) != 0) {
            continue;
        }
        const struct contrasts tally = contrasts_count(games[i], count, argc > 2);
        printf("| %s | %d | %d | %d | %d | %d of %d | %d | %.2f ms, %.0f ms |\n", games[i],
               tally.mistakes, tally.explained, tally.threats, tally.threats_unaided, tally.untrue,
               tally.reasons, tally.longest, 1000 * tally.seconds / tally.reasons,
               1000 * tally.slowest);
        fflush(stdout);
    }
    return 0;
}
