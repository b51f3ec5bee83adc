/* Calibrates medium, hard and strong by matches, and fails if one misses its target. */
#include "match.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 400, EXPERT_GAMES = 200, SLOW_GAMES = 100, EXPERT_WORK = 80000 };

struct board {
    enum ttt_rules rules;
    int width;
    int height;
    int win_length;
};

static double slowest_reply;

static const char *name_of(enum ttt_level level)
{
    static const char *const names[] = {
        [CASUAL] = "casual",     [TTT_EASY] = "easy", [TTT_RANKED] = "ranked",
        [TTT_MEDIUM] = "medium", [TTT_HARD] = "hard", [TTT_STRONG] = "strong",
        [TTT_EXPERT] = "expert"};
    return names[level];
}

static struct score play(struct board board, enum ttt_level player, enum ttt_level rival, int games,
                         uint64_t work)
{
    const struct score score = match_play((struct match){
        board.rules, board.width, board.height, board.win_length, player, rival, games, work});
    slowest_reply = score.slowest_reply > slowest_reply ? score.slowest_reply : slowest_reply;
    printf("| %s %dx%d, K=%d | %s against %s | %d-%d-%d | %.0f%% | %d-%d |\n",
           ttt_rules_name(board.rules), board.width, board.height, board.win_length,
           name_of(player), name_of(rival), score.wins, score.losses, score.ties,
           score_percent(score), score.starter_wins,
           score.wins + score.losses - score.starter_wins);
    return score;
}

static bool meets(double percent, int least, int most)
{
    const bool met = least <= percent && percent <= most;
    if (!met) {
        printf("%.1f%% misses the target of %d%% to %d%%.\n", percent, least, most);
    }
    return met;
}

static bool meets_targets(void)
{
    const struct board five = {TTT_STANDARD, 15, 15, 5};
    const struct board classic = {TTT_STANDARD, 3, 3, 3};
    play(five, CASUAL, TTT_RANKED, GAMES, 0);
    play(five, CASUAL, TTT_EXPERT, GAMES, 0); /* which is stopped at its first callback */
    bool met = meets(score_percent(play(five, CASUAL, TTT_MEDIUM, GAMES, 0)), 35, 65);
    met &= meets(score_percent(play(five, CASUAL, TTT_HARD, GAMES, 0)), 5, 25);
    met &= meets(score_percent(play(five, TTT_HARD, TTT_MEDIUM, GAMES, 0)), 70, 100);
    met &=
        meets(score_percent(play(five, TTT_EXPERT, TTT_HARD, EXPERT_GAMES, EXPERT_WORK)), 70, 100);
    met &= meets(100.0 * play(classic, TTT_EXPERT, TTT_MEDIUM, GAMES, EXPERT_WORK).wins / GAMES, 30,
                 70);
    met &=
        meets(100.0 * play(classic, TTT_EXPERT, TTT_HARD, GAMES, EXPERT_WORK).wins / GAMES, 5, 25);
    met &=
        meets(100.0 * play(classic, TTT_EXPERT, TTT_STRONG, GAMES, EXPERT_WORK).wins / GAMES, 1, 5);
    return met;
}

static bool ultimate_meets_targets(void)
{
    const struct board board = {TTT_ULTIMATE, 9, 9, 3};
    play(board, CASUAL, TTT_RANKED, GAMES, 0);
    bool met = meets(score_percent(play(board, CASUAL, TTT_EASY, GAMES, 0)), 60, 100);
    met &= meets(score_percent(play(board, CASUAL, TTT_MEDIUM, GAMES, 0)), 20, 50);
    met &= meets(score_percent(play(board, TTT_MEDIUM, TTT_EASY, GAMES, 0)), 70, 100);
    met &= meets(score_percent(play(board, TTT_HARD, TTT_MEDIUM, GAMES, 0)), 70, 100);
    const struct score top = play(board, TTT_EXPERT, TTT_HARD, EXPERT_GAMES, EXPERT_WORK / 4);
    return meets(score_percent(top), 70, 100) && met;
}

/* Each step around strong is large, but the weaker side must keep a chance. */
static bool strong_meets_targets(struct board board, uint64_t expert_work)
{
    const struct score below = play(board, TTT_STRONG, TTT_HARD, EXPERT_GAMES, 0);
    const struct score above = play(board, TTT_EXPERT, TTT_STRONG, SLOW_GAMES, expert_work);
    const bool met = meets(score_percent(below), 70, 98);
    return meets(score_percent(above), 70, 98) && met;
}

static void play_ladders(void)
{
    static const struct board boards[] = {
        {TTT_STANDARD, 5, 5, 4}, {TTT_STANDARD, 7, 6, 4}, {TTT_STANDARD, 9, 9, 5},
        {TTT_MISERE, 3, 3, 3},   {TTT_MISERE, 4, 4, 3},   {TTT_MISERE, 4, 4, 4},
        {TTT_EXACT, 15, 15, 5},  {TTT_RENJU, 15, 15, 5},
    };
    for (size_t i = 0; i < sizeof boards / sizeof boards[0]; i++) {
        play(boards[i], TTT_MEDIUM, TTT_EASY, EXPERT_GAMES, 0);
        play(boards[i], TTT_HARD, TTT_MEDIUM, EXPERT_GAMES, 0);
        play(boards[i], TTT_STRONG, TTT_HARD, EXPERT_GAMES, 0);
        play(boards[i], TTT_EXPERT, TTT_STRONG, SLOW_GAMES, EXPERT_WORK / 4);
    }
}

static void time_largest_board(void)
{
    for (int length = 3; length <= 20; length++) {
        const struct score score =
            match_play((struct match){TTT_STANDARD, 20, 20, length, TTT_STRONG, TTT_HARD, 4, 0});
        slowest_reply = score.slowest_reply > slowest_reply ? score.slowest_reply : slowest_reply;
    }
}

int main(void)
{
    puts("| Board | Match | Wins-losses-ties | Score | Starter's wins-losses "
         "|\n|---|---|---|---|---|");
    bool met = meets_targets();
    met &= ultimate_meets_targets();
    met &= strong_meets_targets((struct board){TTT_STANDARD, 15, 15, 5}, EXPERT_WORK);
    met &= strong_meets_targets((struct board){TTT_ULTIMATE, 9, 9, 3}, EXPERT_WORK / 4);
    play_ladders();
    time_largest_board();
    printf("\nThe slowest reply of medium, hard or strong took %.0f ms.\n", slowest_reply * 1e3);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
