/* One table of words drives their reading and the help. */
#include "commands.h"

#include "export.h"
#include "line_board.h"
#include "line_record.h"
#include "line_scene.h"
#include "messages.h"
#include "notation.h"
#include "shapes.h"

#include <string.h>

int commands_read_box(struct board board, const char *answer)
{
    const bool is_spaced = text_is_letter(answer[0]) && answer[1] == ' ';
    return notation_read(board, is_spaced ? text_format("%c%s", answer[0], answer + 2).at : answer);
}

/* What it has to say beside its answer is in the scene. */
static bool give(struct dialogue *dialogue, enum app_command command)
{
    return dialogue_report(dialogue, app_do(dialogue->app, command, 0), TTT_NO_BOX);
}

static void print_hint(struct dialogue *dialogue)
{
    if (dialogue_ask_coach(dialogue, app_do(dialogue->app, DO_HINT, 0))) {
        const struct answer answer = app_take_answer(dialogue->app);
        dialogue_say(dialogue, answer.text);
        if (answer.has_win) {
            line_scene_tell_win(dialogue, "", "");
        }
    }
}

static void print_chances(struct dialogue *dialogue)
{
    if (dialogue_ask_coach(dialogue, app_do(dialogue->app, DO_OUTCOMES, 0))) {
        const struct scene *scene = dialogue_scene(dialogue);
        if (scene->has_chart) {
            line_print_chances(&scene->board, scene->chart.survey, dialogue->out);
        }
        app_do(dialogue->app, DO_OUTCOMES, 0);
    }
}

static void print_review(struct dialogue *dialogue)
{
    if (dialogue_ask_coach(dialogue, app_do(dialogue->app, DO_REVIEW, 0))) {
        line_scene_tell_review(dialogue);
    }
    app_do(dialogue->app, DO_CLOSE, 0);
}

static void print_board(struct dialogue *dialogue)
{
    line_print_board(app_shown(dialogue->app), dialogue->out);
}

static void print_forbidden(struct dialogue *dialogue)
{
    line_print_forbidden(app_shown(dialogue->app), dialogue->out);
}

static void print_moves(struct dialogue *dialogue)
{
    line_print_moves(app_shown(dialogue->app), dialogue->out);
}

static void print_export(struct dialogue *dialogue)
{
    struct text error;
    if (!export_write(app_shown(dialogue->app), EXPORT_MOVES, dialogue->out, &error)) {
        dialogue_say(dialogue, text_format("Cannot export: %s.", error.at));
    }
}

/* What follows the word in the answer. */
static const char *argument_of(const struct dialogue *dialogue, const char *word)
{
    const char *rest = dialogue->answer + strlen(word);
    return rest + (*rest == ' ');
}

static void print_row(struct dialogue *dialogue)
{
    const struct match *match = app_shown(dialogue->app);
    const int height = match->settings.board.height;
    int row = 0;
    if (text_to_int(argument_of(dialogue, "row"), 1, height, &row)) {
        line_print_row(match, row - 1, dialogue->out);
    } else {
        dialogue_refuse(dialogue, text_format("row 1 to row %d", height).at);
    }
}

static void print_column(struct dialogue *dialogue)
{
    const struct match *match = app_shown(dialogue->app);
    const int width = match->settings.board.width;
    const char *letter = argument_of(dialogue, "column");
    const int column = text_lower(letter[0]) - 'a';
    if (column >= 0 && column < width && letter[1] == '\0') {
        line_print_column(match, column, dialogue->out);
    } else {
        dialogue_refuse(dialogue, text_format("column a to column %c", 'a' + width - 1).at);
    }
}

static void print_around(struct dialogue *dialogue)
{
    const struct match *match = app_shown(dialogue->app);
    const struct board board = match->settings.board;
    const int box = commands_read_box(board, argument_of(dialogue, "around"));
    if (box != TTT_NO_BOX) {
        line_print_around(match, box, dialogue->out);
    } else {
        dialogue_refuse(dialogue,
                        text_format("around and a box (%s)", notation_range(board).at).at);
    }
}

static void print_here(struct dialogue *dialogue)
{
    const struct scene *scene = dialogue_scene(dialogue);
    if (scene->small_board_count == 0) {
        dialogue_say(dialogue,
                     text_format("This game has no small boards. Try row, column or around."));
    } else if (ttt_game_winner(scene->board.game) != TTT_PLAYING) {
        dialogue_report(dialogue, APP_GAME_OVER, TTT_NO_BOX);
    } else {
        line_print_here(&scene->board, dialogue->out);
    }
}

/* With a friend, the board may have to wait for the other side's word. */
static void change_game(struct dialogue *dialogue, enum app_command command)
{
    const uint64_t position = match_key(app_shown(dialogue->app));
    if (give(dialogue, command)) {
        dialogue_say(dialogue, app_take_answer(dialogue->app).text);
        dialogue->board_is_due = match_key(app_shown(dialogue->app)) != position;
    }
}

static void undo(struct dialogue *dialogue)
{
    const enum wish before = app_friendship(dialogue->app)->mine;
    change_game(dialogue, DO_UNDO);
    if (app_friendship(dialogue->app)->mine == WISH_TAKE_BACK && before != WISH_TAKE_BACK) {
        dialogue_say(dialogue, text_format("Asked your friend to allow the undo."));
    }
}

static void resign(struct dialogue *dialogue)
{
    dialogue->board_is_due = give(dialogue, DO_RESIGN) && !app_awaits_host(dialogue->app);
}

/* A script's y and n may have been typed ahead for a rematch, so only a person's count here. */
static bool answer_friend(struct dialogue *dialogue)
{
    const char *answer = dialogue->answer;
    const bool allows =
        text_equals(answer, "yes") || (dialogue->interactive && text_equals(answer, "y"));
    const bool refuses =
        text_equals(answer, "no") || (dialogue->interactive && text_equals(answer, "n"));
    if ((!allows && !refuses) ||
        app_do(dialogue->app, allows ? DO_ALLOW : DO_REFUSE, 0) != APP_DONE) {
        return false;
    }
    dialogue_say(dialogue, text_format(allows ? "The move is taken back." : "The move stands."));
    dialogue->board_is_due = allows && !app_awaits_host(dialogue->app);
    return true;
}

static void redo(struct dialogue *dialogue)
{
    change_game(dialogue, DO_REDO);
}

static void show_answer(struct dialogue *dialogue)
{
    dialogue->remark.at[0] = '\0'; /* so that it can be asked for twice */
    give(dialogue, DO_ANSWER);
}

static void skip_puzzle(struct dialogue *dialogue)
{
    give(dialogue, DO_NEXT);
}

static void change_board(struct dialogue *dialogue, enum app_command command, const char *name)
{
    const struct board board = app_shown(dialogue->app)->settings.board;
    const int box = commands_read_box(board, name);
    if (box != TTT_NO_BOX) {
        dialogue_report_change(dialogue, app_do(dialogue->app, command, box), box);
    } else {
        dialogue_refuse(
            dialogue,
            text_format("put x, put o or erase, and a box (%s)", notation_range(board).at).at);
    }
}

static void put_mark(struct dialogue *dialogue)
{
    const char *rest = argument_of(dialogue, "put");
    const int mark = text_lower(rest[0]);
    const bool has_mark = (mark == 'x' || mark == 'o') && rest[1] == ' ';
    change_board(dialogue, mark == 'x' ? DO_PUT_X : DO_PUT_O, has_mark ? rest + 2 : "");
}

static void erase_mark(struct dialogue *dialogue)
{
    change_board(dialogue, DO_ERASE, argument_of(dialogue, "erase"));
}

static void pass(struct dialogue *dialogue)
{
    dialogue_report_change(dialogue, app_do(dialogue->app, DO_PASS, 0), TTT_NO_BOX);
}

static void step_back(struct dialogue *dialogue)
{
    dialogue_report_change(dialogue, app_do(dialogue->app, DO_STEP, -1), TTT_NO_BOX);
}

static void step_forward(struct dialogue *dialogue)
{
    dialogue_report_change(dialogue, app_do(dialogue->app, DO_STEP, 1), TTT_NO_BOX);
}

static void return_to_game(struct dialogue *dialogue)
{
    dialogue_report_change(dialogue, app_do(dialogue->app, DO_RETURN, 0), TTT_NO_BOX);
}

static void take_on(struct dialogue *dialogue)
{
    const char *name = argument_of(dialogue, "play");
    enum ttt_level level = app_shown(dialogue->app)->settings.level;
    struct text error;
    if (name[0] != '\0' && !settings_read_level(name, &level, &error)) {
        dialogue_say(dialogue, text_format("%s.", error.at));
    } else {
        dialogue_report_change(dialogue, app_do(dialogue->app, DO_TAKE_ON, (int)level), TTT_NO_BOX);
    }
}

static void print_record(struct dialogue *dialogue)
{
    line_record_print(dialogue->app, dialogue->out);
}

static void print_progress(struct dialogue *dialogue)
{
    line_record_print_progress(dialogue->app, &app_shown(dialogue->app)->settings, dialogue->out);
}

static void print_help(struct dialogue *dialogue)
{
    commands_print_help(dialogue, &app_shown(dialogue->app)->settings);
}

static const struct word {
    const char *name;
    const char *example;      /* of its argument, or "" if it takes none */
    enum app_command command; /* that it rests on, if any */
    void (*obey)(struct dialogue *dialogue);
    const char *help;
} words[] = {
    {"board", "", DO_NOTHING, print_board, "show the board"},
    {"row", "2", DO_NOTHING, print_row, "say what is in that row"},
    {"column", "b", DO_NOTHING, print_column, "say what is in that column"},
    {"around", "b2", DO_NOTHING, print_around, "say what is within two boxes along each line"},
    {"here", "", DO_NOTHING, print_here, "say what is in the small board to play in"},
    {"forbidden", "", DO_NOTHING, print_forbidden, "list the boxes that X may not play"},
    {"moves", "", DO_NOTHING, print_moves, "list the moves so far"},
    {"export", "", DO_NOTHING, print_export, "give them on one line, as --load reads them"},
    {"undo", "", DO_UNDO, undo, "take back your last move"},
    {"resign", "", DO_RESIGN, resign, "give up this game"},
    {"redo", "", DO_REDO, redo, "put it back"},
    {"back", "", DO_STEP, step_back, "go to the move before"},
    {"forward", "", DO_STEP, step_forward, "go to the move after"},
    {"hint", "", DO_HINT, print_hint, "suggest a box, and say why"},
    {"chances", "", DO_OUTCOMES, print_chances, "rate the best boxes"},
    {"review", "", DO_REVIEW, print_review, "judge every move so far"},
    {"answer", "", DO_ANSWER, show_answer, "show the solution"},
    {"next", "", DO_NEXT, skip_puzzle, "go on, or skip this task"},
    {"put", "x b2", DO_PUT_X, put_mark, "place an x or an o, with no turn taken"},
    {"erase", "b2", DO_ERASE, erase_mark, "take that mark away"},
    {"pass", "", DO_PASS, pass, "give the move to the other side"},
    {"return", "", DO_RETURN, return_to_game, "go back to the game that was opened"},
    {"play", "hard", DO_TAKE_ON, take_on, "play on from here against that level"},
    {"record", "", DO_NOTHING, print_record, "list your wins, losses and grades"},
    {"progress", "", DO_NOTHING, print_progress, "say how far you have come in this game"},
    {"help", "", DO_NOTHING, print_help, "show this again"},
};

static bool applies(const struct word *word, const struct app *app, const struct settings *settings)
{
    if (word->command != DO_NOTHING) {
        return !app_is_off(app, word->command);
    }
    if (word->obey == print_forbidden) {
        return settings_traits(settings)->has_fouls;
    }
    if (word->obey == print_record || word->obey == print_progress) {
        return app_keeps_games(app);
    }
    return word->obey != print_here || settings_traits(settings)->small_board_size > 0;
}

void commands_print_help(const struct dialogue *dialogue, const struct settings *settings)
{
    dialogue_say(dialogue, message_rules(settings));
    fprintf(dialogue->out, "Name a box as %s, from the top left. Or type:\n",
            notation_range(settings->board).at);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (applies(&words[i], dialogue->app, settings)) {
            fprintf(dialogue->out, "  %-10s %s\n",
                    text_format("%s %s", words[i].name, words[i].example).at, words[i].help);
        }
    }
    fprintf(dialogue->out, "  %-10s %s\n", "quit", "leave the game");
    for (enum shape shape = SHAPE_BLOCK; shape < SHAPES; shape++) {
        if (shapes_applies(shape, settings)) {
            dialogue_say(dialogue, shapes_definition(shape, settings->board.win_length));
        }
    }
}

bool commands_obey(struct dialogue *dialogue)
{
    if (answer_friend(dialogue)) {
        return true;
    }
    const char *answer = dialogue->answer;
    int letters = 0;
    while (text_is_letter(answer[letters])) {
        letters++;
    }
    const struct text name = text_format("%.*s", letters, answer);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equals(words[i].example[0] != '\0' ? name.at : answer, words[i].name)) {
            if (words[i].command != DO_NOTHING && !app_knows(dialogue->app, words[i].command)) {
                dialogue_say(
                    dialogue,
                    text_format("There is no '%s' here. Type help for the words that work.",
                                words[i].name));
            } else {
                words[i].obey(dialogue);
            }
            return true;
        }
    }
    return false;
}
