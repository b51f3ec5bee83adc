/* Tries marks and moves on a game of its own, and asks the rules what is forbidden there. */
#include "forbidden.h"

#include "notation.h"

static const struct trap no_trap = {TTT_NO_FOUL, TTT_NO_BOX};

struct ttt_game *forbidden_copy_marks(const struct ttt_game *game, enum ttt_side mover)
{
    const struct board board = board_of(game);
    const struct BoardBox *boxes = ttt_game_boxes(game);
    struct ttt_game *copy = NULL;
    if (ttt_game_create_with_rules(ttt_game_rules(game), board.width, board.height,
                                   board.win_length, mover, &copy) != TTT_OK) {
        return NULL;
    }
    ttt_game_set_x_side(copy, ttt_game_x_side(game));
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (boxes[box].value != TTT_FREE) {
            ttt_game_preset(copy, box, side_of(boxes[box].value));
        }
    }
    return copy;
}

/* The position with one more mark and X to move, for the caller to destroy; or NULL. */
static struct ttt_game *with_mark(const struct ttt_game *game, int box, enum ttt_side side)
{
    struct ttt_game *trial = forbidden_copy_marks(game, ttt_game_x_side(game));
    if (trial != NULL) {
        ttt_game_preset(trial, box, side);
    }
    return trial;
}

static bool is_open_to_four(const struct ttt_game *game, int gap)
{
    return ttt_game_foul(game, gap, NULL) == TTT_NO_FOUL &&
           !ttt_game_would_win(game, gap, ttt_game_x_side(game));
}

bool forbidden_allow_four(const struct ttt_game *game, int box, enum ttt_side side, int gap)
{
    if (box == TTT_NO_BOX) {
        return is_open_to_four(game, gap);
    }
    struct ttt_game *trial = with_mark(game, box, side);
    const bool allows = trial != NULL && is_open_to_four(trial, gap);
    ttt_game_destroy(trial);
    return allows;
}

void forbidden_add_marks(const struct ttt_game *game, int box, struct ttt_line *marks)
{
    bool is_part[TTT_MAX_BOXES] = {false};
    ttt_game_foul(game, box, is_part);
    for (int mark = 0; mark < ttt_game_box_count(game); mark++) {
        if (is_part[mark]) {
            marks->boxes[marks->length++] = mark;
        }
    }
}

static struct trap trap_of(const struct ttt_game *game)
{
    const enum ttt_side x = ttt_game_x_side(game);
    if (ttt_game_player(game)->currentPlayer != x) {
        return no_trap;
    }
    int threat = TTT_NO_BOX;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        const bool is_threat = ttt_game_would_win(game, box, rival_of(x));
        if (ttt_game_would_win(game, box, x) || (is_threat && threat != TTT_NO_BOX)) {
            return no_trap;
        }
        threat = is_threat ? box : threat;
    }
    return threat == TTT_NO_BOX ? no_trap
                                : (struct trap){ttt_game_foul(game, threat, NULL), threat};
}

/* Plays the line on a copy, and then goes back until so many moves are left. */
static struct trap trap_on_the_way(const struct ttt_game *game, const struct ttt_line *line,
                                   int turns)
{
    struct ttt_game *trial = NULL;
    if (!ttt_game_traits(game)->has_fouls || turns < 0 || ttt_game_copy(game, &trial) != TTT_OK) {
        return no_trap;
    }
    for (int i = 0; i < line->length; i++) {
        ttt_game_play(trial, line->boxes[i]);
    }
    while (ttt_game_player(trial)->numOfTurn > turns) {
        ttt_game_undo(trial);
    }
    const struct trap trap = trap_of(trial);
    ttt_game_destroy(trial);
    return trap;
}

struct trap forbidden_trap_at(const struct ttt_game *game, int turns)
{
    return trap_on_the_way(game, &(struct ttt_line){0}, turns);
}

struct trap forbidden_trap_in(const struct ttt_game *game, const struct ttt_line *win)
{
    const int turns = ttt_game_player(game)->numOfTurn + win->length;
    return win->length < 2 ? no_trap : trap_on_the_way(game, win, turns - 2);
}

struct trap forbidden_trap_by(const struct ttt_game *game, int box, enum ttt_side side)
{
    const bool can_trap = ttt_game_traits(game)->has_fouls && side != ttt_game_x_side(game);
    struct ttt_game *trial = can_trap ? with_mark(game, box, side) : NULL;
    const struct trap trap = trial != NULL ? trap_of(trial) : no_trap;
    ttt_game_destroy(trial);
    return trap;
}

struct text forbidden_tell(const char *before, struct trap trap, struct board board,
                           const char *after)
{
    if (trap.foul == TTT_NO_FOUL) {
        return (struct text){""};
    }
    return text_format("%sX may not block at %s, which is forbidden (%s)%s", before,
                       notation_name(board, trap.box).at, ttt_foul_name(trap.foul), after);
}
