/* Plays the expert on a grid of boards and win lengths, and fails if it has slipped on any. */
#include "match.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 40, DRAWN_GAMES = 200, WORK = 40000, DRAWN_WORK = 500000 };

static struct score play(int side, int win_length, enum ttt_level player, enum ttt_level rival,
                         int games, uint64_t work)
{
    return match_play(
        (struct match){TTT_STANDARD, side, side, win_length, player, rival, games, work});
}

/* Against hard the expert must score half, and as much as strong within what chance explains. */
static bool holds_up(int side, int win_length)
{
    enum { CHANCE = 10 };
    const struct score expert = play(side, win_length, TTT_EXPERT, TTT_HARD, GAMES, WORK);
    const struct score strong = play(side, win_length, TTT_STRONG, TTT_HARD, GAMES, 0);
    printf("| %dx%d | %d | %d-%d-%d | %d-%d-%d |\n", side, side, win_length, expert.wins,
           expert.losses, expert.ties, strong.wins, strong.losses, strong.ties);
    fflush(stdout);
    return expert.wins >= expert.losses && score_percent(expert) + CHANCE >= score_percent(strong);
}

/* On a board that is a tie, no level may beat medium more often than the expert does. */
static bool presses_most(int side, int win_length)
{
    int wins[TTT_EXPERT + 1];
    printf("| %dx%d | %d |", side, side, win_length);
    for (enum ttt_level level = TTT_HARD; level <= TTT_EXPERT; level++) {
        wins[level] = play(side, win_length, level, TTT_MEDIUM, DRAWN_GAMES, DRAWN_WORK).wins;
        printf(" %d%% |", 100 * wins[level] / DRAWN_GAMES);
    }
    putchar('\n');
    return wins[TTT_EXPERT] > wins[TTT_STRONG] && wins[TTT_EXPERT] > wins[TTT_HARD];
}

int main(void)
{
    static const int sides[] = {9, 15, 19};
    bool met = true;
    puts("| Board | K | Expert against hard | Strong against hard |\n|---|---|---|---|");
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        for (int win_length = 4; win_length <= 7; win_length++) {
            met &= holds_up(sides[i], win_length);
        }
    }
    puts("\n| Board | K | Hard beats medium | Strong | Expert |\n|---|---|---|---|---|");
    met &= presses_most(5, 4);
    met &= presses_most(7, 5);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
