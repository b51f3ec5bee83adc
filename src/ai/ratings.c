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

static int place_of(const struct ttt_ratings *known, int box)
{
    int place = 0;
    while (known->moves[place].box != box) {
        place++;
    }
    return place;
}

/* One step of an insertion sort, in either direction. */
static void put(struct ttt_ratings *known, int place, struct ttt_rating rating)
{
    struct ttt_rating *moves = known->moves;
    for (; place > 0 && merit(moves[place - 1]) < merit(rating); place--) {
        moves[place] = moves[place - 1];
    }
    for (; place + 1 < known->count && merit(moves[place + 1]) >= merit(rating); place++) {
        moves[place] = moves[place + 1];
    }
    moves[place] = rating;
}

void ttt_ratings_note(struct ratings *ratings, struct ttt_rating rating)
{
    struct ttt_ratings *known = &ratings->known;
    const int place = place_of(known, rating.box);
    if (known->moves[place].proven) {
        return;
    }
    if (known->position.proven) {
        rating.chances = min(rating.chances, known->position.chances);
    }
    put(known, place, rating);
    if (!known->position.proven) {
        bool all_proven = true;
        for (int i = 0; i < known->count && all_proven; i++) {
            all_proven = known->moves[i].proven;
        }
        known->position = known->moves[0];
        known->position.proven = all_proven || known->position.chances == WON_CHANCES;
    }
}

void ttt_ratings_forget_estimates(struct ratings *ratings)
{
    struct ttt_ratings *known = &ratings->known;
    for (int i = known->count - 1; i >= 0; i--) {
        const struct ttt_rating move = known->moves[i];
        if (!move.proven && move.chances != UNRATED) {
            put(known, i, (struct ttt_rating){move.box, UNRATED, false});
        }
    }
}

/* Takes in a proven verdict. Its move goes first, and no other can be better. */
static void settle(struct ratings *ratings, struct ttt_verdict verdict)
{
    const struct ttt_rating best = rating_of(ratings->game, verdict.best_box, verdict.result);
    struct ttt_ratings *known = &ratings->known;
    struct ttt_rating *moves = known->moves;
    memmove(moves + 1, moves, (size_t)place_of(known, best.box) * sizeof *moves);
    known->position = moves[0] = best;
    for (int i = known->count - 1; i > 0; i--) {
        if (best.chances == LOST_CHANCES) {
            moves[i] = proven_rating(moves[i].box, LOSS);
        } else if (moves[i].chances > best.chances) {
            put(known, i, (struct ttt_rating){moves[i].box, best.chances, false});
        }
    }
}

static enum ttt_status prove_position(struct ratings *ratings, uint64_t work)
{
    struct ttt_verdict verdict;
    budget_allow(ratings->budget, work);
    const enum ttt_status status =
        ratings->engine->solve(ratings->state, ratings->game, ratings->budget, &verdict);
    if (status == TTT_OK) {
        settle(ratings, verdict);
    }
    return status;
}

/* With no work, it proves only a move that ends the game. */
static enum ttt_status prove_move(struct ratings *ratings, int box, uint64_t work)
{
    enum ttt_status status = ttt_game_play(ratings->game, box);
    assert(status == TTT_OK);
    struct ttt_verdict verdict = {.result = ttt_game_winner(ratings->game)};
    if (verdict.result == TTT_PLAYING && work == 0) {
        status = TTT_UNPROVEN;
    } else if (verdict.result == TTT_PLAYING) {
        budget_spend(ratings->budget,
                     ttt_game_box_count(ratings->game)); /* for setting up the board */
        budget_allow(ratings->budget, work);
        status = ratings->engine->solve(ratings->state, ratings->game, ratings->budget, &verdict);
    }
    ttt_game_undo(ratings->game);
    if (status == TTT_OK) {
        ttt_ratings_note(ratings, rating_of(ratings->game, box, verdict.result));
    }
    return status;
}

bool ttt_ratings_is_complete(const struct ratings *ratings)
{
    const struct ttt_ratings *known = &ratings->known;
    for (int i = 0; i < known->count; i++) {
        if (!known->moves[i].proven) {
            return false;
        }
        if (i + 1 == ratings->wanted && known->position.proven &&
            known->moves[i].chances == known->position.chances) {
            break;
        }
    }
    return true;
}

static bool goes_on(const struct ratings *ratings)
{
    return ratings->budget->signal == TTT_GO_ON && !ttt_ratings_is_complete(ratings);
}

enum ttt_status ttt_ratings_prove(struct ratings *ratings, uint64_t work)
{
    enum ttt_status status =
        ratings->known.position.proven ? TTT_OK : prove_position(ratings, work);
    const struct ttt_ratings before = ratings->known; /* each proof changes the order */
    const int tries = min(ratings->wanted, before.count);
    int failures = 0;
    for (int i = 0; i < before.count && failures < tries && status != TTT_NO_MEMORY; i++) {
        const struct ttt_rating move = before.moves[i];
        if (!move.proven && (move.chances != UNRATED || ratings->is_short) && goes_on(ratings)) {
            status = prove_move(ratings, move.box, work / (uint64_t)tries);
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
static void refine(struct ratings *ratings)
{
    struct ttt_verdict verdict;
    struct budget share = budget_make(stop_with_share, ratings->budget);
    share.work = share.polled_at = ratings->budget->work;
    budget_allow(ratings->budget, REFINE_WORK);
    if (ratings->engine->judge(ratings->state, ratings->game, &share, &verdict) == TTT_OK &&
        verdict.proven) {
        settle(ratings, verdict);
    }
}

static void list_moves(struct ratings *ratings)
{
    struct ttt_ratings *known = &ratings->known;
    const int chances = ratings->engine->rate == NULL ? EVEN_CHANCES : UNRATED;
    for (int box = 0; box < ttt_game_box_count(ratings->game); box++) {
        if (ttt_game_check_move(ratings->game, box) == TTT_OK) {
            known->moves[known->count++] = (struct ttt_rating){box, chances, false};
        }
    }
    const struct ttt_ratings before = *known;
    for (int i = 0; i < before.count; i++) {
        prove_move(ratings, before.moves[i].box, 0);
    }
}

/* Every move that seemed worth a try has lost, but one of those beats a move picked blindly. */
static struct ttt_rating last_resort(const struct ttt_ratings *known)
{
    int place = 0;
    while (place + 1 < known->count && !known->moves[place].proven) {
        place++;
    }
    return ttt_estimated_rating(known->moves[place].box, 0);
}

/* Cuts the list where it stops being known. */
static void finish(struct ratings *ratings)
{
    struct ttt_ratings *known = &ratings->known;
    if (known->moves[0].chances == UNRATED) {
        known->moves[0] = last_resort(known);
        known->count = 1;
    }
    const bool proven = known->position.proven;
    known->position = known->moves[0];
    known->position.proven = proven;
    int rated = 1;
    while (rated < min(ratings->wanted, known->count) && known->moves[rated].chances != UNRATED) {
        rated++;
    }
    known->count = rated;
}

enum ttt_status ttt_ratings_fill(struct ratings *ratings, const struct ttt_game *game)
{
    enum ttt_status status = ttt_game_copy(game, &ratings->game);
    if (status != TTT_OK) {
        return status;
    }
    list_moves(ratings);
    bool should_refine = ratings->wanted > 1;
    for (; status == TTT_OK && goes_on(ratings); ratings->turns++) {
        const uint64_t work = ratings->budget->work + FIRST_TURN_WORK;
        status = ratings->engine->rate != NULL
                     ? ratings->engine->rate(ratings->state, ratings, work)
                     : ttt_ratings_prove(ratings, work);
        if (should_refine && ratings->known.position.proven) {
            refine(ratings);
            should_refine = false;
        }
    }
    finish(ratings);
    ttt_game_destroy(ratings->game);
    return status;
}
