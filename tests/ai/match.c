/* Plays the games of a match. */
#include "match.h"

#include "casual.h"
#include "testing.h"

#include <time.h>

static int level_choice(struct ttt_ai *ai, const struct ttt_game *game, enum ttt_level level,
                        uint64_t work, struct score *score)
{
    int box = TTT_NO_BOX;
    const clock_t start = clock();
    assert_int_equal(ttt_ai_choose(ai, game, level, move_after_work, &work, &box), TTT_OK);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if ((level == TTT_MEDIUM || level == TTT_HARD || level == TTT_STRONG) &&
        seconds > score->slowest_reply) {
        score->slowest_reply = seconds;
    }
    return box;
}

/* The player is side one. */
static void play_game(const struct match *match, int number, struct score *score)
{
    const bool player_starts = number % 2 == 0;
    uint64_t seed = (uint64_t)number;
    struct ttt_ai *ai = ai_seeded(seed);
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(match->rules, match->width, match->height,
                                                match->win_length,
                                                player_starts ? TTT_SIDE_ONE : TTT_SIDE_TWO, &game),
                     TTT_OK);
    while (ttt_game_winner(game) == TTT_PLAYING) {
        const bool player_moves = ttt_game_player(game)->currentPlayer == TTT_SIDE_ONE;
        const enum ttt_level level = player_moves ? match->player : match->rival;
        const int box = level == CASUAL ? casual_choice(game, &seed)
                                        : level_choice(ai, game, level, match->expert_work, score);
        assert_int_equal(ttt_game_play(game, box), TTT_OK);
    }
    const enum ttt_result result = ttt_game_winner(game);
    score->wins += result == TTT_ONE_WINS;
    score->losses += result == TTT_TWO_WINS;
    score->ties += result == TTT_TIE;
    score->wins_as_starter += player_starts && result == TTT_ONE_WINS;
    score->starter_wins += result == (player_starts ? TTT_ONE_WINS : TTT_TWO_WINS);
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
}

struct score match_play(struct match match)
{
    struct score score = {0};
    for (int number = 0; number < match.games; number++) {
        play_game(&match, number, &score);
    }
    return score;
}

double score_percent(struct score score)
{
    return 100 * (score.wins + score.ties / 2.0) / (score.wins + score.losses + score.ties);
}
