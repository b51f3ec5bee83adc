/* Works out where play may go on, by asking the rules about each box. */
#include "small_boards.h"

#include <stddef.h>

static int across(const struct ttt_game *game)
{
    const int size = ttt_game_traits(game)->small_board_size;
    return size > 0 ? ttt_game_width(game) / size : 1;
}

int small_boards_count(const struct ttt_game *game)
{
    return across(game) * across(game);
}

int small_boards_of(const struct ttt_game *game, int box)
{
    const int size = ttt_game_traits(game)->small_board_size;
    const int width = ttt_game_width(game);
    return size > 0 ? box / width / size * across(game) + box % width / size : 0;
}

int small_boards_corner(const struct ttt_game *game, int small_board)
{
    return (small_board / across(game) * ttt_game_width(game) + small_board % across(game)) *
           ttt_game_traits(game)->small_board_size;
}

unsigned small_boards_playable(const struct ttt_game *game)
{
    unsigned small_boards = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        small_boards |= (unsigned)(ttt_game_check_move(game, box) == TTT_OK)
                        << small_boards_of(game, box);
    }
    return small_boards;
}

unsigned small_boards_playable_after(const struct ttt_game *game, int box)
{
    struct ttt_game *next = NULL;
    const bool plays = ttt_game_copy(game, &next) == TTT_OK && ttt_game_play(next, box) == TTT_OK;
    const unsigned small_boards = plays ? small_boards_playable(next) : 0;
    ttt_game_destroy(next);
    return small_boards;
}
