/* Compares the chances of positions with how expert games go on, and fails if they are far apart.
 */
#include "testing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    GAMES = 250,
    WORK = 10000,    /* for each move, and for each rating */
    SEED = 20261225, /* fit nothing on these games */
    BANDS = 4,       /* around 20%, 40%, 60% and 80% */
    BAND_STEP = 20,
    NEAR = 5,
    TOLERANCE = 10,
    LARGE_SWING = 15
};

struct band {
    int positions;
    int games;
    int rated; /* sums, in percent */
    int scored;
};

struct tally {
    struct band bands[BANDS];
    /* From a position to the one after its best move, where neither side is far ahead: */
    int steps;
    int swing;
    int large_swings;
};

/*
 * Moves by chance: on 15x15 three to six, within three boxes of the centre. Ultimate needs 10 to 35
 * before one side is often well ahead.
 */
static struct ttt_game *opening(enum ttt_rules rules, uint64_t *seed)
{
    struct ttt_game *game = rules == TTT_ULTIMATE ? ultimate_after("") : game_after(15, 15, 5, "");
    int left = rules == TTT_ULTIMATE ? 10 + random_below(seed, 26) : 3 + random_below(seed, 4);
    while (left > 0 && ttt_game_winner(game) == TTT_PLAYING) {
        const int box = random_move(game, seed);
        if (rules == TTT_ULTIMATE || (abs(box / 15 - 7) <= 3 && abs(box % 15 - 7) <= 3)) {
            assert_int_equal(ttt_game_play(game, box), TTT_OK);
            left--;
        }
    }
    return game;
}

static void count_band(struct band *band, int middle, const int chances[], int first,
                       const struct ttt_game *game)
{
    const enum ttt_result result = ttt_game_winner(game);
    const int before = band->positions;
    for (int turn = first; turn < ttt_game_player(game)->numOfTurn; turn++) {
        if (abs(chances[turn] - middle) <= NEAR) {
            const bool mover_won = result == (turn % 2 == 0 ? TTT_ONE_WINS : TTT_TWO_WINS);
            band->positions++;
            band->rated += chances[turn];
            band->scored += result == TTT_TIE ? 50 : 100 * mover_won;
        }
    }
    band->games += band->positions > before;
}

static void play(struct tally *tally, enum ttt_rules rules, uint64_t *seed)
{
    struct ttt_game *game = opening(rules, seed);
    struct ttt_ai *player = ai_seeded(*seed);
    struct ttt_ai *rater = ai_seeded(0);
    const int first = ttt_game_player(game)->numOfTurn;
    int chances[TTT_MAX_BOXES] = {0};
    uint64_t work = WORK;
    bool is_step = false;
    for (int turn = first; ttt_game_winner(game) == TTT_PLAYING; turn++) {
        struct ttt_ratings ratings;
        int box = TTT_NO_BOX;
        assert_int_equal(ttt_ai_rate(rater, game, 1, move_after_work, &work, &ratings), TTT_OK);
        chances[turn] = ratings.position.chances;
        if (is_step) {
            const int swing = abs(chances[turn - 1] - (100 - chances[turn]));
            tally->steps++;
            tally->swing += swing;
            tally->large_swings += swing >= LARGE_SWING;
        }
        assert_int_equal(ttt_ai_choose(player, game, TTT_EXPERT, move_after_work, &work, &box),
                         TTT_OK);
        assert_int_equal(ttt_game_play(game, box), TTT_OK);
        is_step =
            box == ratings.position.box && !ratings.position.proven && abs(chances[turn] - 50) < 40;
    }
    for (int i = 0; i < BANDS; i++) {
        count_band(&tally->bands[i], (i + 1) * BAND_STEP, chances, first, game);
    }
    ttt_ai_destroy(player);
    ttt_ai_destroy(rater);
    ttt_game_destroy(game);
}

static bool is_calibrated(const char *name, enum ttt_rules rules, uint64_t seed)
{
    struct tally tally = {0};
    for (int game = 0; game < GAMES; game++) {
        play(&tally, rules, &seed);
    }
    bool met = true;
    printf("| %s, rated near | Positions | Games | Mean rating | Score |\n|---|---|---|---|---|\n",
           name);
    for (int i = 0; i < BANDS; i++) {
        const struct band band = tally.bands[i];
        const int middle = (i + 1) * BAND_STEP;
        printf("| %d%% | %d | %d | %.0f%% | %.0f%% |\n", middle, band.positions, band.games,
               (double)band.rated / band.positions, (double)band.scored / band.positions);
        met &= abs(band.scored - middle * band.positions) < TOLERANCE * band.positions;
    }
    printf("\nThe best move shifts the figure by %.1f points on average, and by %d or more in "
           "%.1f%% of %d moves.\n\n",
           (double)tally.swing / tally.steps, LARGE_SWING, 100.0 * tally.large_swings / tally.steps,
           tally.steps);
    return met;
}

int main(void)
{
    bool met = is_calibrated("15x15", TTT_STANDARD, SEED);
    met &= is_calibrated("Ultimate", TTT_ULTIMATE, SEED);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
