/* Plays the fallible levels against each other, and has each reason checked. */
#include "contrasts.h"

#include "playing.h"
#include "reason.h"
#include "sentences.h"
#include "testing.h"

#include <stdio.h>
#include <string.h>

enum { PROOF_WORK = 200000 };

static void show(const struct match *match, struct choice choice, const struct reason *reason)
{
    const int width = ttt_game_width(match->game);
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        const enum ttt_value value = ttt_game_boxes(match->game)[box].value;
        const bool is_gap = width == 9 && box % 3 == 2;
        int mark = value == TTT_FREE ? '.' : match_mark(match, side_of(value));
        mark = box == choice.played ? '?' : mark;
        printf("%c%s%s", box == choice.better ? '!' : mark, is_gap ? " " : "",
               box % width == width - 1 ? "\n" : "");
    }
    for (int i = 0; choice.refutation != NULL && i < choice.refutation->length; i++) {
        printf("%s ", reason_box(match, choice.refutation->boxes[i]).at);
    }
    printf("(%c to move) %s\n\n", match_mark(match, ttt_game_player(match->game)->currentPlayer),
           reason_tell(reason).at);
}

static struct reason ask(struct match *match, struct choice choice, struct contrasts *tally)
{
    struct reason reason;
    const double start = timer_now();
    const bool is_found = reason_find(match, choice, &reason);
    const double seconds = timer_now() - start;
    const int length = (int)strlen(reason_tell(&reason).at);
    tally->seconds += is_found ? seconds : 0;
    tally->slowest = seconds > tally->slowest ? seconds : tally->slowest;
    tally->longest = length > tally->longest ? length : tally->longest;
    tally->reasons += is_found;
    if (is_found && !sentences_hold(match->game, choice.played, choice.better, reason.fault.at,
                                    reason.remedy.at)) {
        tally->untrue++;
        puts("Untrue:");
        show(match, choice, &reason);
    }
    return reason;
}

static bool names_threat(const struct reason *reason)
{
    return reason->kind != REASON_NONE && reason->kind != REASON_ROOM;
}

static void count_mistake(struct match *match, struct ttt_ai *ai, struct choice choice, bool shows,
                          struct contrasts *tally)
{
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    struct reason reason = ask(match, choice, tally);
    struct ttt_line refutation = {0};
    tally->threats_unaided += names_threat(&reason);
    ttt_game_play(match->game, choice.played);
    const enum ttt_status status =
        ttt_ai_find_win(ai, match->game, rival, TTT_MAX_BOXES, move_after_work,
                        &(uint64_t){PROOF_WORK}, &refutation);
    ttt_game_undo(match->game);
    if (status == TTT_OK && refutation.length > 0) {
        choice.refutation = &refutation;
        reason = ask(match, choice, tally);
    }
    tally->mistakes++;
    tally->explained += reason.kind != REASON_NONE;
    tally->threats += names_threat(&reason);
    if (shows) {
        show(match, choice, &reason);
    }
}

/* From the end, with proofs for as long as they come. */
static void walk_back(struct match *match, struct ttt_ai *ai, uint64_t *seed, bool shows,
                      struct contrasts *tally)
{
    enum ttt_result after = ttt_game_winner(match->game);
    for (int turn = match_turns(match) - 1; turn >= 0; turn--) {
        const int played = match_move_at(match, turn);
        struct ttt_verdict before;
        match_seek(match, turn);
        ask(match, (struct choice){played, random_move(match->game, seed), NULL}, tally);
        if (after == TTT_PLAYING || ttt_ai_solve(ai, match->game, move_after_work,
                                                 &(uint64_t){PROOF_WORK}, &before) != TTT_OK) {
            after = TTT_PLAYING;
            continue;
        }
        if (before.result != after) {
            count_mistake(match, ai, (struct choice){played, before.best_box, NULL}, shows, tally);
        }
        after = before.result;
    }
}

struct contrasts contrasts_count(const char *game, int games, bool shows)
{
    enum { FALLIBLE = TTT_STRONG - TTT_EASY + 1 };
    const struct settings settings = settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED);
    struct contrasts tally = {0};
    for (int number = 0; number < games; number++) {
        const int levels[] = {TTT_EASY + number % FALLIBLE,
                              TTT_EASY + number / FALLIBLE % FALLIBLE};
        uint64_t seed = (uint64_t)number;
        struct ttt_ai *ai = ai_seeded(seed);
        struct match match = {0};
        assert_int_equal(match_start(&match, &settings), TTT_OK);
        match_play(&match, random_move(match.game, &seed)); /* or ranked would repeat its game */
        while (ttt_game_winner(match.game) == TTT_PLAYING) {
            match_play(&match,
                       choice_of(ai, match.game, (enum ttt_level)levels[match_turns(&match) % 2]));
        }
        walk_back(&match, ai, &seed, shows, &tally);
        match_release(&match);
        ttt_ai_destroy(ai);
    }
    return tally;
}
