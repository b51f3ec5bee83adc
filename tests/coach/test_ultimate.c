/* What the coach says of Ultimate, held against the rules over seeded positions. */
#include "blame.h"
#include "hint.h"
#include "playing.h"
#include "small_boards.h"
#include "testing.h"

#include <string.h>

enum { BOXES = 81 };

enum claim { WINS_GAME, WINS_BOARD, BLOCKS, KEEPS_BOARDS, SENDS, CLAIMS };

static const char *const phrases[CLAIMS] = {"and the game", "wins a board", "blocks",
                                            "avoids handing", "a free move"};

/* By playing every reply. */
static bool reply_wins_board(struct ttt_game *game, enum ttt_side rival)
{
    bool wins = false;
    for (int reply = 0; reply < BOXES; reply++) {
        if (ttt_game_play(game, reply) == TTT_OK) {
            wins |= ttt_game_block_winner(game, reply) == win_for(rival);
            ttt_game_undo(game);
        }
    }
    return wins;
}

static bool holds(struct ttt_game *game, int box, enum claim claim)
{
    const struct Player player = *ttt_game_player(game);
    const bool blocks = ttt_game_would_win(game, box, player.nextPlayer);
    assert_int_equal(ttt_game_play(game, box), TTT_OK);
    int boards = 0;
    for (int i = 0; i < small_boards_count(game); i++) {
        boards += (small_boards_playable(game) >> i & 1) != 0;
    }
    const bool facts[CLAIMS] = {
        [WINS_GAME] = ttt_game_winner(game) == win_for(player.currentPlayer),
        [WINS_BOARD] = ttt_game_block_winner(game, box) == win_for(player.currentPlayer),
        [BLOCKS] = blocks,
        [KEEPS_BOARDS] = !reply_wins_board(game, player.nextPlayer),
        [SENDS] = boards <= 1,
    };
    ttt_game_undo(game);
    return facts[claim];
}

static bool fails_for_some_move(struct ttt_game *game, enum claim claim)
{
    for (int box = 0; box < BOXES; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK && !holds(game, box, claim)) {
            return true;
        }
    }
    return false;
}

/* Marks come at least in pairs, all of one side, and for a line in the box's own small board. */
static void check_marks(const struct ttt_game *game, const struct hint *hint, enum claim claim)
{
    const struct Player *player = ttt_game_player(game);
    assert_true(claim == SENDS ? hint->marks.length == 0 : hint->marks.length >= 2);
    for (int i = 0; i < hint->marks.length; i++) {
        const int mark = hint->marks.boxes[i];
        assert_int_not_equal(ttt_game_boxes(game)[mark].value, TTT_FREE);
        assert_int_equal(side_of(ttt_game_boxes(game)[mark].value),
                         claim < BLOCKS ? player->currentPlayer : player->nextPlayer);
        assert_true(claim == KEEPS_BOARDS ||
                    small_boards_of(game, mark) == small_boards_of(game, hint->verdict.best_box));
    }
}

/* Whether every reply to the box leaves its side a move that wins the game. */
static bool traps(struct ttt_game *game, int box)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    bool does = true;
    ttt_game_play(game, box);
    for (int reply = 0; reply < BOXES; reply++) {
        if (ttt_game_play(game, reply) == TTT_OK) {
            bool wins = false;
            for (int last = 0; last < BOXES; last++) {
                wins |= ttt_game_would_win(game, last, mover) && holds(game, last, WINS_GAME);
            }
            does &= wins;
            ttt_game_undo(game);
        }
    }
    ttt_game_undo(game);
    return does;
}

/* The box with which the other side could win the game after some move, or TTT_NO_BOX. */
static int threat_in(struct ttt_game *game)
{
    int threat = TTT_NO_BOX;
    for (int box = 0; box < BOXES; box++) {
        if (ttt_game_play(game, box) == TTT_OK) {
            for (int reply = 0; reply < BOXES; reply++) {
                const bool wins =
                    ttt_game_check_move(game, reply) == TTT_OK && holds(game, reply, WINS_GAME);
                threat = wins ? reply : threat;
            }
            ttt_game_undo(game);
        }
    }
    return threat;
}

static void check_hint(struct match *match, struct ttt_ai *ai, int seen[CLAIMS])
{
    struct timer no_time = {0};
    struct hint hint;
    assert_int_equal(hint_find(ai, match, &no_time, &hint), TTT_OK);
    assert_int_equal(strstr(hint.reason.at, "estimate") == NULL, hint.verdict.proven);
    for (enum claim claim = WINS_GAME; claim < CLAIMS; claim++) {
        if (strstr(hint.reason.at, phrases[claim]) != NULL) {
            assert_true(holds(match->game, hint.verdict.best_box, claim));
            assert_true(claim < KEEPS_BOARDS || fails_for_some_move(match->game, claim));
            check_marks(match->game, &hint, claim);
            seen[claim]++;
        }
    }
}

static struct match start(void)
{
    struct settings settings = settings_default();
    settings.rules = TTT_ULTIMATE;
    settings.board = (struct board){9, 9, 3};
    struct match match = {0};
    assert_int_equal(match_start(&match, &settings), TTT_OK);
    return match;
}

TEST(every_hint_has_a_true_reason_and_marks_an_estimate)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    int seen[CLAIMS] = {0};
    for (int i = 0; i < 5; i++) {
        struct match match = start();
        while (ttt_game_winner(match.game) == TTT_PLAYING) {
            check_hint(&match, ai, seen);
            match_play(&match, random_move(match.game, &seed));
        }
        match_release(&match);
    }
    for (enum claim claim = WINS_GAME; claim < CLAIMS; claim++) {
        assert_true(seen[claim] > 0);
    }
    ttt_ai_destroy(ai);
}

TEST(a_hint_speaks_first_of_a_threat_to_win_the_game_unless_it_wins_sooner)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 2;
    int threats = 0;
    int wins = 0;
    for (int i = 0; i < 3; i++) {
        struct match match = start();
        for (; ttt_game_winner(match.game) == TTT_PLAYING;
             match_play(&match, random_move(match.game, &seed))) {
            struct hint hint;
            if (threat_in(match.game) == TTT_NO_BOX) {
                continue;
            }
            assert_int_equal(hint_find(ai, &match, &(struct timer){0}, &hint), TTT_OK);
            if (strstr(hint.reason.at, "every box gives") != NULL ||
                holds(match.game, hint.verdict.best_box, WINS_GAME)) {
                assert_true(traps(match.game, hint.verdict.best_box));
                wins++;
            } else {
                assert_ptr_equal(strstr(hint.reason.at, " threatens to win the game at "),
                                 &hint.reason.at[1]);
                assert_true(hint.marks.length >= 2);
                threats++;
            }
        }
        match_release(&match);
    }
    assert_true(threats > 0 && wins > 0);
    ttt_ai_destroy(ai);
}

/* Counts them in `kinds`, by whether they are blocks. */
static void check_defences(struct match *match, const struct survey *history, int kinds[2])
{
    for (int turn = match_turns(match) - 1; turn >= 0; turn--) {
        const struct defence *defence = &history->defences[turn];
        match_seek(match, turn);
        if (defence->exists) {
            assert_int_equal(ttt_game_check_move(match->game, defence->box), TTT_OK);
            assert_true(!defence->blocks || holds(match->game, defence->box, BLOCKS));
            kinds[defence->blocks]++;
        }
    }
}

TEST(a_defence_is_called_a_block_only_if_it_blocks_a_line)
{
    struct ttt_ai *ai = ai_seeded(1);
    uint64_t seed = 1;
    int kinds[2] = {0};
    for (int i = 0; i < 30; i++) {
        struct match match = start();
        while (ttt_game_winner(match.game) == TTT_PLAYING) {
            match_play(&match, match_turns(&match) % 2 == 0
                                   ? random_move(match.game, &seed)
                                   : choice_of(ai, match.game, TTT_MEDIUM));
        }
        struct survey history = {0};
        if (ttt_game_winner(match.game) != TTT_TIE) {
            assert_int_equal(blame_turning_point(&history, &match,
                                                 (struct timer){.deadline = timer_now() + 1000}),
                             TTT_OK);
        }
        check_defences(&match, &history, kinds);
        match_release(&match);
    }
    assert_true(kinds[false] > 0 && kinds[true] > 0);
    ttt_ai_destroy(ai);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hint_has_a_true_reason_and_marks_an_estimate),
        cmocka_unit_test(a_hint_speaks_first_of_a_threat_to_win_the_game_unless_it_wins_sooner),
        cmocka_unit_test(a_defence_is_called_a_block_only_if_it_blocks_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
