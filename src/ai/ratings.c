/* Gathers an engine's proofs and estimates into one ranked list that never contradicts itself. */
#include "ratings.h"

#include "engine.h"
#include "numbers.h"

#include <assert.h>
#include <string.h>

enum {
    FIRST_TURN_WORK = 8192, /* each later turn gets this and all the work so far again */
    REFINE_WORK = 32768     /* for choosing among moves that keep a proven value */
};

struct ttt_rating ttt_estimated_rating(int box, int score)
{
    const int chances = (score * WON_CHANCES + SURE_SCORE / 2) / SURE_SCORE;
    return (struct ttt_rating){box, max(LOST_CHANCES + 1, min(chances, WON_CHANCES - 1)), false};
}

static struct ttt_rating rating_of(const struct ttt_game *game, int box, enum ttt_result result)
{
    return proven_rating(
        box, (enum outcome)((result == result_of(game, WIN)) - (result == result_of(game, LOSS))));
}

/* A proof goes before an equal estimate, and a move of unknown worth before one that loses. */
static int merit(struct ttt_rating rating)
{
    return rating.chances == UNRATED ? 2 : 3 * rating.chances + rating.proven;
}

static int place_of(const struct ttt_ratings *ratings, int box)
{
    int place = 0;
    while (ratings->moves[place].box != box) {
        place++;
    }
    return place;
}

/* One step of an insertion sort, in either direction. */
static void put(struct ttt_ratings *ratings, int place, struct ttt_rating rating)
{
    struct ttt_rating *moves = ratings->moves;
    for (; place > 0 && merit(moves[place - 1]) < merit(rating); place--) {
        moves[place] = moves[place - 1];
    }
    for (; place + 1 < ratings->count && merit(moves[place + 1]) >= merit(rating); place++) {
        moves[place] = moves[place + 1];
    }
    moves[place] = rating;
}

void ttt_ratings_note(struct ratings *sheet, struct ttt_rating rating)
{
    struct ttt_ratings *ratings = &sheet->ratings;
    const int place = place_of(ratings, rating.box);
    if (ratings->moves[place].proven) {
        return;
    }
    if (ratings->position.proven) {
        rating.chances = min(rating.chances, ratings->position.chances);
    }
    put(ratings, place, rating);
    if (!ratings->position.proven) {
        bool all_proven = true;
        for (int i = 0; i < ratings->count && all_proven; i++) {
            all_proven = ratings->moves[i].proven;
        }
        ratings->position = ratings->moves[0];
        ratings->position.proven = all_proven || ratings->position.chances == WON_CHANCES;
    }
}

void ttt_ratings_forget_estimates(struct ratings *sheet)
{
    struct ttt_ratings *ratings = &sheet->ratings;
    for (int i = ratings->count - 1; i >= 0; i--) {
        const struct ttt_rating move = ratings->moves[i];
        if (!move.proven && move.chances != UNRATED) {
            put(ratings, i, (struct ttt_rating){move.box, UNRATED, false});
        }
    }
}

/* Takes in a proven verdict. Its move goes first, and no other can be better. */
static void settle(struct ratings *sheet, struct ttt_verdict verdict)
{
    const struct ttt_rating best = rating_of(sheet->game, verdict.best_box, verdict.result);
    struct ttt_ratings *ratings = &sheet->ratings;
    struct ttt_rating *moves = ratings->moves;
    memmove(moves + 1, moves, (size_t)place_of(ratings, best.box) * sizeof *moves);
    ratings->position = moves[0] = best;
    for (int i = ratings->count - 1; i > 0; i--) {
        if (best.chances == LOST_CHANCES) {
            moves[i] = proven_rating(moves[i].box, LOSS);
        } else if (moves[i].chances > best.chances) {
            put(ratings, i, (struct ttt_rating){moves[i].box, best.chances, false});
        }
    }
}

static enum ttt_status prove_position(struct ratings *sheet, uint64_t work)
{
    struct ttt_verdict verdict;
    budget_allow(sheet->budget, work);
    const enum ttt_status status =
        sheet->engine->solve(sheet->state, sheet->game, sheet->budget, &verdict);
    if (status == TTT_OK) {
        settle(sheet, verdict);
    }
    return status;
}

/* With no work, it proves only a move that ends the game. */
static enum ttt_status prove_move(struct ratings *sheet, int box, uint64_t work)
{
    enum ttt_status status = ttt_game_play(sheet->game, box);
    assert(status == TTT_OK);
    struct ttt_verdict verdict = {.result = ttt_game_winner(sheet->game)};
    if (verdict.result == TTT_PLAYING && work == 0) {
        status = TTT_UNPROVEN;
    } else if (verdict.result == TTT_PLAYING) {
        budget_spend(sheet->budget, ttt_game_box_count(sheet->game)); /* for setting up the board */
        budget_allow(sheet->budget, work);
        status = sheet->engine->solve(sheet->state, sheet->game, sheet->budget, &verdict);
    }
    ttt_game_undo(sheet->game);
    if (status == TTT_OK) {
        ttt_ratings_note(sheet, rating_of(sheet->game, box, verdict.result));
    }
    return status;
}

bool ttt_ratings_is_complete(const struct ratings *sheet)
{
    const struct ttt_ratings *ratings = &sheet->ratings;
    for (int i = 0; i < ratings->count; i++) {
        if (!ratings->moves[i].proven) {
            return false;
        }
        if (i + 1 == sheet->wanted && ratings->position.proven &&
            ratings->moves[i].chances == ratings->position.chances) {
            break;
        }
    }
    return true;
}

static bool goes_on(const struct ratings *sheet)
{
    return sheet->budget->signal == TTT_GO_ON && !ttt_ratings_is_complete(sheet);
}

enum ttt_status ttt_ratings_prove(struct ratings *sheet, uint64_t work)
{
    enum ttt_status status = sheet->ratings.position.proven ? TTT_OK : prove_position(sheet, work);
    const struct ttt_ratings before = sheet->ratings; /* each proof changes the order */
    const int tries = min(sheet->wanted, before.count);
    int failures = 0;
    for (int i = 0; i < before.count && failures < tries && status != TTT_NO_MEMORY; i++) {
        const struct ttt_rating move = before.moves[i];
        if (!move.proven && (move.chances != UNRATED || sheet->is_short) && goes_on(sheet)) {
            status = prove_move(sheet, move.box, work / (uint64_t)tries);
            failures += status != TTT_OK;
        }
    }
    return status == TTT_NO_MEMORY ? status : TTT_OK;
}

/* A ttt_poll for a search that would go on past its share of the outer budget. */
static enum ttt_signal stop_with_share(void *outer, uint64_t work)
{
    budget_relay(outer, work);
    return budget_is_spent(outer) ? TTT_MOVE_NOW : TTT_GO_ON;
}

/* In a proven position, puts the expert's choice first, such as the fastest win. */
static void refine(struct ratings *sheet)
{
    struct ttt_verdict verdict;
    struct budget share = budget_make(stop_with_share, sheet->budget);
    share.work = share.polled_at = sheet->budget->work;
    budget_allow(sheet->budget, REFINE_WORK);
    if (sheet->engine->judge(sheet->state, sheet->game, &share, &verdict) == TTT_OK &&
        verdict.proven) {
        settle(sheet, verdict);
    }
}

static void list_moves(struct ratings *sheet)
{
    struct ttt_ratings *ratings = &sheet->ratings;
    const int chances = sheet->engine->rate == NULL ? EVEN_CHANCES : UNRATED;
    for (int box = 0; box < ttt_game_box_count(sheet->game); box++) {
        if (ttt_game_check_move(sheet->game, box) == TTT_OK) {
            ratings->moves[ratings->count++] = (struct ttt_rating){box, chances, false};
        }
    }
    const struct ttt_ratings before = *ratings;
    for (int i = 0; i < before.count; i++) {
        prove_move(sheet, before.moves[i].box, 0);
    }
}

/* Every move that seemed worth a try has lost, but one of those beats a move picked blindly. */
static struct ttt_rating last_resort(const struct ttt_ratings *ratings)
{
    int place = 0;
    while (place + 1 < ratings->count && !ratings->moves[place].proven) {
        place++;
    }
    return ttt_estimated_rating(ratings->moves[place].box, 0);
}

/* Cuts the list where it stops being known. */
static void finish(struct ratings *sheet)
{
    struct ttt_ratings *ratings = &sheet->ratings;
    if (ratings->moves[0].chances == UNRATED) {
        ratings->moves[0] = last_resort(ratings);
        ratings->count = 1;
    }
    const bool proven = ratings->position.proven;
    ratings->position = ratings->moves[0];
    ratings->position.proven = proven;
    int known = 1;
    while (known < min(sheet->wanted, ratings->count) && ratings->moves[known].chances != UNRATED) {
        known++;
    }
    ratings->count = known;
}

enum ttt_status ttt_ratings_fill(struct ratings *sheet, const struct ttt_game *game)
{
    enum ttt_status status = ttt_game_copy(game, &sheet->game);
    if (status != TTT_OK) {
        return status;
    }
    list_moves(sheet);
    bool should_refine = sheet->wanted > 1;
    for (; status == TTT_OK && goes_on(sheet); sheet->turns++) {
        const uint64_t work = sheet->budget->work + FIRST_TURN_WORK;
        status = sheet->engine->rate != NULL ? sheet->engine->rate(sheet->state, sheet, work)
                                             : ttt_ratings_prove(sheet, work);
        if (should_refine && sheet->ratings.position.proven) {
            refine(sheet);
            should_refine = false;
        }
    }
    finish(sheet);
    ttt_game_destroy(sheet->game);
    return status;
}
