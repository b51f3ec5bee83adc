/* Multi-PV search: find the best move, leave it out, and search again for the next. */
#include "ranking.h"

#include <stdlib.h>

/* The score that makes the odds of winning e to 1. bench_chances tests it. */
static const double odds_scale = SCORE_SCALE;

/* The logistic function, with e^x as (1 + x/n)^n for a large n. */
static double expected_score(int score)
{
    enum { SQUARINGS = 10 };
    double odds = 1 + abs(score) / odds_scale / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++) {
        odds *= odds;
    }
    return (score > 0 ? odds : 1) / (odds + 1);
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

bool ttt_ranking_deepen(struct ranking *ranking, struct search *search, struct sheet *sheet)
{
    struct ranking next = {.plies = min(ranking->plies + 1, MAX_PLIES)};
    leave_out_proven(search, &sheet->ratings);
    do {
        const struct scored_move guess = ranking->moves[min(next.count, ranking->count - 1)];
        const struct scored_move found = ttt_search_best_left(search, next.plies, guess);
        if (found.box == TTT_NO_BOX) {
            break;
        }
        search->is_left_out[found.box] = true;
        next.moves[next.count++] = found;
    } while (next.count < sheet->wanted && !budget_is_spent(search->budget));

    const bool is_stopped = budget_is_spent(search->budget);
    if (next.count == 0 || (is_stopped && ranking->plies > 0 && sheet->wanted > 1)) {
        return false;
    }
    if (is_stopped && ranking->plies > 0) {
        ttt_sheet_forget_estimates(sheet);
        ttt_sheet_note(sheet,
                       ttt_estimated_rating(next.moves[0].box, expected_score(ranking->steady)));
        return false;
    }
    ttt_sheet_forget_estimates(sheet);
    for (int i = 0; i < next.count; i++) {
        const int score = next.moves[i].score;
        const int steady = i < ranking->count && ranking->plies > 0
                               ? steadied(score, ranking->moves[i].score)
                               : score;
        next.steady = i == 0 ? steady : next.steady;
        ttt_sheet_note(sheet, ttt_estimated_rating(next.moves[i].box, expected_score(steady)));
    }
    next.sees_end = is_decided(next.moves[0].score);
    *ranking = next;
    return !is_stopped && !next.sees_end && next.plies < MAX_PLIES;
}
