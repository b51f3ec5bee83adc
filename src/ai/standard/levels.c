/*
 * Easy takes a win in one, and otherwise plays at random near the marks.
 *
 * Medium and hard go through the few moves that look best, as a person would. They play one that
 * they see winning, or else the first that they do not see losing. Sight counts the winner's moves,
 * so 2 is a fork.
 */
#include "levels.h"

#include "prove/prover.h"
#include "ranked.h"

#include <stdlib.h>

enum {
    CANDIDATES = 12,
    MAX_WORK = 60000,
    LINE_APPEAL = 2,
    OWN_APPEAL =
        10, /* building a line appeals more than blocking one, which keeps games decisive */
    RIVAL_APPEAL = 5
};

/* Two boxes, in board units. On 3x3 that makes every box near every other. */
enum { NEAR = 4 };

static bool is_near(struct Point2D a, struct Point2D b)
{
    return abs(a.x - b.x) <= NEAR && abs(a.y - b.y) <= NEAR;
}

/* Near a mark, or near the centre while there is none. */
static bool is_near_play(const struct ttt_game *game, int box)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    bool empty = true;
    for (int other = 0; other < ttt_game_box_count(game); other++) {
        if (boxes[other].value != TTT_FREE) {
            empty = false;
            if (is_near(boxes[box].center, boxes[other].center)) {
                return true;
            }
        }
    }
    const struct Point2D middle = {ttt_game_width(game), ttt_game_height(game)};
    return empty && is_near(boxes[box].center, middle);
}

int ttt_easy_choose(const struct ttt_game *game, uint64_t *random)
{
    int choice = TTT_NO_BOX;
    int candidates = 0;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer)) {
            return box;
        }
        if (ttt_game_check_move(game, box) == TTT_OK && is_near_play(game, box) &&
            random_one_in(random, ++candidates)) {
            choice = box;
        }
    }
    return choice != TTT_NO_BOX ? choice : ttt_ranked_choose(game); /* all near ones are fouls */
}

/* Each live line through the box counts a little, and then by the square of its marks. */
static int appeal_of(const struct tally_board *board, int box)
{
    int appeal = 0;
    for (int i = 0; i < board->through[box].count; i++) {
        const int line = board->through[box].at[i];
        const int own = live_marks_in(board, line, board->mover);
        const int rival = live_marks_in(board, line, other(board->mover));
        if (is_alive(board, line, 0) || is_alive(board, line, 1)) {
            appeal += LINE_APPEAL + OWN_APPEAL * own * own + RIVAL_APPEAL * rival * rival;
        }
    }
    return appeal;
}

/* Puts the candidates first, by falling appeal, and gives their number. */
static int list_candidates(const struct tally_board *board, const struct ttt_game *game, int blur,
                           uint64_t *random, struct move moves[MAX_BOXES])
{
    int count = 0;
    for (int box = 0; box < board->box_count; box++) {
        if (ttt_game_check_move(game, box) == TTT_OK && is_near_play(game, box)) {
            moves[count++] = (struct move){box, appeal_of(board, box) + random_under(random, blur)};
        }
    }
    const int candidates = count < CANDIDATES ? count : CANDIDATES;
    for (int i = 0; i < candidates; i++) {
        move_pick(moves, count, i);
    }
    return candidates;
}

static int completing_box(const struct ttt_game *game, enum ttt_side side)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, side)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

static bool seems_to_win(struct prover *prover, int box, int sight)
{
    ttt_tally_board_play(&prover->board, box);
    const bool wins = ttt_prover_defend(prover, sight - 1, FORCING_MOVES) > 0;
    ttt_tally_board_undo(&prover->board, box);
    return wins;
}

static bool seems_to_lose(struct prover *prover, int box, int sight)
{
    ttt_tally_board_play(&prover->board, box);
    const bool loses = ttt_prover_attack(prover, sight, FORCING_MOVES) > 0;
    ttt_tally_board_undo(&prover->board, box);
    return loses;
}

static int think(struct prover *prover, const struct ttt_game *game, const struct style *style,
                 uint64_t *random)
{
    const struct tally_board *board = &prover->board;
    const struct Player *player = ttt_game_player(game);
    const int win = completing_box(game, player->currentPlayer);
    const int urgent = win != TTT_NO_BOX ? win : completing_box(game, player->nextPlayer);
    if (urgent != TTT_NO_BOX) {
        return ttt_game_check_move(game, urgent) == TTT_OK ? urgent : ttt_ranked_choose(game);
    }
    struct move moves[MAX_BOXES] = {0};
    const int count = list_candidates(board, game, style->blur, random, moves);
    if (count == 0) {
        return ttt_ranked_choose(game);
    }
    const int sight = sight_this_turn(style, random);
    for (int depth = 2; depth <= sight; depth++) {
        for (int i = 0; i < count; i++) {
            if (seems_to_win(prover, moves[i].box, depth)) {
                return moves[i].box;
            }
        }
    }
    /* If every move loses, it settles for one that loses later. */
    for (int depth = sight; depth >= 2; depth--) {
        for (int i = 0; i < count; i++) {
            if (!seems_to_lose(prover, moves[i].box, depth)) {
                return moves[i].box;
            }
        }
    }
    return moves[0].box;
}

int ttt_fallible_choose(const struct ttt_game *game, const struct style *style,
                        struct budget *budget, uint64_t *random)
{
    struct prover *prover = malloc(sizeof *prover);
    if (prover == NULL) {
        return TTT_NO_BOX;
    }
    struct table blank = {0}; /* the expert's table would tell it what it cannot see */
    struct budget fixed = budget_fixed(budget, MAX_WORK);
    ttt_prover_start(prover, game, &blank, &fixed);
    const int box = think(prover, game, style, random);
    free(prover);
    return box;
}
