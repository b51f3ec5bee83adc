/* A program written against chances and the named games. It must keep working. */
#include <tictactoe/ai.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(claim) check(claim, #claim)

static void check(bool holds, const char *claim)
{
    if (!holds) {
        fprintf(stderr, "failed: %s\n", claim);
        exit(EXIT_FAILURE);
    }
}

static enum ttt_signal move_now(void *context, uint64_t work)
{
    (void)context;
    (void)work;
    return TTT_MOVE_NOW;
}

static void rate_usual_board(struct ttt_ai *ai, enum ttt_rules rules)
{
    const struct ttt_named_game *named = ttt_rules_game(rules, 0);
    struct ttt_game *game = NULL;
    struct ttt_ratings ratings;
    CHECK(named != NULL && named->name != NULL && ttt_rules_game(rules, 1000) == NULL);
    CHECK(ttt_game_create_with_rules(rules, named->width, named->height, named->win_length,
                                     TTT_SIDE_ONE, &game) == TTT_OK);
    CHECK(ttt_ai_rate(ai, game, 0, NULL, NULL, &ratings) == TTT_BAD_ARGUMENT);
    while (ttt_game_winner(game) == TTT_PLAYING) {
        CHECK(ttt_ai_rate(ai, game, 3, move_now, NULL, &ratings) == TTT_OK);
        CHECK(1 <= ratings.count && ratings.count <= 3);
        CHECK(0 <= ratings.position.chances && ratings.position.chances <= 100);
        CHECK(ttt_game_play(game, ratings.position.box) == TTT_OK);
    }
    CHECK(ttt_ai_rate(ai, game, 1, NULL, NULL, &ratings) == TTT_GAME_OVER);
    ttt_game_destroy(game);
}

/* After a corner, only the centre holds the tie. */
static void rate_replies_to_corner(struct ttt_ai *ai)
{
    struct ttt_game *game = NULL;
    struct ttt_ratings ratings;
    CHECK(ttt_game_create(3, 3, 3, TTT_SIDE_ONE, &game) == TTT_OK);
    CHECK(ttt_game_play(game, 0) == TTT_OK);
    CHECK(ttt_ai_rate(ai, game, TTT_MAX_BOXES, NULL, NULL, &ratings) == TTT_OK);
    CHECK(ratings.position.proven && ratings.position.chances == 50 && ratings.count == 8);
    const struct ttt_rating second = ratings.moves[1];
    CHECK(ratings.moves[0].box == 4 && second.proven && second.chances == 0);
    ttt_game_destroy(game);
}

int main(void)
{
    struct ttt_ai *ai = NULL;
    CHECK(ttt_ai_create(1, &ai) == TTT_OK);
    for (enum ttt_rules rules = TTT_STANDARD; rules <= TTT_ULTIMATE; rules++) {
        rate_usual_board(ai, rules);
    }
    rate_replies_to_corner(ai);
    ttt_ai_destroy(ai);
    return EXIT_SUCCESS;
}
