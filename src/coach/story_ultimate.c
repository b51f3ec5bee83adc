/* The role of a move in Ultimate: the board that it wins, and where it sends the reply. */
#include "notation.h"
#include "small_boards.h"
#include "story_parts.h"

#include <string.h>

/* What the side to move can win at once, from the least up. */
enum prize { PRIZE_NONE, PRIZE_BOARD, PRIZE_GAME };

static enum prize prize_at(struct ttt_game *game, int box)
{
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    if (!ttt_game_would_win(game, box, mover)) {
        return PRIZE_NONE;
    }
    ttt_game_play(game, box);
    const bool wins = ttt_game_winner(game) == win_for(mover);
    ttt_game_undo(game);
    return wins ? PRIZE_GAME : PRIZE_BOARD;
}

struct gift {
    enum prize prize;
    int box; /* that takes it */
};

/* The best that a move gives the other side; at `likely`, if that is as good as any. */
static struct gift gift_of(struct ttt_game *game, int box, int likely)
{
    struct gift gift = {PRIZE_NONE, TTT_NO_BOX};
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game); reply++) {
        const enum prize prize = prize_at(game, reply);
        if (prize > gift.prize || (prize != PRIZE_NONE && prize == gift.prize && reply == likely)) {
            gift = (struct gift){prize, reply};
        }
    }
    ttt_game_undo(game);
    return gift;
}

/* The moves of the side to move, but for one, and the least that any of them gives away. */
struct options {
    int moves;
    enum prize least;
};

static struct options options_without(struct ttt_game *game, int left_out)
{
    struct options options = {0, PRIZE_GAME};
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (box != left_out && ttt_game_check_move(game, box) == TTT_OK) {
            const enum prize prize = gift_of(game, box, TTT_NO_BOX).prize;
            options.moves++;
            options.least = prize < options.least ? prize : options.least;
        }
    }
    return options;
}

/* "the centre board", without the boxes that it spans. */
static struct text board_name(const struct ttt_game *game, unsigned small_boards)
{
    const struct text name = notation_small_boards(game, small_boards);
    const char *span = strstr(name.at, " (");
    return span != NULL ? text_format("%.*s", (int)(span - name.at), name.at) : name;
}

static struct text board_of_box(const struct ttt_game *game, int box)
{
    return board_name(game, 1U << small_boards_of(game, box));
}

static const char *prize_name(enum prize prize)
{
    return prize == PRIZE_GAME ? "the game" : "a board";
}

/* Whether the move gives its side a new box at which to win the move's small board. */
static bool threatens_board(const struct telling *move, struct ttt_line *marks)
{
    struct ttt_game *game = move->game;
    bool threatens = false;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (box != move->box && ttt_game_boxes(game)[box].value == TTT_FREE &&
            small_boards_of(game, box) == small_boards_of(game, move->box) &&
            !shapes_completes(game, box, move->mover, &(struct ttt_line){0})) {
            ttt_game_play(game, move->box);
            threatens |= shapes_completes(game, box, move->mover, marks);
            ttt_game_undo(game);
        }
    }
    return threatens;
}

/* What the move does in its own board, ready for more to follow; or "". */
static struct text tell_deed(const struct telling *move, struct story_step *step)
{
    if (shapes_completes(move->game, move->box, move->mover, &step->marks)) {
        step->role = ROLE_BOARD;
        return text_format("wins %s and ", board_of_box(move->game, move->box).at);
    }
    if (shapes_completes(move->game, move->box, move->rival, &step->marks)) {
        step->role = ROLE_BLOCK;
        return text_format("blocks %c's line and ", move->rival_mark);
    }
    if (move->is_winners && threatens_board(move, &step->marks)) {
        step->role = ROLE_QUIET;
        return text_format("threatens %s and ", board_of_box(move->game, move->box).at);
    }
    step->role = ROLE_SEND;
    return (struct text){""};
}

static struct text tell_sending(const struct telling *move, unsigned boards)
{
    if ((boards & (boards - 1)) != 0) {
        return text_format("gives %c a free move", move->rival_mark);
    }
    return boards == 1U << small_boards_of(move->game, move->box)
               ? text_format("keeps %c in this board", move->rival_mark)
               : text_format("sends %c to %s", move->rival_mark, board_name(move->game, boards).at);
}

/* What awaits the loser, who is to move. */
static struct text tell_squeeze(const struct telling *move, struct story_step *step)
{
    const struct options options = options_without(move->game, TTT_NO_BOX);
    struct text words = {""};
    if (options.least != PRIZE_NONE) {
        words = text_format(", and every reply lets %c win %s", move->mover_mark,
                            prize_name(options.least));
    } else if (options.moves == 1) {
        words = text_format(", which leaves one reply");
    }
    if (options.least == PRIZE_GAME) {
        step->role = ROLE_SQUEEZE;
    } else if (step->role == ROLE_SEND && words.at[0] != '\0') {
        step->role = ROLE_QUIET;
    }
    return words;
}

/* What the loser's move hands to the winner. */
static struct text tell_gift(const struct telling *move, struct story_step *step)
{
    const struct gift gift = gift_of(move->game, move->box, move->next);
    if (gift.prize == PRIZE_NONE) {
        return (struct text){""};
    }
    step->target = gift.box;
    step->role = gift.prize == PRIZE_GAME ? ROLE_HELPLESS : step->role;
    shapes_completes(move->game, gift.box, move->rival, &step->marks);
    return text_format(", so %c can win %s at %s", move->rival_mark, prize_name(gift.prize),
                       story_box(move->game, gift.box).at);
}

static struct text tell_compulsion(const struct telling *move, struct story_step *step)
{
    const struct options others = options_without(move->game, move->box);
    if (others.moves == 0) {
        step->role = ROLE_FORCED;
        return text_format("is the only move. It ");
    }
    if (others.least == PRIZE_GAME && step->role != ROLE_HELPLESS) {
        step->role = ROLE_FORCED;
        return text_format("is forced, as any other move lets %c win the game at once. It ",
                           move->rival_mark);
    }
    return (struct text){""};
}

void story_ultimate(const struct telling *move, struct story_step *step)
{
    struct ttt_game *game = move->game;
    const struct text deed = tell_deed(move, step);
    if (prize_at(game, move->box) == PRIZE_GAME) {
        step->role = ROLE_END;
        step->words = text_format("wins %s, the third in a line", board_of_box(game, move->box).at);
        return;
    }
    ttt_game_play(game, move->box);
    const unsigned boards = small_boards_playable(game);
    struct text sequel = move->is_winners ? tell_squeeze(move, step) : (struct text){""};
    ttt_game_undo(game);
    if (boards == 0) {
        *step = (struct story_step){.target = TTT_NO_BOX}; /* a tie, which is in no win */
        return;
    }
    struct text compulsion = {""};
    if (!move->is_winners) {
        sequel = tell_gift(move, step);
        compulsion = tell_compulsion(move, step);
    }
    step->words =
        text_format("%s%s%s%s", compulsion.at, deed.at, tell_sending(move, boards).at, sequel.at);
}
