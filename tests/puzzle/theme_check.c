/* Counts the shapes that each move of a solved puzzle made, by trying marks along its lines. */
#include "theme_check.h"

enum { WAYS = 4, REACH = 4 };

/* What one of the solver's moves did. */
struct deed {
    int box;
    int gaps; /* where the solver can then complete a line */
    int open_threes;
    bool is_open_four;
    bool block_is_refused;
    bool wins_board;
    bool offers_board;
};

struct ray {
    const struct match *match;
    int box;
    int way;
};

/* Whether the box so many steps along is on the board and holds that value. */
static bool holds(struct ray ray, int steps, enum ttt_value value)
{
    static const int ways[WAYS][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const struct board board = ray.match->settings.board;
    const int x = ray.box % board.width + steps * ways[ray.way][0];
    const int y = ray.box / board.width + steps * ways[ray.way][1];
    return x >= 0 && x < board.width && y >= 0 && y < board.height &&
           ttt_game_boxes(ray.match->game)[y * board.width + x].value == value;
}

/* Whether the ray's mark is among four boxes with free ends that hold so many and no other's. */
static bool is_open(struct ray ray, int marks)
{
    const enum ttt_value own = ttt_game_boxes(ray.match->game)[ray.box].value;
    for (int first = 1 - REACH; first <= 0; first++) {
        int owned = 0;
        int empty = 0;
        for (int steps = first; steps < first + REACH; steps++) {
            owned += holds(ray, steps, own);
            empty += holds(ray, steps, TTT_FREE);
        }
        if (owned == marks && owned + empty == REACH && holds(ray, first - 1, TTT_FREE) &&
            holds(ray, first + REACH, TTT_FREE)) {
            return true;
        }
    }
    return false;
}

static struct deed deed_of(struct match *match, int box)
{
    struct ttt_game *game = match->game;
    const enum ttt_side solver = ttt_game_player(game)->currentPlayer;
    ttt_game_play(game, box);
    struct deed deed = {box, .wins_board = ttt_game_block_winner(game, box) == win_for(solver)};
    for (int way = 0; way < WAYS; way++) {
        deed.is_open_four |= is_open((struct ray){match, box, way}, 4);
        deed.open_threes += is_open((struct ray){match, box, way}, 3);
    }
    for (int next = 0; next < ttt_game_box_count(game); next++) {
        const bool is_gap = ttt_game_would_win(game, next, solver);
        const bool is_played = ttt_game_play(game, next) == TTT_OK;
        deed.gaps += is_gap;
        deed.block_is_refused |= is_gap && !is_played;
        if (is_played) {
            deed.offers_board |= ttt_game_block_winner(game, next) == win_for(rival_of(solver));
            ttt_game_undo(game);
        }
    }
    return deed;
}

/* The game has been won. A shape counts only if the winning line grew from it. */
static bool is_shown(const struct ttt_game *game, enum theme theme, const struct deed *deeds,
                     int moves)
{
    bool shown[THEMES] = {
        [THEME_ANY] = true,
        [THEME_FINISH] = moves == 1,
        [THEME_OPEN_FOUR] = deeds[0].is_open_four,
        [THEME_CHAIN] = moves >= 4,
        [THEME_CAPTURE] = deeds[0].wins_board,
        [THEME_SEND] = !deeds[0].wins_board,
        [THEME_SACRIFICE] = deeds[0].offers_board,
        [THEME_SQUEEZE] = moves > 1,
    };
    for (const struct deed *deed = deeds; deed < deeds + moves - 1; deed++) {
        const bool decides = ttt_game_is_winning_box(game, deed->box);
        shown[THEME_FORK] |= decides && deed->gaps > 1;
        shown[THEME_DOUBLE_THREE] |= decides && deed->gaps == 0 && deed->open_threes > 1;
        shown[THEME_FOUR_THREE] |= decides && deed->gaps == 1 && deed->open_threes > 0;
        shown[THEME_DOUBLE_FOUR] |= decides && deed->gaps > (deed->is_open_four ? 2 : 1);
        shown[THEME_FORBIDDEN] |= decides && deed->block_is_refused;
        shown[THEME_CHAIN] &= deed->gaps > 0;
    }
    return shown[theme];
}

/* Whether the judge refutes some move with a line that the rival really wins. */
static bool has_danger(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    bool loses = false;
    for (int box = 0; box < ttt_game_box_count(game) && !loses; box++) {
        struct puzzle_verdict verdict;
        if (puzzle_judge(ai, match, puzzle, box, (struct watcher){0}, &verdict) == TTT_OK) {
            ttt_game_play(game, box);
            for (int i = 0; i < verdict.line.length; i++) {
                ttt_game_play(game, verdict.line.boxes[i]);
            }
            loses = ttt_game_winner(game) == win_for(player.nextPlayer);
            while (ttt_game_player(game)->numOfTurn > player.numOfTurn) {
                ttt_game_undo(game);
            }
        }
    }
    return loses;
}

bool shows_its_theme(struct ttt_ai *ai, struct match *match, const struct puzzle *puzzle)
{
    if (puzzle->task == TASK_DEFEND) {
        return puzzle->theme == THEME_DEFEND && has_danger(ai, match, puzzle);
    }
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    struct deed deeds[TTT_MAX_BOXES] = {{0}};
    struct puzzle left = *puzzle;
    struct puzzle_verdict verdict;
    int moves = 0;
    while (left.moves > 0 &&
           puzzle_judge(ai, match, &left, left.solution.boxes[0], (struct watcher){0}, &verdict) ==
               TTT_OK &&
           verdict.mark == PUZZLE_RIGHT) {
        deeds[moves++] = deed_of(match, left.solution.boxes[0]);
        if (verdict.line.length > 0) {
            ttt_game_play(game, verdict.line.boxes[0]);
        }
        left.moves--;
        left.solution = (struct ttt_line){1, {verdict.line.boxes[1]}};
    }
    const bool shows = ttt_game_winner(game) == win_for(player.currentPlayer) &&
                       is_shown(game, puzzle->theme, deeds, moves);
    while (ttt_game_player(game)->numOfTurn > player.numOfTurn) {
        ttt_game_undo(game);
    }
    return shows;
}
