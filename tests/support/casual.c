#include "casual.h"

#include "testing.h"

#include <limits.h>

/* Of the line from (x, y). It is 0 if the line leaves the board or holds marks of both sides. */
static int weight_of_line(const struct ttt_game *game, int x, int y, struct Point2D way)
{
    const int width = ttt_game_width(game);
    int ones = 0;
    int twos = 0;
    for (int i = 0; i < ttt_game_win_length(game); i++, x += way.x, y += way.y) {
        if (x < 0 || x >= width || y < 0 || y >= ttt_game_height(game)) {
            return 0;
        }
        const enum ttt_value value = ttt_game_boxes(game)[y * width + x].value;
        ones += value == TTT_MARK_ONE;
        twos += value == TTT_MARK_TWO;
    }
    return ones > 0 && twos > 0 ? 0 : (1 << (ones + twos)) - 1;
}

static int casual_worth(const struct ttt_game *game, int box)
{
    enum { BLOCK = INT_MAX - 1, WIN = INT_MAX };
    static const struct Point2D ways[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    if (ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer)) {
        return WIN;
    }
    if (ttt_game_would_win(game, box, ttt_game_player(game)->nextPlayer)) {
        return BLOCK;
    }
    const int x = box % ttt_game_width(game);
    const int y = box / ttt_game_width(game);
    int worth = 0;
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        for (int back = 0; back < ttt_game_win_length(game); back++) {
            worth += weight_of_line(game, x - back * ways[i].x, y - back * ways[i].y, ways[i]);
        }
    }
    return worth;
}

int casual_choice(const struct ttt_game *game, uint64_t *seed)
{
    int choice = TTT_NO_BOX;
    int best = 0;
    int equals = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const int worth = ttt_game_check_move(game, box) == TTT_OK ? casual_worth(game, box) : -1;
        if (worth >= best) {
            equals = worth > best ? 1 : equals + 1;
            best = worth;
            choice = random_below(seed, equals) == 0 ? box : choice;
        }
    }
    return choice;
}
