/*
 * Prints games of the search against itself, for fit_weights. Each is one line of moves, as a box
 * and the score that the mover gave it, and ends with the box -1. Moves of the random opening
 * score WON.
 *
 * Usage: play_games GAMES WORK_PER_MOVE SEED
 */
#include "random.h"
#include "standard/search/search.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 15,
    OPENING_SIDE = 6, /* of the square that holds an opening */
    FEWEST_MARKS = 2,
    MOST_MARKS = 9,
    OPENING_WORK = 300,
    LONGEST_GAME = 90,
    TABLE_BYTES = 1 << 20
};

static struct search search;

static void think(const struct ttt_game *game, struct table *table, uint64_t work)
{
    struct budget budget = budget_make(NULL, NULL);
    ttt_search_start(&search, game, table, &budget);
    budget_allow(&budget, work);
    while (ttt_search_deepen(&search) && !budget_is_spent(&budget)) {
    }
}

/* Plays and prints random marks, unless they leave one side far ahead. */
static bool try_opening(struct ttt_game *game, struct table *table, uint64_t *random)
{
    const int left = random_under(random, SIDE - OPENING_SIDE + 1);
    const int top = random_under(random, SIDE - OPENING_SIDE + 1);
    const int marks = FEWEST_MARKS + random_under(random, MOST_MARKS - FEWEST_MARKS);
    int boxes[MOST_MARKS];
    for (int count = 0; count < marks;) {
        const int x = left + random_under(random, OPENING_SIDE);
        boxes[count] = (top + random_under(random, OPENING_SIDE)) * SIDE + x;
        count += ttt_game_play(game, boxes[count]) == TTT_OK;
    }
    think(game, table, OPENING_WORK);
    const bool is_fair = abs(search.score) < SCORE_SCALE * 3 / 2;
    for (int i = 0; i < marks && is_fair; i++) {
        printf("%d %d ", boxes[i], WON);
    }
    return is_fair;
}

/* A won game is played to its end, since the prover too must learn which moves win. */
static void play_out(struct ttt_game *game, struct table *table, uint64_t work)
{
    do {
        think(game, table, work);
        printf("%d %d ", search.best_box, search.score);
        ttt_game_play(game, search.best_box);
    } while (ttt_game_winner(game) == TTT_PLAYING &&
             ttt_game_player(game)->numOfTurn < LONGEST_GAME);
    printf("%d 0\n", TTT_NO_BOX);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: play_games GAMES WORK_PER_MOVE SEED\n", stderr);
        return EXIT_FAILURE;
    }
    const uint64_t work = strtoull(argv[2], NULL, 10);
    uint64_t random = strtoull(argv[3], NULL, 10);
    struct table table = {.max_bytes = TABLE_BYTES};
    ttt_shape_board_prepare(&search.board);
    for (uint64_t left = strtoull(argv[1], NULL, 10); left > 0;) {
        struct ttt_game *game = NULL;
        if (ttt_game_create(SIDE, SIDE, 5, TTT_SIDE_ONE, &game) != TTT_OK) {
            return EXIT_FAILURE;
        }
        if (try_opening(game, &table, &random)) {
            play_out(game, &table, work);
            left--;
        }
        ttt_table_clear(&table);
        ttt_game_destroy(game);
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
