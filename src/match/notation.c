/* Writes and reads the names of boxes. */
#include "notation.h"

#include "small_boards.h"

#include <assert.h>
#include <string.h>

static struct text coordinate(struct board board, int box)
{
    return text_format("%c%d", 'a' + box % board.width, box / board.width + 1);
}

struct text notation_name(struct board board, int box)
{
    return board_has_digits(board) ? text_format("%d", box + 1) : coordinate(board, box);
}

int notation_read(struct board board, const char *word)
{
    int number = 0;
    if (text_to_int(word, 1, board.width * board.height, &number)) {
        return number - 1;
    }
    const int column = text_lower(word[0]) - 'a';
    if (column >= 0 && column < board.width && text_to_int(word + 1, 1, board.height, &number)) {
        return (number - 1) * board.width + column;
    }
    return TTT_NO_BOX;
}

struct text notation_range(struct board board)
{
    const int boxes = board.width * board.height;
    return text_format("1 to %d or a1 to %s", boxes, coordinate(board, boxes - 1).at);
}

bool notation_take_move(const char **moves, struct text *move)
{
    const char *start = *moves + strspn(*moves, NOTATION_SEPARATORS);
    size_t length = strcspn(start, NOTATION_SEPARATORS);
    if (text_is_letter(start[0]) && text_is_digit(start[1])) {
        const size_t first_box = 1 + strspn(start + 1, "0123456789");
        length = text_is_letter(start[first_box]) ? first_box : length;
    }
    *move = text_format("%.*s", (int)length, start);
    *moves = start + length;
    return length > 0;
}

int notation_read_move(const struct ttt_game *game, const char *word, struct text *error)
{
    const struct board board = board_of(game);
    const int box = notation_read(board, word);
    const enum ttt_status status = ttt_game_check_move(game, box);
    if (status == TTT_OK) {
        return box;
    }
    const int number = ttt_game_player(game)->numOfTurn + 1;
    *error = box == TTT_NO_BOX ? text_format("move %d, %s, is not a box; use %s", number,
                                             text_quote(word).at, notation_range(board).at)
                               : text_format("move %d, %s, is not allowed: %s", number,
                                             text_quote(word).at, notation_refusal(game, box).at);
    return TTT_NO_BOX;
}

struct text notation_small_boards(const struct ttt_game *game, unsigned small_boards)
{
    /* "Middle" is there because "the right board" would read as the correct one. */
    static const char *const places[] = {"top left",    "top middle",    "top right",
                                         "middle left", "centre",        "middle right",
                                         "bottom left", "bottom middle", "bottom right"};
    assert(small_boards_count(game) == COUNT_OF(places));
    const struct board board = board_of(game);
    for (int small_board = 0; small_board < small_boards_count(game); small_board++) {
        if (small_boards == 1U << small_board) {
            const int first = small_boards_corner(game, small_board);
            const int last =
                first + (ttt_game_traits(game)->small_board_size - 1) * (board.width + 1);
            return text_format("the %s board (%s to %s)", places[small_board],
                               notation_name(board, first).at, notation_name(board, last).at);
        }
    }
    return text_format("any open board");
}

struct text notation_refusal(const struct ttt_game *game, int box)
{
    const char *reason = ttt_game_refusal(game, box);
    const unsigned playable = small_boards_playable(game);
    if (ttt_game_check_move(game, box) != TTT_NOT_ALLOWED ||
        (playable >> small_boards_of(game, box) & 1) != 0) {
        return text_format("%s", reason != NULL ? reason : "");
    }
    /* The box is in the wrong small board, so what helps most is the name of the right one. */
    const struct text way =
        text_format("you must play in %s", notation_small_boards(game, playable).at);
    const bool is_closed = ttt_game_block_winner(game, box) != TTT_PLAYING;
    return is_closed ? text_format("%s, and %s", reason, way.at) : way;
}
