/* Prints the board, a part of it, the chances or the moves. */
#include "line_board.h"

#include "coach.h"
#include "messages.h"
#include "notation.h"
#include "small_boards.h"

enum { AROUND_REACH = 2, MAX_CHANCES = 5 };

/* Whether a border between blocks comes before that column or row. */
static bool starts_block(const struct match *match, int index)
{
    const int size = ttt_game_block_size(match->game);
    return size > 0 && index > 0 && index % size == 0;
}

static int symbol_of(const struct match *match, int box)
{
    const enum ttt_value value = ttt_game_boxes(match->game)[box].value;
    const enum ttt_result block = ttt_game_block_winner(match->game, box);
    if (block == TTT_ONE_WINS || block == TTT_TWO_WINS) {
        return match_mark(match, winner_in(block));
    }
    if (value != TTT_FREE) {
        return match_mark(match, side_of(value));
    }
    if (ttt_game_block_size(match->game) > 0 && ttt_game_check_move(match->game, box) == TTT_OK) {
        return '_';
    }
    if (ttt_game_winner(match->game) == TTT_PLAYING &&
        ttt_game_foul(match->game, box, NULL) != TTT_NO_FOUL) {
        return '#';
    }
    return board_has_digits(match->settings.board) ? '1' + box : '.';
}

static void print_grid_row(const struct match *match, int row, FILE *out)
{
    const struct board board = match->settings.board;
    const bool numbered = board_has_digits(board);
    if (!numbered) {
        fprintf(out, "%2d", row + 1);
    }
    for (int column = 0; column < board.width; column++) {
        const bool has_bar = (numbered && column > 0) || starts_block(match, column);
        fprintf(out, "%s %c", has_bar ? " |" : "", symbol_of(match, row * board.width + column));
    }
    fputc('\n', out);
}

static void print_border(const struct match *match, FILE *out)
{
    fputs("  ", out);
    for (int column = 0; column < match->settings.board.width; column++) {
        fputs(starts_block(match, column) ? "-+--" : "--", out);
    }
    fputc('\n', out);
}

void line_print_board(const struct match *match, FILE *out)
{
    const struct board board = match->settings.board;
    fputc('\n', out);
    if (!board_has_digits(board)) {
        fputs("  ", out);
        for (int column = 0; column < board.width; column++) {
            fprintf(out, "%s %c", starts_block(match, column) ? "  " : "", 'a' + column);
        }
        fputc('\n', out);
    }
    for (int row = 0; row < board.height; row++) {
        if (starts_block(match, row)) {
            print_border(match, out);
        }
        print_grid_row(match, row, out);
    }
    fputc('\n', out);
}

static bool is_free(const struct match *match, int box)
{
    return ttt_game_boxes(match->game)[box].value == TTT_FREE;
}

static char mark_at(const struct match *match, int box)
{
    return match_mark(match, side_of(ttt_game_boxes(match->game)[box].value));
}

/* Adds "X h8", or a free box's name alone, to a list with commas. */
static void list_box(struct text *list, const struct match *match, int box)
{
    const struct text name = notation_name(match->settings.board, box);
    const struct text item =
        is_free(match, box) ? name : text_format("%c %s", mark_at(match, box), name.at);
    *list = text_format("%s%s%s", list->at, list->at[0] != '\0' ? ", " : "", item.at);
}

static void print_side(const struct match *match, char mark, FILE *out)
{
    const enum ttt_result win = win_for(match_side_of(match, mark));
    bool has_any = false;
    fputc(mark, out);
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        const enum ttt_result block = ttt_game_block_winner(match->game, box);
        const int small_board = small_boards_of(match->game, box);
        const bool is_closed = ttt_game_block_size(match->game) > 0 && block != TTT_PLAYING;
        struct text name = {""};
        if (!is_closed && !is_free(match, box) && mark_at(match, box) == mark) {
            name = notation_name(match->settings.board, box);
        } else if (is_closed && block == win &&
                   box == small_boards_corner(match->game, small_board)) {
            name = notation_small_boards(match->game, 1U << small_board);
        }
        if (name.at[0] != '\0') {
            fprintf(out, "%c %s", has_any ? ',' : ':', name.at);
            has_any = true;
        }
    }
    fputs(has_any ? "." : ": none.", out);
}

void line_print_marks(const struct match *match, FILE *out)
{
    print_side(match, 'X', out);
    fputc(' ', out);
    print_side(match, 'O', out);
    fputc('\n', out);
}

static void print_lane(const struct match *match, const char *name, int first, int step, int length,
                       FILE *out)
{
    struct text marks = {""};
    bool has_room = false;
    for (int box = first; box < first + step * length; box += step) {
        has_room |= is_free(match, box);
        if (!is_free(match, box)) {
            list_box(&marks, match, box);
        }
    }
    if (marks.at[0] == '\0') {
        fprintf(out, "%s is empty.\n", name);
    } else {
        fprintf(out, "%s: %s.%s\n", name, marks.at, has_room ? " The rest is free." : "");
    }
}

void line_print_row(const struct match *match, int row, FILE *out)
{
    const int width = match->settings.board.width;
    print_lane(match, text_format("Row %d", row + 1).at, row * width, 1, width, out);
}

void line_print_column(const struct match *match, int column, FILE *out)
{
    const struct board board = match->settings.board;
    print_lane(match, text_format("Column %c", 'a' + column).at, column, board.width, board.height,
               out);
}

static struct text marks_near(const struct match *match, int box, struct Point2D step)
{
    const struct board board = match->settings.board;
    struct text marks = {""};
    for (int i = -AROUND_REACH; i <= AROUND_REACH; i++) {
        const int x = box % board.width + i * step.x;
        const int y = box / board.width + i * step.y;
        if (i != 0 && x >= 0 && x < board.width && y >= 0 && y < board.height &&
            !is_free(match, y * board.width + x)) {
            list_box(&marks, match, y * board.width + x);
        }
    }
    return marks;
}

void line_print_around(const struct match *match, int box, FILE *out)
{
    static const struct {
        const char *name;
        struct Point2D step;
    } lines[] = {{"Across", {1, 0}},
                 {"Down", {0, 1}},
                 {"Falling diagonal", {1, 1}},
                 {"Rising diagonal", {1, -1}}};
    fprintf(out, "Around %s, which is %s.", notation_name(match->settings.board, box).at,
            is_free(match, box) ? "free" : text_format("%c", mark_at(match, box)).at);
    bool is_alone = true;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const struct text marks = marks_near(match, box, lines[i].step);
        if (marks.at[0] != '\0') {
            fprintf(out, " %s: %s.", lines[i].name, marks.at);
            is_alone = false;
        }
    }
    fputs(is_alone ? " No line has a mark within two boxes.\n" : "\n", out);
}

static void print_block(const struct match *match, unsigned block_bit, FILE *out)
{
    struct text marks = {""};
    struct text free_boxes = {""};
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        if (1U << small_boards_of(match->game, box) == block_bit) {
            list_box(is_free(match, box) ? &free_boxes : &marks, match, box);
        }
    }
    fprintf(out, ". Marks: %s. Free: %s", marks.at[0] != '\0' ? marks.at : "none", free_boxes.at);
}

void line_print_here(const struct match *match, FILE *out)
{
    const unsigned playable = small_boards_playable(match->game);
    fprintf(out, "Play is in %s", notation_small_boards(match->game, playable).at);
    char separator = ':';
    for (unsigned bit = 1; bit <= playable; bit <<= 1) {
        if (bit == playable) {
            print_block(match, bit, out);
        } else if ((bit & playable) != 0) {
            fprintf(out, "%c %s", separator, notation_small_boards(match->game, bit).at);
            separator = ',';
        }
    }
    fputs(".\n", out);
}

void line_print_forbidden(const struct match *match, FILE *out)
{
    char separator = ':';
    fputs("Forbidden", out);
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        const enum ttt_foul foul = ttt_game_foul(match->game, box, NULL);
        if (foul != TTT_NO_FOUL) {
            fprintf(out, "%c %s (%s)", separator, notation_name(match->settings.board, box).at,
                    ttt_foul_name(foul));
            separator = ',';
        }
    }
    fputs(separator == ':' ? ": none.\n" : ".\n", out);
}

void line_print_chances(const struct match *match, const struct survey *outcomes, FILE *out)
{
    static const char *const words[] = {
        [OUTCOME_LOSS] = "loss", [OUTCOME_TIE] = "tie", [OUTCOME_WIN] = "win"};
    const enum ttt_side mover = ttt_game_player(match->game)->currentPlayer;
    int best[MAX_CHANCES];
    const int count = survey_best(outcomes, match->game, best, MAX_CHANCES);
    fputs(count == 0 ? "Chances: none found in the time" : "Chances", out);
    for (int i = 0; i < count; i++) {
        const int box = best[i];
        fprintf(out, "%c %s ", i == 0 ? ':' : ',', notation_name(match->settings.board, box).at);
        if (outcomes->at[box].proven) {
            fputs(words[outcome_of(outcomes->at[box].result, mover)], out);
        } else {
            fprintf(out, "%d%%", survey_chances(outcomes, box, mover));
        }
    }
    fputc('\n', out);
}

void line_print_moves(const struct match *match, FILE *out)
{
    fputs(match_turns(match) == 0 ? "No moves yet" : "Moves", out);
    for (int turn = 0; turn < match_turns(match); turn++) {
        fprintf(out, "%c %s", turn == 0 ? ':' : ',',
                message_move(match, turn, ttt_game_move_at(match->game, turn)).at);
    }
    fputs(".\n", out);
}
