/* Multi-PV search: find the best move, leave it out, and search again for the next. */
#include "ranking.h"

#include "numbers.h"

#include <stdlib.h>

/* The score at which the odds are e to 1. In expert games a lead is less safe than it scores. */
enum { ODDS_SCALE = SCORE_SCALE * 15 / 10 };

/* The logistic function, with e^x as (1 + x/n)^n for a large n. */
static int expected_score(int score)
{
    enum { SQUARINGS = 10, EVEN_ODDS = 1 << 30 };
    int64_t odds = EVEN_ODDS - ((int64_t)abs(score) * EVEN_ODDS / ODDS_SCALE >>
                                SQUARINGS); /* of the side behind */
    for (int i = 0; i < SQUARINGS; i++) {
        odds = odds * odds / EVEN_ODDS;
    }
    return (int)((score > 0 ? EVEN_ODDS : odds) * SURE_SCORE / (odds + EVEN_ODDS));
}

static bool is_decided(int score)
{
    return abs(score) >= NEARLY_WON;
}

/* A search favours the side that moves last in it, so two depths in a row are averaged. */
static int steadied(int score, int last_score)
{
    return is_decided(score) || is_decided(last_score) ? score : (score + last_score) / 2;
}

void ttt_ranking_start(struct ranking *ranking, const struct search *search)
{
    *ranking = (struct ranking){.count = 1, .moves = {{search->best_box, search->score}}};
}

static void leave_out_proven(struct search *search, const struct ttt_ratings *ratings)
{
    for (int i = 0; i < ratings->count; i++) {
        search->is_left_out[ratings->moves[i].box] = ratings->moves[i].proven;
    }
}

/* One ply deeper than the last ranking. If the budget runs out, its last score is a guess. */
static struct ranking search_deeper(const struct ranking *last, struct search *search, int wanted)
{
    struct ranking next = {.plies = min(last->plies + 1, MAX_PLIES)};
    do {
        const struct scored_move guess = last->moves[min(next.count, last->count - 1)];
        const struct scored_move found = ttt_search_best_left(search, next.plies, guess);
        if (found.box == TTT_NO_BOX) {
            break;
        }
        search->is_left_out[found.box] = true;
        next.steady[next.count] =
            next.count < last->count ? steadied(found.score, guess.score) : found.score;
        next.moves[next.count++] = found;
    } while (next.count < wanted && !budget_is_spent(search->budget));
    return next;
}

bool ttt_ranking_deepen(struct ranking *ranking, struct search *search, struct ratings *ratings)
{
    leave_out_proven(search, &ratings->known);
    const struct ranking next = search_deeper(ranking, search, ratings->wanted);
    const bool is_stopped = budget_is_spent(search->budget);
    ratings->is_short = !is_stopped && next.count < ratings->wanted;
    if (next.count == 0) {
        ranking->sees_end = true;
        return false;
    }
    if (!is_stopped || ranking->plies == 0) {
        *ranking = next;
    } else if (ratings->wanted == 1) {
        ranking->moves[0].box = next.moves[0].box; /* an unfinished step may have found a better */
    }
    ttt_ratings_forget_estimates(ratings);
    for (int i = 0; i < ranking->count; i++) {
        const int score = expected_score(ranking->steady[i]);
        ttt_ratings_note(ratings, ttt_estimated_rating(ranking->moves[i].box, score));
    }
    ranking->sees_end = is_decided(ranking->moves[0].score);
    return !is_stopped && !ranking->sees_end && ranking->plies < MAX_PLIES;
}
