/*
 * Reviews seeded losses of the casual player, and checks each of its marks with a far longer
 * search. Usage: [LOSSES] [standard|ultimate]
 */
#include "casual.h"
#include "playing.h"
#include "testing.h"

#include <stdio.h>
#include <string.h>

/* A review gives a suspect position about 30 ms. */
static const double CHECK_SECONDS = 20 * 0.03;
enum { CONFIRMED_COST = 10 };

struct tally {
    int losses, taught, marks, slips, confirmed, misleading;
};

/* Of the side that makes the move, or of the mover if there is none. */
static struct ttt_rating rate_after(struct ttt_ai *ai, struct ttt_game *game, int box)
{
    struct ttt_ratings ratings = {.position = {.chances = 0, .proven = true}};
    struct timer timer = {.deadline = timer_now() + CHECK_SECONDS};
    const bool moves = ttt_game_play(game, box) == TTT_OK;
    if (ttt_ai_rate(ai, game, 1, timer_poll, &timer, &ratings) == TTT_GAME_OVER) {
        ratings.position.chances = ttt_game_winner(game) == TTT_TIE ? 50 : 0;
    }
    if (moves) {
        ttt_game_undo(game);
        ratings.position.chances = 100 - ratings.position.chances;
    }
    return ratings.position;
}

static void check_marks(struct app *app, struct tally *tally)
{
    const struct match *whole = app_whole(app);
    const struct survey *history = &app_game_findings(app)->history;
    struct ttt_ai *ai = ai_seeded(1);
    struct match match = {0};
    bool is_taught = false;
    match_copy(whole, &match);
    for (int turn = whole->settings.first != TTT_SIDE_ONE; turn < match_turns(whole); turn += 2) {
        if (!coach_is_marked(whole, history, turn)) {
            continue;
        }
        match_seek(&match, turn);
        const struct text review = coach_review(whole, history, turn);
        const struct ttt_rating better =
            rate_after(ai, match.game, coach_better_box(whole, history, turn));
        tally->marks++;
        tally->misleading += better.chances == 0 && strstr(review.at, "lost") == NULL;
        is_taught |= better.chances > 0;
        if (strstr(review.at, "slip") != NULL) {
            const struct ttt_rating played =
                rate_after(ai, match.game, match_move_at(&match, turn));
            tally->slips++;
            tally->confirmed += better.chances - played.chances >= CONFIRMED_COST;
        }
    }
    tally->taught += is_taught;
    match_release(&match);
    ttt_ai_destroy(ai);
}

static void review_if_lost(const char *game, int number, struct tally *tally)
{
    const struct settings settings =
        settings_for(game, number % 2 == 0 ? SEATING_FIRST : SEATING_SECOND,
                     number / 2 % 2 == 0 ? TTT_MEDIUM : TTT_HARD);
    uint64_t seed = (uint64_t)number;
    struct app *app = app_create(seed, 1, NULL);
    const struct match *match = app_match(app);
    app_start(app, &settings);
    for (settle(app); match_waiting(match) == WAITING_FOR_PERSON; settle(app)) {
        app_do(app, DO_PLAY, casual_choice(match->game, &seed));
    }
    if (ttt_game_winner(match->game) == TTT_TWO_WINS) {
        app_do(app, DO_REVIEW, 0);
        settle(app);
        tally->losses++;
        check_marks(app, tally);
    }
    app_destroy(app);
}

int main(int argc, char **argv)
{
    static const char *const games[] = {"15 standard", "9 ultimate"};
    int losses = 100;
    if (argc > 1 && !text_to_int(argv[1], 1, 10000, &losses)) {
        return 2;
    }
    puts("| Game | Losses with a marked move | Slips confirmed | Better boxes that lose "
         "|\n|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct tally tally = {0};
        if (argc > 2 && strstr(games[i], argv[2]) == NULL) {
            continue;
        }
        for (int number = 0; tally.losses < losses; number++) {
            review_if_lost(games[i], number, &tally);
        }
        printf("| %s | %d of %d | %d of %d | %d of %d |\n", games[i], tally.taught, tally.losses,
               tally.confirmed, tally.slips, tally.misleading, tally.marks);
        fflush(stdout);
    }
    return 0;
}
