/* Two apps that talk through the protocol, with no socket between them. */
#include "messages.h"
#include "playing.h"
#include "protocol.h"
#include "testing.h"

#include <string.h>

static struct protocol host;
static struct protocol guest;

static unsigned hear(struct protocol *side, const char *text)
{
    return protocol_exchange(side, text, strlen(text));
}

/* Delivers what one side has to say, in pieces of that size. */
static void deliver(struct protocol *from, struct protocol *to, size_t piece)
{
    hear(from, "");
    const size_t length = strlen(from->outbox);
    for (size_t at = 0; at < length; at += piece) {
        protocol_exchange(to, from->outbox + at, length - at < piece ? length - at : piece);
    }
    from->outbox[0] = '\0';
}

static void open_guest(void)
{
    protocol_start_as_guest(&guest, app_create(1, 1, NULL), "code");
    assert_string_equal(guest.outbox, "tictactoe 1 code\n");
    guest.outbox[0] = '\0';
}

static void open_both(const char *game, size_t piece)
{
    struct app *app = app_create(1, 1, NULL);
    struct match match = {0};
    const struct settings settings = settings_for(game, SEATING_FIRST, TTT_RANKED);
    match_start(&match, &settings);
    app_seat_friend(app, &match);
    protocol_start_as_host(&host, app);
    open_guest();
    deliver(&host, &guest, piece);
}

static void close_both(void)
{
    app_destroy(host.app);
    app_destroy(guest.app);
}

static void exchange(size_t piece)
{
    deliver(&host, &guest, piece);
    deliver(&guest, &host, piece);
    deliver(&host, &guest, piece);
    assert_true(host.ending == GOES_ON && guest.ending == GOES_ON);
    assert_string_equal(moves_of(app_match(host.app)).at, moves_of(app_match(guest.app)).at);
}

static void play_out(uint64_t *seed, size_t piece)
{
    const struct match *match = app_match(host.app);
    while (match_waiting(match) != WAITING_FOR_RESTART) {
        struct app *mover = match_waiting(match) == WAITING_FOR_PERSON ? host.app : guest.app;
        while (app_do(mover, DO_PLAY, random_below(seed, ttt_game_box_count(match->game))) !=
               APP_DONE) {
        }
        exchange(piece);
    }
}

static void assert_mirrored(void)
{
    const struct match *here = app_match(host.app);
    const struct match *there = app_match(guest.app);
    assert_string_equal(moves_of(here).at, moves_of(there).at);
    assert_true(settings_share_score(&here->settings, &there->settings));
    assert_int_equal(here->settings.first, rival_of(there->settings.first));
    assert_int_equal(match_score(here, TTT_ONE_WINS), match_score(there, TTT_TWO_WINS));
    assert_int_equal(match_score(here, TTT_TWO_WINS), match_score(there, TTT_ONE_WINS));
    assert_int_equal(match_score(here, TTT_TIE), match_score(there, TTT_TIE));
}

TEST(any_game_is_the_same_on_both_sides_however_the_bytes_arrive)
{
    static const char *const games[] = {"3", "4 misere", "9 ultimate", "7x5"};
    static const size_t pieces[] = {1, 3, 1000};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(games) * COUNT_OF(pieces); i++) {
        const size_t piece = pieces[i % COUNT_OF(pieces)];
        open_both(games[i / COUNT_OF(pieces)], piece);
        for (int game = 0; game < 3; game++) {
            assert_int_equal(match_mark(app_match(host.app), TTT_SIDE_ONE), "XO"[game % 2]);
            const uint64_t id = app_match(guest.app)->identity.id;
            play_out(&seed, piece);
            app_do(game == 1 ? host.app : guest.app, DO_RESTART, 0);
            exchange(piece);
            assert_int_equal(match_waiting(app_match(host.app)), WAITING_FOR_RESTART);
            app_do(game == 1 ? guest.app : host.app, DO_RESTART, 0);
            exchange(piece);
            assert_mirrored();
            assert_int_not_equal(app_match(guest.app)->identity.id, id);
        }
        play_out(&seed, piece);
        app_destroy(guest.app); /* and the friend comes back */
        open_guest();
        protocol_start_as_host(&host, host.app);
        deliver(&host, &guest, piece);
        assert_mirrored();
        close_both();
    }
}

TEST(the_longest_game_fits_a_line)
{
    struct match match = {0};
    struct settings settings = settings_for("20", SEATING_FIRST, TTT_RANKED);
    settings.board.win_length = 20;
    match_start(&match, &settings);
    uint64_t seed = 1;
    while (match_waiting(&match) != WAITING_FOR_RESTART) {
        match_play(&match, random_below(&seed, 400));
    }
    open_both("3", 1);
    app_seat_friend(host.app, &match);
    app_destroy(guest.app);
    open_guest();
    protocol_start_as_host(&host, host.app);
    deliver(&host, &guest, 1000);
    assert_int_equal(match_turns(app_match(guest.app)), 400);
    close_both();
}

TEST(a_move_that_is_not_allowed_is_never_played_or_shown)
{
    static const char *const lines[] = {
        "move 2 1\n",        "move 2 10\n", "move 1 5\n",
        "move 3 5\n",        "move 2\n",    "move 2 5 6\n",
        "move 2 5\033[2J\n", "again\n",     "game standard 3x3 3 host 0 0 0\n",
        "\033]0;hello\a\n",  "\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        open_both("3", 1);
        app_do(host.app, DO_PLAY, 0);
        assert_int_equal(hear(&host, text_format("%smove 2 9\n", lines[i]).at), 0);
        assert_int_equal(host.ending, ENDED_BY_FAULT);
        assert_lacks(host.fault.at, "\033");
        assert_string_equal(moves_of(app_match(host.app)).at, "1");
        close_both();
    }
    open_both("3", 1);
    app_do(host.app, DO_PLAY, 0);
    assert_int_equal(hear(&host, "ping\r\nmove 2 5\nmove 3 9\n"), NEWS_MOVE);
    assert_int_equal(host.ending, ENDED_BY_FAULT);
    assert_string_equal(moves_of(app_match(host.app)).at, "1 5");
    close_both();
}

TEST(a_guest_names_what_is_wrong_with_the_answer)
{
    static char endless[PROTOCOL_MAX_LINE + 2];
    memset(endless, 'x', sizeof endless - 1);
    const char *const answers[][2] = {
        {protocol_refusal(WRONG_CODE), "wrong code"},
        {protocol_refusal(WRONG_VERSION), "another version"},
        {protocol_refusal(SEAT_IS_TAKEN), "two players"},
        {"game \033chess 8x8 3 host 0 0 0\n", "lacks the host's rules, '?chess'"},
        {"game misere 9x9 3 host 0 0 0\n", "do not allow"},
        {"game standard 3x3 3 both 0 0 0\n", "do not allow"},
        {"game standard 3x3 3 host 0 0\n", "do not allow"},
        {"game standard 3x3 3 host 0 0 0 1 1\n", "do not allow"},
        {"SSH-2.0-server\r\n", "not a tictactoe host"},
        {endless, "endless"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        open_guest();
        hear(&guest, answers[i][0]);
        assert_contains(guest.fault.at, answers[i][1]);
        assert_null(app_match(guest.app)->game);
        app_destroy(guest.app);
    }
}

TEST(only_the_whole_code_is_admitted_and_only_it_learns_of_a_game)
{
    assert_int_equal(protocol_judge_greeting("tictactoe 1 CoDe", "code", true), ADMITTED);
    assert_int_equal(protocol_judge_greeting("tictactoe 1 code", "code", false), SEAT_IS_TAKEN);
    assert_int_equal(protocol_judge_greeting("tictactoe 1 cold", "code", false), WRONG_CODE);
    assert_int_equal(protocol_judge_greeting("tictactoe 1 cod", "code", true), WRONG_CODE);
    assert_int_equal(protocol_judge_greeting("tictactoe 1 ", "code", true), WRONG_CODE);
    assert_int_equal(protocol_judge_greeting("tictactoe 12 code", "code", true), WRONG_VERSION);
    assert_int_equal(protocol_judge_greeting("GET / HTTP/1.1", "code", true), NO_GREETING);
}

TEST(the_coach_waits_for_the_end_and_moves_are_final)
{
    uint64_t seed = 1;
    open_both("3", 1);
    struct app *app = guest.app;
    assert_int_equal(app_do(app, DO_PLAY, 0), APP_NOT_YOUR_TURN);
    app_do(host.app, DO_PLAY, 4);
    exchange(1);
    assert_string_equal(message_reply(app_match(app)).at, "Friend plays 5.");
    assert_int_equal(app_do(app, DO_REDO, 0), APP_MOVES_ARE_FINAL);
    assert_int_equal(app_do(app, DO_HINT, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_OUTCOMES, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_WIN, 0), APP_COACH_IS_OFF);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_COACH_IS_OFF);
    play_out(&seed, 1);
    assert_int_equal(app_do(app, DO_REVIEW, 0), APP_DONE);
    app_do(app, DO_STEP, -2);
    assert_int_equal(app_do(app, DO_OUTCOMES, 0), APP_DONE);
    assert_int_equal(app_do(app, DO_PLAY_ON, 0), APP_MOVES_ARE_FINAL);
    app_do(app, DO_RESTART, 0);
    app_do(host.app, DO_RESTART, 0);
    exchange(1);
    assert_false(app_mode(app) == MODE_REVIEW || (app_outcomes(app) != NULL));
    assert_int_equal(app_next_job(app), JOB_NONE);
    close_both();
}

TEST(release_1_1_hears_nothing_that_it_does_not_know)
{
    open_both("3", 1); /* but the guest's offer is never delivered */
    app_do(host.app, DO_PLAY, 4);
    hear(&host, "ping\nmove 2 1\n");
    assert_string_equal(host.outbox, "move 1 5\n");
    assert_string_equal(guest.outbox, "ping requests\n");
    for (enum app_command command = DO_UNDO; command <= DO_RESIGN; command++) {
        assert_true(app_is_off(host.app, command) && app_is_off(guest.app, command));
    }
    assert_int_equal(app_check(host.app, DO_CHANGE_GAME, 0), APP_NOT_HERE);
    close_both();
}

static void act(struct protocol *side, enum app_command command, int argument)
{
    assert_int_equal(app_do(side->app, command, argument), APP_DONE);
    exchange(1);
    exchange(1);
}

TEST(either_side_may_take_back_and_resign_and_the_host_change_the_game)
{
    for (int way = 0; way < 2; way++) {
        struct protocol *asker = way == 0 ? &host : &guest;
        struct protocol *other = way == 0 ? &guest : &host;
        open_both("3", 1);
        exchange(1);
        act(&host, DO_PLAY, 4);
        act(&guest, DO_PLAY, 0);
        act(asker, DO_UNDO, 0);
        act(other, DO_REFUSE, 0);
        assert_contains(asker->remark, "says no");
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
        exchange(1);
        assert_mirrored();
        assert_int_equal(match_score(app_match(other->app), TTT_ONE_WINS), 1);
        close_both();
    }
}

/* What each side has said and the other has yet to hear. */
static struct text under_way[2];

static void speak(struct protocol *side, const char *heard)
{
    struct text *wire = &under_way[side == &guest];
    hear(side, heard);
    if (side->ending != GOES_ON) {
        fail_msg("%s, with %s", side->fault.at, heard);
    }
    *wire = text_format("%s%s", wire->at, side->outbox);
    side->outbox[0] = '\0';
}

static void pass_one_line(struct protocol *to)
{
    struct text *wire = &under_way[to == &host];
    const size_t length = strcspn(wire->at, "\n") + (wire->at[0] != '\0');
    const struct text line = text_format("%.*s", (int)length, wire->at);
    *wire = text_format("%s", wire->at + length);
    speak(to, line.at);
}

static void rejoin(void)
{
    protocol_hang_up(&host);
    protocol_hang_up(&guest);
    assert_int_equal(app_check(guest.app, DO_PLAY, 0), APP_NO_LINK);
    under_way[0] = under_way[1] = (struct text){""};
    protocol_start_as_guest(&guest, guest.app, "code");
    guest.outbox[0] = '\0';
    protocol_start_as_host(&host, host.app);
    speak(&host, "");
}

static void assert_agreed(void)
{
    for (int round = 0; under_way[0].at[0] != '\0' || under_way[1].at[0] != '\0'; round++) {
        assert_true(round < 100);
        pass_one_line(&host);
        pass_one_line(&guest);
    }
    assert_mirrored();
    assert_int_equal(app_friendship(host.app)->mine, app_friendship(guest.app)->theirs);
    assert_int_equal(app_friendship(host.app)->theirs, app_friendship(guest.app)->mine);
    assert_true(host.states_unseen == 0 && !guest.awaits_state);
}

TEST(requests_that_cross_end_with_both_sides_agreeing)
{
    static const enum app_command commands[] = {DO_PLAY,   DO_PLAY,    DO_PLAY,   DO_PLAY,
                                                DO_UNDO,   DO_UNDO,    DO_ALLOW,  DO_ALLOW,
                                                DO_REFUSE, DO_RESTART, DO_RESTART};
    uint64_t seed = 1;
    open_both("3", 1);
    speak(&guest, "");
    for (int step = 0; step < 50000; step++) {
        struct protocol *side = random_below(&seed, 2) == 0 ? &host : &guest;
        const int whim = random_below(&seed, 100);
        if (whim < 55) {
            app_do(side->app, whim < 2 ? DO_RESIGN : commands[whim % (int)COUNT_OF(commands)],
                   random_below(&seed, 9));
        } else if (whim < 92) {
            pass_one_line(side);
        } else if (whim < 94) {
            const struct settings next =
                settings_for(whim % 2 == 0 ? "3 misere" : "3", (enum seating)(step % 2), TTT_EASY);
            app_change_game(side->app, &next);
        } else if (whim < 95) {
            rejoin();
        } else {
            assert_agreed();
        }
        speak(side, "");
    }
    close_both();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_is_the_same_on_both_sides_however_the_bytes_arrive),
        cmocka_unit_test(the_longest_game_fits_a_line),
        cmocka_unit_test(a_move_that_is_not_allowed_is_never_played_or_shown),
        cmocka_unit_test(a_guest_names_what_is_wrong_with_the_answer),
        cmocka_unit_test(only_the_whole_code_is_admitted_and_only_it_learns_of_a_game),
        cmocka_unit_test(the_coach_waits_for_the_end_and_moves_are_final),
        cmocka_unit_test(release_1_1_hears_nothing_that_it_does_not_know),
        cmocka_unit_test(either_side_may_take_back_and_resign_and_the_host_change_the_game),
        cmocka_unit_test(requests_that_cross_end_with_both_sides_agreeing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
