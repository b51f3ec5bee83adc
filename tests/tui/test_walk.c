/*
 * Two players, each with a state folder, press keys at random, quit, come back, and play each other
 * over loopback. After each step, nothing may be lost and nothing on the screen may be untrue.
 */
#include "events.h"
#include "files.h"
#include "footer.h"
#include "lesson.h"
#include "menu_friend.h"
#include "messages.h"
#include "naive.h"
#include "playing.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { WALKS = 24, STEPS = 400, MAX_GAMES = STEPS };

struct stored {
    uint64_t id;
    uint64_t key;
    bool is_over;
};

struct shelf {
    size_t count;
    struct stored at[MAX_GAMES];
};

static struct player {
    struct text folder;
    struct store store;
    struct app *app;
    struct link link;
    struct controller ui;
    struct shelf shelf;         /* as last seen */
    struct stored game;         /* likewise */
    uint64_t reviewed_analysis; /* the key of the last one that was selected in the list */
} players[2];

static uint64_t seed;
static double now;
static uint64_t commands_seen;
static unsigned views_seen;
static unsigned phases_seen[MODES];
static int agreements;

static void turn_to(const struct player *player)
{
    setenv("XDG_STATE_HOME", player->folder.at, 1);
}

static struct stored stored_as(const struct match *match)
{
    return match->game == NULL ? (struct stored){0}
                               : (struct stored){match->identity.id, match_key(match),
                                                 match_waiting(match) == WAITING_FOR_RESTART};
}

static int count_on(const struct shelf *shelf, struct stored game)
{
    int count = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        const struct stored other = shelf->at[i];
        count += (other.id | ID_OF_GUEST) == (game.id | ID_OF_GUEST) && other.key == game.key &&
                 (game.is_over || other.id == game.id);
    }
    return count;
}

static struct shelf read_shelf(void)
{
    static struct recent_game games[MAX_GAMES];
    struct archive archive = {0};
    struct shelf shelf = {0};
    const size_t count = recent_page(&archive, NULL, 0, MAX_GAMES, games);
    assert_string_equal(archive.notice.at, "");
    for (size_t i = 0; i < count; i++) {
        if (!games[i].match.is_analysis) {
            shelf.at[shelf.count++] = stored_as(&games[i].match);
        }
        match_release(&games[i].match);
    }
    return shelf;
}

/* Only a game in play gives up its row, to its own next state; or a guest's, to the host's word.
 */
static void check_store(struct player *player, bool may_be_other_game)
{
    const struct match *match = app_match(player->app);
    const struct stored game = stored_as(match);
    const struct shelf shelf = read_shelf();
    size_t replaced = 0;
    for (size_t i = 0; i < player->shelf.count; i++) {
        const struct stored old = player->shelf.at[i];
        if (count_on(&shelf, old) == 0) {
            /* A move without the friend takes the mark of either role off the id. */
            assert_int_equal(old.id | ID_OF_FRIEND, game.id | ID_OF_FRIEND);
            assert_true(!old.is_over || (old.id & ID_OF_GUEST) != 0);
            replaced++;
        }
    }
    for (size_t i = 0; i < shelf.count; i++) {
        assert_int_equal(count_on(&shelf, shelf.at[i]), 1);
    }
    assert_true(replaced <= 1 && shelf.count <= player->shelf.count + 1);
    /* The review of a kept analysis is of a copy, which is stored only if it is played on. */
    const bool is_copy = game.id == 0 && game.key == player->reviewed_analysis;
    if (match->game != NULL && match_has_persons_move(match) && !is_copy) {
        assert_int_equal(count_on(&shelf, game), 1);
    }
    if (!may_be_other_game && !player->game.is_over && count_on(&player->shelf, player->game) > 0) {
        assert_true(shelf.count <= player->shelf.count);
    }
    player->shelf = shelf;
    player->game = game;
}

/* All that it says there, if asked what the other app was asked. */
static struct text coachs_words(const struct app *app)
{
    const struct match *shown = app_shown(app);
    const struct survey *outcomes = app_outcomes(app);
    struct text words =
        app_hint(app) != NULL ? coach_hint(shown, app_hint(app)) : (struct text){""};
    for (int box = 0; outcomes != NULL && box < ttt_game_box_count(shown->game); box++) {
        words = text_format("%s %s", words.at, coach_outcome(shown, &outcomes->at[box], 9).at);
    }
    if (app_mode(app) == MODE_REVIEW && match_turns(shown) > 0) {
        words = text_format(
            "%s %s", words.at,
            coach_review(app_whole(app), &app_game_findings(app)->history, match_turns(shown) - 1)
                .at);
    }
    const bool has_computer = opponent_in(&shown->settings) == SEAT_COMPUTER;
    return text_format("%s %s", words.at, has_computer ? app_closing_line(app).at : "");
}

static void check_coach(const struct app *app)
{
    struct app *fresh = app_create(1, 1, NULL);
    struct match match = {0};
    match_copy(app_whole(app), &match);
    match.settings = settings_without_friend(match.settings);
    if (app_mode(app) == MODE_ANALYSIS) {
        app_analyse(fresh, app_shown(app));
        match_release(&match);
    } else {
        app_adopt(fresh, &match);
    }
    if (app_mode(app) == MODE_REVIEW) {
        app_do(fresh, DO_REVIEW, 0);
        /* A step back and on again stops short of a resignation. */
        app_do(fresh, DO_STEP, app_shown(app)->by_resignation == TTT_PLAYING ? -1 : 0);
        app_do(fresh, DO_STEP, match_turns(app_shown(app)) - match_turns(app_shown(fresh)));
    }
    app_do(fresh, app_hint(app) != NULL ? DO_HINT : DO_NOTHING, 0);
    app_do(fresh,
           app_outcomes(app) != NULL && app_outcomes(fresh) == NULL ? DO_OUTCOMES : DO_NOTHING, 0);
    settle(fresh);
    assert_string_equal(coachs_words(app).at, coachs_words(fresh).at);
    app_destroy(fresh);

    const struct ttt_line *win = app_win(app);
    if (win != NULL) {
        const struct truth truth = naive_solve(app_shown(app)->game);
        assert_int_equal(win->length, truth.result == TTT_TIE ? 0 : truth.moves_left);
        assert_true(win->length == 0 || app_hint(app) == NULL ||
                    win->boxes[0] == app_hint(app)->verdict.best_box);
    }
}

/* Until the player gives up, nothing on the board gives the answer away. */
static void check_puzzle(const struct controller *ui)
{
    const struct practice_view *practice = app_practice(ui->app);
    const struct ttt_game *game = app_shown(ui->app)->game;
    assert_in_range(ui->cursor, 0, ttt_game_box_count(game) - 1);
    if (practice->phase == PRACTICE_SOLVING) {
        assert_null(steps_line(ui->app));
        assert_null(app_outcomes(ui->app));
        assert_int_equal(ttt_game_winner(game), TTT_PLAYING);
    }
}

/* The position, and the moves that a step forward would put back. */
static uint64_t hash_of_line(const struct match *match)
{
    uint64_t hash = hash_number(stored_as(match).key, (uint64_t)TTT_MAX_BOXES); /* no move */
    for (int i = 0; i < match->undone_count; i++) {
        hash = hash_number(hash, (uint64_t)match->undone[i]);
    }
    return hash;
}

/* What a key that works may change. */
static struct text outward_state(const struct player *player)
{
    const struct app *app = player->app;
    const struct controller *ui = &player->ui;
    return text_format(
        "%ju %d %d %d %ju %d %d %d %d %d %d %d %d %d %s %s", (uintmax_t)controller_sight(ui),
        ui->quits, ui->wants_flip, ui->level, (uintmax_t)hash_of_line(app_shown(app)),
        (app_win(app) != NULL) + 2 * app->shows_numbers, app_outcomes(app) != NULL,
        app_friendship(app)->mine + 3 * app_friendship(app)->theirs, ui->recent.selected,
        ui->help_scroll + 1000 * ui->help_shows_shapes, steps_taken(app) + app->lesson.steps,
        ui->menu.is_changed + 2 * ui->menu.grade + 100 * (int)ui->menu.theme, ui->menu.selected,
        ui->record.scroll, app_practice(app) != NULL ? app_practice(app)->remark.at : "",
        ui->screen == VIEW_JOIN ? app_notice(app) : "");
}

static bool footer_offers(const struct controller *ui, const struct binding *binding)
{
    const struct footer footer = footer_make(ui);
    bool offers = false;
    for (size_t i = 0; i < footer.count; i++) {
        offers |= footer.entries[i].binding.label == binding->label &&
                  footer.entries[i].binding.characters == binding->characters &&
                  footer.entries[i].rect.height > 0;
    }
    return offers;
}

static void work(struct player *player)
{
    for (enum job job = app_next_job(player->app); job != JOB_NONE;
         job = app_next_job(player->app)) {
        events_job_ended(&player->ui, job, app_work(player->app, (struct watcher){0}), now);
    }
}

/* Gives whether the key may have begun another game. */
static bool press(struct player *player, enum key key)
{
    struct controller *ui = &player->ui;
    const struct keyboard keyboard = controller_keyboard(ui);
    const struct binding found = bindings_find(&keyboard, key);
    const struct binding *binding = &found;
    const bool is_offered = footer_offers(ui, binding);
    const bool was_in_game = keyboard.view == VIEW_BOARD && keyboard.controls.shows_match &&
                             keyboard.controls.has_cursor;
    const bool changes_game = ui->screen == VIEW_MENU && binding->action == ACTION_CHOOSE &&
                              menu_friend_changes_game(ui, ui->menu.selected);
    const struct recent_game *listed = recent_list_game(&ui->recent, ui->recent.selected);
    if (listed != NULL && listed->match.is_analysis) {
        player->reviewed_analysis = match_key(&listed->match);
    }
    views_seen |= keyboard.view;
    phases_seen[app_mode(player->app)] |= keyboard.controls.phase;
    ui->menu.is_changed = false;
    app_notify(player->app, "");
    const struct text before = outward_state(player);
    events_handle(ui, (struct input){.key = key}, now += 1);
    bool has_worked = strcmp(before.at, outward_state(player).at) != 0;
    work(player);
    has_worked |= strcmp(before.at, outward_state(player).at) != 0;
    has_worked |= binding->command == DO_HINT && app_hint(player->app) != NULL;
    has_worked |= binding->command == DO_NEXT && is_offered; /* the same puzzle may come again */
    commands_seen |= (uint64_t)changes_game << DO_CHANGE_GAME;
    commands_seen |= (uint64_t)has_worked
                     << (key == 'o' && binding->command == DO_PUT_X ? DO_PUT_O : binding->command);

    /* These may meet an edge, a taken box, an impossible position or an untyped name. */
    const bool may_be_idle = strchr("hjkl", (int)key) != NULL || binding->command == DO_PLAY ||
                             binding->action == ACTION_SET_UP || binding->command == DO_STEP;
    /* Unoffered, w still looks for a win that nobody knows of. */
    if (binding->importance != UNLISTED && (binding->command != DO_WIN || is_offered) &&
        is_offered != has_worked && !(is_offered && may_be_idle)) {
        fail_msg("'%s' is %soffered, at %s", binding->label, is_offered ? "" : "not ", before.at);
    }
    return !was_in_game;
}

static void open_program(struct player *player)
{
    static const char *const games[] = {"3", "3 misere"};
    const struct settings settings =
        settings_for(games[random_below(&seed, 2)], SEATING_FIRST, TTT_MEDIUM);
    const struct link *other = &players[player == players].link;
    struct text error;
    player->store = (struct store){.keeps_recent = true};
    player->app = app_create(seed, 1, &player->store);
    player->link.is_lasting = true;
    if (other->is_host && other->state != LINK_CLOSED && random_below(&seed, 4) > 0) {
        assert_true(link_join(&player->link, player->app, &other->invitation, &error));
    } else if (random_below(&seed, 3) == 0) {
        struct match match = {0};
        match_start(&match, &settings);
        app_seat_friend(player->app, &match);
        assert_true(link_host(&player->link, player->app, false, 0, &error));
    } else if (random_below(&seed, 4) == 0) {
        assert_int_equal(app_practise(player->app, &settings, (struct practice_wish){0}), APP_DONE);
    } else if (random_below(&seed, 4) == 0) {
        const int lesson = random_below(&seed, course_count(&settings));
        assert_int_equal(app_learn(player->app, &settings, lesson), APP_DONE);
    }
    controller_open(&player->ui, player->app, &player->link, (struct preferences){settings, true},
                    app_mode(player->app) == MODE_PLAY);
    player->ui.window = (struct Point2D){200, 16};
}

/* Half of the time there is no goodbye, as after a kill. */
static void close_program(struct player *player)
{
    app_save(player->app);
    if (player->link.state == LINK_CONNECTED && random_below(&seed, 2) == 0) {
        shutdown(player->link.socket, SHUT_RDWR);
    }
    link_close(&player->link);
    controller_close(&player->ui);
    assert_true(store_close(&player->store, stderr));
    app_destroy(player->app);
    player->link = (struct link){0};
}

/* A walk that chose evenly would seldom leave the top of the menu. It stays on 3x3 and loopback. */
static void wander_in_menu(struct menu *menu, bool has_friend)
{
    const enum menu_entry entry = (enum menu_entry)random_below(&seed, MENU_LESSON + 1);
    if (entry == MENU_RECORD || entry == MENU_ANALYSE || entry == MENU_JOIN ||
        entry == MENU_PRACTICE || entry == MENU_PROGRESS || entry == MENU_COURSE ||
        (entry == MENU_RECENT && menu->has_recent) || menu_shows(menu, entry)) {
        menu->selected = entry;
    }
    if (has_friend && random_below(&seed, 3) > 0) {
        menu->preferences.settings.rules = random_below(&seed, 2) == 0 ? TTT_MISERE : TTT_STANDARD;
        menu->selected = MENU_RESUME;
    }
    if (menu->selected == MENU_GAME || menu->selected == MENU_HOST_ON_NETWORK) {
        menu_select_next(menu, menu->selected == MENU_GAME ? +1 : -1);
    }
}

/* There, no stored game may change. */
static bool is_aside(const struct controller *ui)
{
    return ui->screen == VIEW_BOARD && app_mode(ui->app) != MODE_PLAY &&
           app_mode(ui->app) != MODE_REVIEW;
}

/* The last three of each list are those that may leave a game with a friend. */
static enum key pick_key(const struct player *player)
{
    if ((controller_view(&player->ui) & (VIEW_RESIGN | VIEW_JOIN)) != 0) {
        return (enum key) "yy\r\033"[random_below(&seed, 4)];
    }
    if (link_has_friend(&player->link) && random_below(&seed, 4) == 0) {
        return (enum key) "uuyynngm"[random_below(&seed, 8)];
    }
    if (player->ui.screen == VIEW_BOARD && app_practice(player->app) != NULL &&
        random_below(&seed, 2) == 0) { /* so that it meets many puzzles, and fails some */
        return (enum key) "123456789nn"[random_below(&seed, 11)];
    }
    const char *keys =
        player->ui.screen == VIEW_BOARD && app_mode(player->app) == MODE_ANALYSIS
            ? "123456789hjkl\r\r\ruur,.bbbxxxoo\b\bpcftw:m?q"
            : "123456789123456789123456789hhjjjkkl\r\r\r\r\r\t\t\t\tuuriiittaavvwwnnef#:m?q";
    const bool lingers = player->link.state != LINK_CLOSED && random_below(&seed, 8) > 0;
    return (enum key)keys[random_below(&seed, (int)strlen(keys) - (lingers ? 3 : 0))];
}

static void listen_to_link(struct player *player)
{
    turn_to(player);
    player->link.next_call_at = 0;
    const unsigned news = link_step(&player->link);
    events_hear(&player->ui, news, now);
    app_save(player->app);
    check_store(player, (news & NEWS_GAME) != 0);
    work(player);
}

/* Once all that was said has been heard, two linked players have the same game and score. */
static void check_agreement(void)
{
    for (int i = 0; i < 10; i++) {
        listen_to_link(&players[i % 2]);
    }
    if (players[0].link.state == LINK_CONNECTED && players[1].link.state == LINK_CONNECTED) {
        const struct match *one = app_match(players[0].app);
        const struct match *other = app_match(players[1].app);
        assert_true(settings_are_same_game(&one->settings, &other->settings));
        assert_string_equal(message_position(one).at, message_position(other).at);
        assert_int_equal(match_turns(one), match_turns(other));
        assert_int_equal(match_score(one, TTT_ONE_WINS), match_score(other, TTT_TWO_WINS));
        agreements++;
    }
}

static void take_step(struct player *player)
{
    if (player->link.state == LINK_CONNECTED && random_below(&seed, 40) == 0) {
        shutdown(player->link.socket, SHUT_RDWR);
    }
    listen_to_link(player);

    const enum key key = pick_key(player);
    if (player->ui.screen == VIEW_MENU && controller_view(&player->ui) != VIEW_WAITING) {
        wander_in_menu(&player->ui.menu, link_has_friend(&player->link));
    }
    const bool was_aside = is_aside(&player->ui);
    const struct shelf before = player->shelf;
    const bool may_be_other_game = player->ui.quits || press(player, key);
    app_save(player->app);
    check_store(player, may_be_other_game);
    if (was_aside && is_aside(&player->ui)) {
        assert_int_equal(player->shelf.count, before.count);
        for (size_t i = 0; i < before.count; i++) {
            assert_int_equal(count_on(&player->shelf, before.at[i]), 1);
        }
    }
    if (player->ui.quits) {
        close_program(player);
        open_program(player);
    } else if (player->ui.screen == VIEW_BOARD && app_practice(player->app) != NULL) {
        check_puzzle(&player->ui);
    } else if (player->ui.screen == VIEW_BOARD && app_mode(player->app) != MODE_LESSON) {
        check_coach(player->app);
    }
}

TEST(no_sequence_of_keys_loses_a_game_or_makes_the_screen_lie)
{
    for (int walk = 0; walk < WALKS; walk++) {
        seed = (uint64_t)walk;
        for (size_t i = 0; i < COUNT_OF(players); i++) {
            players[i] = (struct player){.folder = scratch_path(text_format("%d-%zu", walk, i).at)};
            turn_to(&players[i]);
            open_program(&players[i]);
        }
        for (int step = 0; step < STEPS; step++) {
            take_step(&players[random_below(&seed, 2)]);
            if (step % 10 == 0) {
                check_agreement();
            }
        }
        for (size_t i = 0; i < COUNT_OF(players); i++) {
            turn_to(&players[i]);
            close_program(&players[i]);
        }
    }
    assert_true(agreements > WALKS);
    assert_int_equal(commands_seen, (UINT64_C(2) << DO_CLOSE) - 1);
    const unsigned tested_apart = VIEW_DELETE | VIEW_EXPORT | VIEW_FILE_NAME | VIEW_OVERWRITE;
    assert_int_equal(views_seen | tested_apart, 2U * VIEW_JOIN - 1);
    phases_seen[MODE_LESSON] &= 3; /* a lesson's last page is too far for a random walk */
    assert_memory_equal(phases_seen, ((unsigned[MODES]){7, 1, 63, 3, 3}), sizeof phases_seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(no_sequence_of_keys_loses_a_game_or_makes_the_screen_lie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
