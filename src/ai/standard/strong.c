/*
 * The strong level judges positions as the expert does, but looks only a little ahead and cannot
 * tell good moves from slightly better ones. So it follows a run of fours to its end, and is beaten
 * by quiet plans. Sight counts the moves of both sides, not those that are forced. On a turn with
 * none it plays a natural move, and checks only for forks.
 */
#include "levels.h"
#include "search/search.h"

#include <stdlib.h>

enum { CANDIDATES = 4, MAX_WORK = 100000, CLASSIC_BOXES = 3 * 3 };

static const struct style careless = {.blur = 35, .sees = {[2] = 100}};

/*
 * Short lines are all tactics, which the prover sees better than a network fitted to five. But on
 * the classic board this style would never lose.
 */
static const struct style on_short_lines = {.blur = 20, .sees = {[3] = 100, [4] = 90, [5] = 60}};

static int think(struct search *search, int sight, int blur, uint64_t *random)
{
    struct scored_move best = {search->best_box, -WON};
    for (int i = 0; i < CANDIDATES && best.score < NEARLY_WON; i++) {
        struct scored_move move = ttt_search_take_best(search, sight);
        if (move.box == TTT_NO_BOX || (i > 0 && budget_is_spent(search->budget))) {
            break;
        }
        move.score += abs(move.score) < NEARLY_WON ? random_under(random, blur) : 0;
        best = move.score > best.score ? move : best;
    }
    return best.box;
}

int ttt_strong_choose(const struct ttt_game *game, const struct style *style, struct budget *budget,
                      uint64_t *random)
{
    if (ttt_game_win_length(game) < PATTERN_WIN_LENGTH &&
        ttt_game_box_count(game) > CLASSIC_BOXES) {
        return ttt_fallible_choose(game, &on_short_lines, budget, random);
    }
    const int sight = sight_this_turn(style, random);
    if (sight == 0) {
        return ttt_fallible_choose(game, &careless, budget, random);
    }
    struct search *search = ttt_search_create();
    if (search == NULL) {
        return TTT_NO_BOX;
    }
    struct table blank = {0}; /* the expert's table would tell it what it cannot see */
    struct budget fixed = budget_fixed(budget, MAX_WORK);
    ttt_search_start(search, game, &blank, &fixed);
    const int box = think(search, sight, style->blur, random);
    free(search);
    return box;
}
