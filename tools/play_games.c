/*
 * Prints games of the search against itself, for fit_weights. Each is one line: the rules, the
 * width, the height and the win length, and then for each move its box, the box that the search
 * chose, and the score that it gave. Moves of the random opening have TTT_NO_BOX as their choice.
 *
 * Usage: play_games GAMES WORK_PER_MOVE SEED
 */
#include "numbers.h"
#include "random.h"
#include "standard/search/search.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    OPENING_SIDE = 6, /* of the square that holds an opening */
    FEWEST_MARKS = 2,
    MOST_MARKS = 9,
    OPENING_WORK = 300,
    FAIR_TRIES = 50, /* some boards have hardly any fair opening */
    LONGEST_GAME = 100,
    TABLE_BYTES = 1 << 20
};

/*
 * A search meets many second-rate moves, so now and then one of its first few choices is played.
 * With long lines that must happen more, or nearly every game is a tie that teaches nothing.
 */
struct straying {
    int odds;
    int choices;
};

static const struct mix {
    int percent;
    enum ttt_rules rules;
    int win_length;
    int least_side;
    int most_side;
    struct straying straying;
} mixes[] = {
    {53, TTT_STANDARD, 5, 15, 15, {16, 6}}, {10, TTT_STANDARD, 5, 7, 20, {16, 6}},
    {6, TTT_EXACT, 5, 15, 15, {16, 6}},     {12, TTT_RENJU, 5, 15, 15, {16, 6}},
    {8, TTT_STANDARD, 4, 4, 20, {6, 12}},   {10, TTT_STANDARD, 6, 9, 20, {5, 60}},
    {1, TTT_STANDARD, 7, 12, 20, {2, 60}},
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

/* Plays and prints random marks, unless they must be fair and leave one side far ahead. */
static bool try_opening(struct ttt_game *game, struct table *table, bool must_be_fair,
                        uint64_t *random)
{
    const int width = ttt_game_width(game);
    const int height = ttt_game_height(game);
    const int side = min(OPENING_SIDE, min(width, height));
    const int left = random_under(random, width - side + 1);
    const int top = random_under(random, height - side + 1);
    const int marks = FEWEST_MARKS + random_under(random, MOST_MARKS - FEWEST_MARKS);
    int boxes[MOST_MARKS];
    for (int count = 0; count < marks;) {
        const int x = left + random_under(random, side);
        boxes[count] = (top + random_under(random, side)) * width + x;
        count += ttt_game_play(game, boxes[count]) == TTT_OK;
        if (ttt_game_winner(game) != TTT_PLAYING) {
            return false;
        }
    }
    think(game, table, OPENING_WORK);
    if (must_be_fair && abs(search.score) >= SCORE_SCALE * 3 / 2) {
        return false;
    }
    printf("%d %d %d %d", ttt_game_rules(game), width, height, ttt_game_win_length(game));
    for (int i = 0; i < marks; i++) {
        printf(" %d %d 0", boxes[i], TTT_NO_BOX);
    }
    return true;
}

/* After a search. */
static int move_to_play(struct straying straying, uint64_t *random)
{
    if (is_forced(&search.board) || abs(search.score) > NEARLY_WON ||
        !random_one_in(random, straying.odds)) {
        return search.best_box;
    }
    const int count = ttt_candidates_list(&search.board, search.stack);
    ttt_appraiser_weigh(&search.appraiser, &search.board, search.line, search.stack, count);
    const int choices = min(count, 1 + random_under(random, straying.choices));
    int box = search.best_box;
    for (int i = 0; i < choices; i++) {
        box = move_pick(search.stack, count, i);
    }
    return box;
}

/* A won game is played to its end, since the prover too must learn which moves win. */
static void play_out(struct ttt_game *game, struct table *table, uint64_t work,
                     struct straying straying, uint64_t *random)
{
    do {
        think(game, table, work);
        const int box = move_to_play(straying, random);
        printf(" %d %d %d", box, search.best_box, search.score);
        ttt_game_play(game, box);
    } while (ttt_game_winner(game) == TTT_PLAYING &&
             ttt_game_player(game)->numOfTurn < LONGEST_GAME);
    putchar('\n');
}

static const struct mix *draw_mix(uint64_t *random)
{
    const struct mix *mix = mixes;
    for (int percent = random_under(random, 100); percent >= mix->percent; mix++) {
        percent -= mix->percent;
    }
    return mix;
}

static struct ttt_game *draw_game(const struct mix *mix, uint64_t *random)
{
    const int width = mix->least_side + random_under(random, mix->most_side - mix->least_side + 1);
    const int height = max(mix->least_side, width - random_under(random, 2));
    struct ttt_game *game = NULL;
    ttt_game_create_with_rules(mix->rules, width, height, mix->win_length, TTT_SIDE_ONE, &game);
    return game;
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
    for (uint64_t left = strtoull(argv[1], NULL, 10); left > 0; left--) {
        const struct mix *mix = draw_mix(&random);
        struct ttt_game *game = draw_game(mix, &random);
        if (game == NULL) {
            return EXIT_FAILURE;
        }
        for (int tries = 0; !try_opening(game, &table, tries < FAIR_TRIES, &random); tries++) {
            while (ttt_game_undo(game) == TTT_OK) {
            }
        }
        play_out(game, &table, work, mix->straying, &random);
        ttt_table_clear(&table);
        ttt_game_destroy(game);
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
