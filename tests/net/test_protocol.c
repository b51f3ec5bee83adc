/* What the two ends say, and what each refuses to hear. */
#include "ends.h"
#include "setup.h"

#include <string.h>

static void play_out(uint64_t *seed)
{
    const struct match *match = app_match(host.app);
    while (match_waiting(match) != WAITING_FOR_RESTART) {
        struct app *mover = match_waiting(match) == WAITING_FOR_PERSON ? host.app : guest.app;
        while (app_do(mover, DO_PLAY, random_below(seed, ttt_game_box_count(match->game))) !=
               APP_DONE) {
        }
        exchange();
    }
}

static void join_afresh(void)
{
    app_destroy(guest.app);
    open_guest();
    protocol_start_as_host(&host, host.app);
    exchange();
}

TEST(any_game_is_the_same_on_both_sides)
{
    static const char *const games[] = {"3", "4 misere", "9 ultimate", "7x5"};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        open_both(games[i]);
        for (int game = 0; game < 3; game++) {
            assert_int_equal(match_mark(app_match(host.app), TTT_SIDE_ONE), "XO"[game % 2]);
            const uint64_t id = app_match(guest.app)->identity.id;
            play_out(&seed);
            act(game == 1 ? &host : &guest, DO_RESTART, 0);
            assert_int_equal(match_waiting(app_match(host.app)), WAITING_FOR_RESTART);
            act(game == 1 ? &guest : &host, DO_RESTART, 0);
            assert_int_not_equal(app_match(guest.app)->identity.id, id);
        }
        play_out(&seed);
        join_afresh();
        close_both();
    }
}

static struct match set_up(struct settings settings, const struct position *position)
{
    struct match match = {0};
    struct text error;
    assert_true(setup_match(&match, &settings, position, &error));
    return match;
}

TEST(a_set_up_position_reaches_the_guest_and_the_rematch_starts_afresh)
{
    const struct match match =
        set_up(settings_for("3", SEATING_SECOND, TTT_EASY), &(struct position){"XX\0O", 'O'});
    open_with(&match);
    assert_true(app_match(guest.app)->is_set_up);
    assert_int_equal(match_mark(app_match(guest.app), TTT_SIDE_ONE), 'O');
    assert_int_equal(app_do(guest.app, DO_PLAY, 3), APP_BOX_REFUSED);
    app_do(guest.app, DO_PLAY, 4);
    deliver_line(&guest);
    assert_string_equal(host.outbox, "state 2 standard 3x3 3 guest 0 0 0 - - - O:XX.O..... 5\n");
    exchange();
    play_both("3");
    assert_int_equal(match_result(app_match(guest.app)), TTT_TWO_WINS);
    act(&host, DO_RESTART, 0);
    act(&guest, DO_RESTART, 0);
    assert_false(app_match(guest.app)->is_set_up);
    close_both();
}

TEST(the_longest_game_fits_a_line)
{
    struct settings settings = settings_for("20", SEATING_SECOND, TTT_EASY);
    settings.board.win_length = 20;
    struct match match = set_up(settings, &(struct position){"", 'O'});
    uint64_t seed = 1;
    while (match_waiting(&match) != WAITING_FOR_RESTART) {
        match_play(&match, random_below(&seed, 400));
    }
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        match.earlier_games[result] = MAX_SCORE;
    }
    open_with(&match);
    assert_int_equal(match_turns(app_match(guest.app)), 400);
    close_both();
}

TEST(a_line_that_is_not_allowed_is_never_played_or_shown)
{
    static const char *const lines[] = {
        "move 2 1\n",       "move 2 10\n", "move 3 5\n",
        "move 0 5\n",       "move 2\n",    "move 2 5 6\n",
        "resign 2 5\n",     "resign\n",    "move 2 5\033[2J\n",
        "\033]0;hello\a\n", "\n",          "state 2 standard 3x3 3 host 0 0 0 - - - -\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        open_both("3");
        play_both("1");
        assert_int_equal(hear(&host, text_format("%smove 2 9\n", lines[i]).at), 0);
        assert_int_equal(host.ending, ENDED_BY_FAULT);
        assert_lacks(host.fault.at, "\033");
        assert_string_equal(moves_of(app_match(host.app)).at, "1");
        close_both();
    }
    open_both("9 ultimate");
    act(&host, DO_PLAY, 0);
    hear(&host, "ping\r\nmove 2 i9\n"); /* free, but in the wrong small board */
    assert_contains(host.fault.at, "a move that is not allowed");
    close_both();
}

static const struct situation {
    const char *moves;
    struct protocol *asker; /* or NULL */
    enum app_command asks;
    const char *applies;
} situations[] = {
    {"12", NULL, DO_NOTHING, "undo resign"},
    {"", NULL, DO_NOTHING, "resign"},
    {"1", NULL, DO_NOTHING, "move resign"},
    {"123", NULL, DO_NOTHING, "move undo resign"},
    {"123", &host, DO_UNDO, "move undo allow refuse resign"},
    {"123", &guest, DO_UNDO, "move resign"},
    {"123", &host, DO_RESIGN, "again"},
    {"14253", NULL, DO_NOTHING, "again"},
    {"14253", &host, DO_RESTART, "again"},
    {"14253", &guest, DO_RESTART, ""},
};

/* It names the latest state, or one that is so much older. */
static void try_request(const struct situation *situation, const char *word, int age)
{
    open_both("3");
    play_both(situation->moves);
    if (situation->asker != NULL) {
        act(situation->asker, situation->asks, 0);
    }
    const uint64_t key = match_key(app_match(host.app));
    const struct friendship before = *app_friendship(host.app);
    const bool is_old = age > 0 && host.number > age;
    const bool is_obeyed = age == 0 && strstr(situation->applies, word) != NULL;
    const char *box = strcmp(word, "move") == 0 ? " 9" : "";
    const unsigned news = hear(&host, text_format("%s %d%s\n", word, host.number - age, box).at);
    const bool has_changed = key != match_key(app_match(host.app)) ||
                             before.mine != app_friendship(host.app)->mine ||
                             before.theirs != app_friendship(host.app)->theirs;
    if (has_changed != is_obeyed || (news != 0) != is_obeyed ||
        (host.ending == GOES_ON) != (is_obeyed || is_old)) {
        fail_msg("'%s', %d states old, where only '%s' apply", word, age, situation->applies);
    }
    close_both();
}

TEST(the_host_obeys_just_the_requests_that_apply_in_its_latest_state)
{
    static const char *const words[] = {"move", "undo", "allow", "refuse", "resign", "again"};
    for (size_t i = 0; i < COUNT_OF(situations); i++) {
        for (size_t word = 0; word < COUNT_OF(words); word++) {
            for (int age = -1; age <= 1; age++) {
                try_request(&situations[i], words[word], age);
            }
        }
    }
}

TEST(a_guest_names_what_is_wrong_with_the_answer)
{
    static char endless[PROTOCOL_MAX_LINE + 2];
    memset(endless, 'x', sizeof endless - 1);
    const char *const answers[][2] = {
        {"refused code\n", "wrong code"},
        {"refused version\n", "the host has an older version of tictactoe, and should upgrade"},
        {"refused version 3\n", "newer version of tictactoe; you should upgrade"},
        {"refused full\n", "two players"},
        {"state 1 \u202echess 8x8 3 host 0 0 0 - - - -\n", "lacks the host's rules, '???chess'"},
        {"state 1 \033chess 8x8 3 host 0 0 0 - - - -\n", "lacks the host's rules, '?chess'"},
        {"state 2 standard 3x3 3 host 0 0 0 - - - -\n", "broke the protocol"},
        {"SSH-2.0-server\r\n", "not a tictactoe host"},
        {"bye\n", "not a tictactoe host"},
        {endless, "endless"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        open_guest();
        hear(&guest, answers[i][0]);
        assert_contains(guest.fault.at, answers[i][1]);
        assert_null(app_match(guest.app)->game);
        app_destroy(guest.app);
    }
}

TEST(a_guest_takes_no_state_that_cannot_be)
{
    static const char *const games[] = {"misere 9x9 3 host 0 0 0 - - - -",
                                        "standard 3x3 3 - 0 0 0 - - - -",
                                        "standard 3x3 3 host 0 0 - - - -",
                                        "standard 3x3 3 host 0 0 0 - - - - 1 1",
                                        "standard 3x3 3 host 0 0 0 host - - - 1 4 2 5 3",
                                        "standard 3x3 3 host 0 0 0 - undo - -",
                                        "standard 3x3 3 host 0 0 0 - - undo - 1",
                                        "standard 3x3 3 host 0 0 0 - again - - 1",
                                        "standard 3x3 3 host 0 0 0 guest undo - - 1",
                                        "standard 3x3 3 host 0 0 0 - - - X:X.......",
                                        "standard 3x3 3 host 0 0 0 - - - X:X.......?",
                                        "standard 3x3 3 host 0 0 0 - - - .:X........",
                                        "standard 3x3 3 host 0 0 0 - - - X:XXXOOO...",
                                        "standard 3x3 3 host 0 0 0 - - - X:O........ 1",
                                        "ultimate 9x9 3 host 0 0 0 - - - - a1 i9"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        open_both("3");
        const uint64_t key = match_key(app_match(guest.app));
        assert_int_equal(hear(&guest, text_format("state 2 %s\n", games[i]).at), 0);
        assert_contains(guest.fault.at, "do not allow");
        assert_int_equal(match_key(app_match(guest.app)), key);
        close_both();
    }
}

TEST(only_the_whole_code_is_admitted_and_only_it_learns_of_a_game)
{
    assert_int_equal(greeting_judge("tictactoe 2 CoDe", "code", true), ADMITTED);
    assert_int_equal(greeting_judge("tictactoe 2 code", "code", false), SEAT_IS_TAKEN);
    assert_int_equal(greeting_judge("tictactoe 2 cold", "code", false), WRONG_CODE);
    assert_int_equal(greeting_judge("tictactoe 2 cod", "code", true), WRONG_CODE);
    assert_int_equal(greeting_judge("tictactoe 2 ", "code", true), WRONG_CODE);
    assert_int_equal(greeting_judge("tictactoe 1 code", "code", true), GUEST_IS_OLDER);
    assert_int_equal(greeting_judge("tictactoe 21 code", "code", true), GUEST_IS_NEWER);
    assert_int_equal(greeting_judge("GET / HTTP/1.1", "code", true), NO_GREETING);
}

TEST(the_coach_waits_for_the_end_and_moves_are_final)
{
    uint64_t seed = 1;
    open_both("3");
    struct app *app = guest.app;
    assert_int_equal(app_do(app, DO_PLAY, 0), APP_NOT_YOUR_TURN);
    app_do(host.app, DO_PLAY, 4);
    exchange();
    assert_string_equal(message_reply(app_match(app)).at, "Friend plays 5.");
    assert_int_equal(app_do(app, DO_REDO, 0), APP_MOVES_ARE_FINAL);
    assert_int_equal(app_do(app, DO_HINT, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_OUTCOMES, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_WIN, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_COACH_IS_OFF);
    play_out(&seed);
    assert_int_equal(app_do(app, DO_RESTART, 0), APP_DONE);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    app_do(app, DO_STEP, -2);
    assert_int_equal(app_do(app, DO_OUTCOMES, 0), APP_DONE);
    assert_int_equal(app_do(app, DO_PLAY_ON, 0), APP_MOVES_ARE_FINAL);
    act(&host, DO_RESTART, 0);
    assert_int_equal(match_turns(app_match(app)), 0);
    assert_int_equal(app_mode(app), MODE_PLAY);
    assert_null(app_outcomes(app));
    assert_int_equal(app_next_job(app), JOB_NONE);
    close_both();
}

TEST(either_side_may_take_back_and_resign_and_the_host_change_the_game)
{
    for (int way = 0; way < 2; way++) {
        struct protocol *asker = way == 0 ? &host : &guest;
        struct protocol *other = way == 0 ? &guest : &host;
        open_both("3");
        act(&host, DO_PLAY, 4);
        act(&guest, DO_PLAY, 0);
        act(asker, DO_UNDO, 0);
        act(other, DO_REFUSE, 0);
        assert_contains(app_friendship(asker->app)->remark, "says no");
        act(asker, DO_UNDO, 0);
        act(other, DO_ALLOW, 0);
        assert_string_equal(moves_of(app_match(host.app)).at, way == 0 ? "" : "5");
        act(asker, DO_RESIGN, 0);
        assert_contains(message_status(app_match(other->app)).at,
                        way == 0 ? "X resigns, so O wins: you beat"
                                 : "O resigns, so X wins: you beat");
        const struct settings ultimate = settings_for("9 ultimate", SEATING_SECOND, TTT_EASY);
        assert_int_equal(app_change_game(guest.app, &ultimate), APP_NOT_HERE);
        assert_int_equal(app_change_game(host.app, &ultimate), APP_DONE);
        exchange();
        assert_int_equal(match_score(app_match(other->app), TTT_ONE_WINS), 1);
        close_both();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_is_the_same_on_both_sides),
        cmocka_unit_test(a_set_up_position_reaches_the_guest_and_the_rematch_starts_afresh),
        cmocka_unit_test(the_longest_game_fits_a_line),
        cmocka_unit_test(a_line_that_is_not_allowed_is_never_played_or_shown),
        cmocka_unit_test(the_host_obeys_just_the_requests_that_apply_in_its_latest_state),
        cmocka_unit_test(a_guest_names_what_is_wrong_with_the_answer),
        cmocka_unit_test(a_guest_takes_no_state_that_cannot_be),
        cmocka_unit_test(only_the_whole_code_is_admitted_and_only_it_learns_of_a_game),
        cmocka_unit_test(the_coach_waits_for_the_end_and_moves_are_final),
        cmocka_unit_test(either_side_may_take_back_and_resign_and_the_host_change_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
