/* Keeps proofs and estimates together, and shares out a time limit among a position's moves. */
#include "survey.h"

#include <string.h>

enum { RATED_MOVES = 5 };

int survey_chances(const struct survey *survey, int index, enum ttt_side side)
{
    static const int proven[] = {[TTT_ONE_WINS] = 100, [TTT_TWO_WINS] = 0, [TTT_TIE] = 50};
    const struct ttt_verdict *verdict = &survey->at[index];
    if (!verdict->proven && survey->estimates[index] == 0) {
        return NO_CHANCES;
    }
    const int of_one = verdict->proven ? proven[verdict->result] : survey->estimates[index];
    return side == TTT_SIDE_ONE ? of_one : 100 - of_one;
}

void survey_note(struct survey *survey, int index, struct ttt_rating rating, enum ttt_side side)
{
    if (survey->at[index].proven) {
        return;
    }
    const int of_one = side == TTT_SIDE_ONE ? rating.chances : 100 - rating.chances;
    const enum ttt_result win = of_one > 50 ? TTT_ONE_WINS : TTT_TWO_WINS;
    const enum ttt_result result = of_one == 50 ? TTT_TIE : win;
    survey->at[index] =
        (struct ttt_verdict){rating.proven ? result : TTT_PLAYING, rating.proven, rating.box, -1};
    survey->estimates[index] = (int8_t)(rating.proven ? 0 : of_one);
}

static enum ttt_status rate_moves(struct survey *survey, struct ttt_ai *ai,
                                  const struct ttt_game *game, struct timer timer)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    const int side = ttt_game_traits(game)->small_board_size; /* a small board is rated whole */
    const int wanted = side > 0 ? side * side : RATED_MOVES;
    struct ttt_ratings ratings;
    const enum ttt_status status = ttt_ai_rate(ai, game, wanted, timer_poll, &timer, &ratings);
    if (status != TTT_OK) {
        return status;
    }
    memset(survey->estimates, 0, sizeof survey->estimates);
    for (int box = 0; box < ttt_game_box_count(game) && ratings.position.chances == 0; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            survey_note(survey, box, ratings.position, mover); /* all of them lose */
        }
    }
    for (int i = 0; i < ratings.count; i++) {
        survey_note(survey, ratings.moves[i].box, ratings.moves[i], mover);
    }
    return TTT_OK;
}

/* Goes round with ever larger shares of the time, so that no hard move starves the rest. */
static enum ttt_status prove_moves(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                                   struct timer timer)
{
    const int boxes = ttt_game_box_count(game);
    const bool wants_lengths = board_is_always_solved(board_of(game));
    double seconds_each = timer_left(&timer) / (4 * boxes);
    for (bool is_open = true; is_open; seconds_each *= 2) {
        is_open = false;
        for (int box = 0; box < boxes; box++) {
            struct ttt_verdict *verdict = &survey->at[box];
            if (verdict->proven || ttt_game_check_move(game, box) != TTT_OK) {
                continue;
            }
            const enum ttt_signal signal = timer_poll(&timer, 0);
            if (signal != TTT_GO_ON) {
                return signal == TTT_CANCEL ? TTT_CANCELLED : TTT_OK;
            }
            struct timer share = timer_within(&timer, seconds_each);
            ttt_game_play(game, box);
            const enum ttt_status status = (wants_lengths ? ttt_ai_judge : ttt_ai_solve)(
                ai, game, timer_poll, &share, verdict);
            ttt_game_undo(game);
            if (status != TTT_OK && status != TTT_UNPROVEN) {
                return status;
            }
            is_open |= !verdict->proven;
        }
    }
    return TTT_OK;
}

/* A glance comes first, so that there is something to show while the rest is worked out. */
enum ttt_status survey_moves(struct survey *survey, struct ttt_ai *ai, struct ttt_game *game,
                             const struct timer *timer)
{
    if (board_is_always_solved(board_of(game))) {
        return prove_moves(survey, ai, game, *timer);
    }
    enum ttt_status status = rate_moves(survey, ai, game, timer_part(timer, 0.1));
    if (status == TTT_OK) {
        status = prove_moves(survey, ai, game, timer_part(timer, 0.4));
    }
    return status == TTT_OK ? rate_moves(survey, ai, game, *timer) : status;
}

enum ttt_status survey_rate_move(struct ttt_ai *ai, struct ttt_game *game, int box,
                                 struct timer timer, struct ttt_rating *rating)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    struct ttt_ratings replies;
    enum ttt_status status = ttt_game_play(game, box);
    if (status != TTT_OK) {
        return status;
    }
    const enum ttt_result result = ttt_game_winner(game);
    if (result != TTT_PLAYING) {
        const int chances = result == win_for(mover) ? 100 : 0;
        *rating = (struct ttt_rating){TTT_NO_BOX, result == TTT_TIE ? 50 : chances, true};
    } else if ((status = ttt_ai_rate(ai, game, 1, timer_poll, &timer, &replies)) == TTT_OK) {
        *rating = replies.position;
        rating->chances = 100 - rating->chances;
    }
    ttt_game_undo(game);
    return status;
}

/* Higher is better. Of proven results, a quick win comes first and a quick loss last. */
static int rank_of(const struct survey *outcomes, int box, enum ttt_side mover)
{
    const struct ttt_verdict *after = &outcomes->at[box];
    const int rank = survey_chances(outcomes, box, mover) * (BOARD_MAX_BOXES + 1);
    if (!verdict_is_win(after)) {
        return rank;
    }
    const int moves = after->moves_left >= 0 ? after->moves_left : BOARD_MAX_BOXES;
    return rank + (after->result == win_for(mover) ? -moves : moves);
}

int survey_best(const struct survey *outcomes, const struct ttt_game *game, int boxes[], int most)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    bool is_listed[BOARD_MAX_BOXES] = {false};
    for (int count = 0; count < most; count++) {
        int best = TTT_NO_BOX;
        for (int box = 0; box < ttt_game_box_count(game); box++) {
            if (!is_listed[box] && survey_chances(outcomes, box, mover) != NO_CHANCES &&
                (best == TTT_NO_BOX ||
                 rank_of(outcomes, box, mover) > rank_of(outcomes, best, mover))) {
                best = box;
            }
        }
        if (best == TTT_NO_BOX) {
            return count;
        }
        boxes[count] = best;
        is_listed[best] = true;
    }
    return most;
}
