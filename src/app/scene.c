/* Has the mode describe itself, and adds what all modes share. */
#include "games.h"
#include "messages.h"
#include "notation.h"
#include "small_boards.h"
#include "state.h"
#include "story.h"

#include <assert.h>

void scene_light(struct scene *scene, const struct ttt_line *marks)
{
    for (int i = 0; i < marks->length; i++) {
        scene->boxes[marks->boxes[i]].is_lit = true;
    }
}

void scene_add_findings(struct scene *scene, const struct app *app)
{
    const enum job job = app_next_job(app);
    if (job == JOB_HINT || job == JOB_OUTCOMES || job == JOB_WIN || job == JOB_REVIEW) {
        scene->activity = text_format("The coach is thinking...");
    }
    if (app_hint(app) != NULL) {
        scene_light(scene, &app_hint(app)->marks);
    }
    scene->has_chart = app_outcomes(app) != NULL;
    if (scene->has_chart) {
        scene->chart = chart_make(app_shown(app), app_outcomes(app));
    }
}

void scene_add_fact(struct scene *scene, enum tone tone, const char *name, const char *value)
{
    assert(scene->panel.fact_count < MAX_FACTS);
    struct fact *fact = &scene->panel.facts[scene->panel.fact_count++];
    fact->tone = tone;
    snprintf(fact->name, sizeof fact->name, "%.*s", (int)sizeof fact->name - 1, name);
    snprintf(fact->value, sizeof fact->value, "%.*s", (int)sizeof fact->value - 1, value);
}

void scene_add_score(struct scene *scene, const struct match *match)
{
    for (enum ttt_side side = TTT_SIDE_ONE; side <= TTT_SIDE_TWO; side++) {
        const char mark = match_mark(match, side);
        const enum tone ink = mark == 'X' ? TONE_X : TONE_O;
        const bool is_awaited = match_is_with_friend(match) && match_result(match) == TTT_PLAYING &&
                                ttt_game_player(match->game)->currentPlayer == side;
        scene_add_fact(scene, is_awaited ? TONE_ALERT : ink,
                       text_format("%s (%c)", message_player(match, side), mark).at,
                       text_format("%d", match_score(match, win_for(side))).at);
    }
    scene_add_fact(scene, TONE_PLAIN, "Ties", text_format("%d", match_score(match, TTT_TIE)).at);
    scene_add_fact(scene, TONE_PLAIN, "", "");
    scene->tally = message_score(match);
}

void scene_add_settings(struct scene *scene, const struct settings *settings)
{
    const struct board board = settings->board;
    if (!settings_has_default_rules(settings)) {
        scene_add_fact(scene, TONE_FAINT, "Rules", ttt_rules_name(settings->rules));
    }
    scene_add_fact(scene, TONE_FAINT, "Board", text_format("%dx%d", board.width, board.height).at);
    if (!settings_imply_win_length(settings)) {
        scene_add_fact(scene, TONE_FAINT, "In a row", text_format("%d", board.win_length).at);
    }
}

char scene_mark_of_step(const struct scene *scene, int step)
{
    const struct match *board = &scene->board;
    return match_mark(board, match_side_on_turn(board, match_turns(board) + step - 1));
}

/* Numbers the next few moves on the board, and names them. */
static struct text number_moves(struct scene *scene, int steps)
{
    const int left = scene->line->length - steps;
    struct text list = {"Next:"};
    for (int i = 0; i < left && i < NUMBERED_MOVES; i++) {
        const int box = scene->line->boxes[steps + i];
        scene->boxes[box].step = i + 1;
        list = text_format("%s%s %d. %s", list.at, i > 0 ? "," : "", i + 1,
                           message_move(&scene->board, match_turns(&scene->board) + i, box).at);
    }
    return text_format("%s%s", list.at, left > NUMBERED_MOVES ? ", ..." : ".");
}

/* Takes so many steps on the scene's board. The last of them is told, in place of the remark. */
static void follow_line(struct scene *scene, const struct ttt_line *line, int steps)
{
    struct match *board = &scene->board;
    scene->line = line;
    scene->line_winner = match_mark(board, story_winner(board, line));
    if (steps > 0) {
        const struct story_step step = story_sentence(board, line, steps - 1);
        const int small_board = small_boards_of(board->game, line->boxes[steps - 1]);
        scene->remark = step.words;
        scene_light(scene, &step.marks);
        scene->small_boards[small_board].is_opened = step.role != ROLE_END;
    }
    for (int i = 0; i < steps; i++) {
        ttt_game_play(board->game, line->boxes[i]);
    }
    const struct text next = number_moves(scene, steps);
    if (scene->remark.at[0] == '\0') {
        scene->remark = next;
    }
}

/* It takes the place of the mode's own scene, all but the panel. */
static void show_forced_win(struct scene *scene, const struct app *app)
{
    const struct ttt_line *win = app_win(app);
    const struct scene under = *scene;
    *scene = (struct scene){.controls = under.controls,
                            .title = {"Forced win"},
                            .tally = under.tally,
                            .aside = "",
                            .board = under.board,
                            .pointer = TTT_NO_BOX,
                            .status_tone = TONE_STRONG,
                            .panel = under.panel};
    const struct text idea =
        steps_taken(app) == 0 ? story_idea(&scene->board, win).words : (struct text){""};
    follow_line(scene, win, steps_taken(app));
    if (idea.at[0] != '\0') {
        scene->remark = text_format("The idea: %s. %s", idea.at, scene->remark.at);
    }
    scene->status = text_format("%c can force a win. Moves shown: %d of %d.", scene->line_winner,
                                steps_taken(app), win->length);
}

static struct text preview_of(const struct match *match, int box, unsigned sent_to)
{
    const struct text name = notation_name(match->settings.board, box);
    const char other = match_mark(match, ttt_game_player(match->game)->nextPlayer);
    return sent_to == 0 ? text_format("%s would end the game.", name.at)
                        : text_format("%s would send %c to %s.", name.at, other,
                                      notation_small_boards(match->game, sent_to).at);
}

static void add_small_boards(struct scene *scene, int aimed)
{
    const struct ttt_game *game = scene->board.game;
    const unsigned playable = small_boards_playable(game);
    const unsigned sent_to = small_boards_playable_after(game, aimed);
    scene->small_board_count = small_boards_count(game);
    assert(scene->small_board_count <= MAX_SMALL_BOARDS);
    for (int i = 0; i < scene->small_board_count; i++) {
        struct small_board *small = &scene->small_boards[i];
        small->corner = small_boards_corner(game, i);
        small->result = ttt_game_block_winner(game, small->corner);
        small->is_winning = ttt_game_is_winning_box(game, small->corner);
        small->is_playable = (playable >> i & 1) != 0;
        small->is_next = (sent_to >> i & 1) != 0;
    }
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const struct small_board *small = &scene->small_boards[small_boards_of(game, box)];
        scene->boxes[box].is_covered = small->result != TTT_PLAYING && !small->is_opened;
        scene->boxes[box].is_invited = ttt_game_check_move(game, box) == TTT_OK;
    }
    /* In a task, the words would point out the box that ends the game. */
    if (aimed != TTT_NO_BOX && !scene->controls.is_task) {
        scene->preview = preview_of(&scene->board, aimed, sent_to);
    }
}

/* A box that was tried and is forbidden lights the lines that make it so. */
static void add_fouls(struct scene *scene, struct request request)
{
    const struct ttt_game *game = scene->board.game;
    bool is_part[BOARD_MAX_BOXES] = {false};
    if (request.was_refused) {
        ttt_game_foul(game, request.refused_box, is_part);
    }
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        scene->boxes[box].foul = ttt_game_foul(game, box, NULL);
        scene->boxes[box].is_lit |= is_part[box];
    }
}

static struct text name_of_game(const struct settings *settings)
{
    const size_t index = games_find(settings);
    if (index == games_count()) {
        return message_game(settings);
    }
    return text_format("%s", index == 0 ? "Tic-Tac-Toe" : games_at(index).name);
}

bool scene_open(struct scene *scene, const struct app *app, int aimed)
{
    *scene = (struct scene){.controls = app_controls(app),
                            .aside = "",
                            .pointer = TTT_NO_BOX,
                            .status_tone = TONE_STRONG};
    if (match_copy(app_shown(app), &scene->board) != TTT_OK) {
        return false;
    }
    scene->prompt = message_position(&scene->board);
    modes[app->mode]->describe(app, scene);
    if (state_shows_win(app)) {
        show_forced_win(scene, app);
    } else if (steps_line(app) != NULL) {
        follow_line(scene, steps_line(app), steps_taken(app));
    }

    const struct ttt_game *game = scene->board.game;
    scene->game_name = name_of_game(&scene->board.settings);
    scene->has_win_line =
        ttt_game_winner(game) == TTT_ONE_WINS || ttt_game_winner(game) == TTT_TWO_WINS;
    const bool numbers = app->shows_numbers && app_knows(app, DO_NUMBERS) && scene->line == NULL;
    for (int turn = 0; numbers && turn < match_turns(&scene->board); turn++) {
        scene->boxes[ttt_game_move_at(game, turn)].number = turn + 1;
    }
    const bool is_divided = ttt_game_traits(game)->small_board_size > 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        scene->boxes[box].is_last = box == ttt_game_player(game)->selectedBox;
        scene->boxes[box].is_winning = !is_divided && ttt_game_is_winning_box(game, box);
    }
    if (!scene->has_win_line) {
        add_fouls(scene, state_request(app));
    }
    if (is_divided) {
        const bool aims = scene->controls.has_cursor && app_check(app, DO_PLAY, aimed) == APP_DONE;
        add_small_boards(scene, aims ? aimed : TTT_NO_BOX);
    }
    return true;
}

void scene_close(struct scene *scene)
{
    match_release(&scene->board);
}
