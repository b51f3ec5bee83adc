/* Tries each box, and counts a shape only if the other side has no faster answer to it. */
#include "attack.h"

#include "reason.h"

static const struct attack no_attack = {.pace = NO_ATTACK, .box = TTT_NO_BOX, .start = TTT_NO_BOX};

/* How far to look. */
enum reach { FORKS, SHAPES_AT_ONCE, AFTER_A_THREAT };

static struct attack best_within(struct ttt_game *game, int preferred, enum reach reach);

int attack_next_threat(const struct ttt_game *game, enum ttt_side side, int after)
{
    for (int box = after + 1; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, side)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

static int pace_of(enum shape shape)
{
    switch (shape) {
    case SHAPE_FORK:
    case SHAPE_OPEN_FOUR:
    case SHAPE_DOUBLE_FOUR:
        return PACE_FORK;
    case SHAPE_FOUR_THREE:
        return PACE_FOUR_THREE;
    case SHAPE_DOUBLE_THREE:
        return PACE_DOUBLE_THREE;
    default:
        return NO_ATTACK;
    }
}

/* What a playable box makes, whether or not the other side has an answer. */
static struct attack shape_at(const struct ttt_game *game, int box)
{
    const enum ttt_side side = ttt_game_player(game)->currentPlayer;
    struct attack attack = {.pace = PACE_LINE, .box = box, .start = box};
    if (ttt_game_would_win(game, box, side)) {
        shapes_completes(game, box, side, &attack.marks);
        return attack;
    }
    attack.shape = shapes_made(game, box, side, &attack.marks);
    attack.pace = pace_of(attack.shape);
    if (attack.shape == SHAPE_FOUR || attack.shape == SHAPE_FOUR_THREE) {
        attack.trap = forbidden_trap_by(game, box, side);
    }
    if (attack.trap.foul != TTT_NO_FOUL) {
        attack.shape = SHAPE_FOUR;
        attack.pace = PACE_FORK;
    }
    return attack;
}

void attack_drop_free_boxes(const struct ttt_game *game, struct ttt_line *marks)
{
    int kept = 0;
    for (int i = 0; i < marks->length; i++) {
        if (ttt_game_boxes(game)[marks->boxes[i]].value != TTT_FREE) {
            marks->boxes[kept++] = marks->boxes[i];
        }
    }
    marks->length = kept;
}

/* The attacker has made a single threat. It is blocked, and the attack goes on if it can. */
static struct attack after_block(struct ttt_game *game, const struct attack *first,
                                 enum reach reach)
{
    const int block = attack_next_threat(game, ttt_game_player(game)->nextPlayer, TTT_NO_BOX);
    if (ttt_game_play(game, block) != TTT_OK) {
        return no_attack;
    }
    struct attack next = best_within(game, TTT_NO_BOX, reach - 1);
    ttt_game_undo(game);
    if (first->shape == SHAPE_FOUR_THREE && next.pace == PACE_FORK) {
        return *first;
    }
    if (reach != AFTER_A_THREAT || next.pace == NO_ATTACK) {
        return no_attack;
    }
    next.pace += 2;
    next.threats = 1;
    next.start = first->start;
    return next;
}

static struct attack from_within(struct ttt_game *game, int box, enum reach reach)
{
    struct attack attack = shape_at(game, box);
    if (attack.pace == PACE_LINE) {
        return attack;
    }
    /* At three in a row, a single threat has no name. */
    const bool may_force = attack.shape == SHAPE_FOUR || ttt_game_win_length(game) == 3;
    if ((attack.pace == NO_ATTACK && !(may_force && reach == AFTER_A_THREAT)) ||
        (attack.pace > PACE_FORK && reach == FORKS)) {
        return no_attack;
    }
    ttt_game_play(game, box);
    const enum ttt_side defender = ttt_game_player(game)->currentPlayer;
    if (attack_next_threat(game, defender, TTT_NO_BOX) != TTT_NO_BOX) {
        attack = no_attack;
    } else if (attack.shape == SHAPE_DOUBLE_THREE) {
        attack = best_within(game, TTT_NO_BOX, FORKS).pace == NO_ATTACK ? attack : no_attack;
    } else if (attack.pace > PACE_FORK) {
        attack = after_block(game, &attack, reach);
    }
    ttt_game_undo(game);
    attack_drop_free_boxes(game, &attack.marks);
    return attack;
}

static struct attack best_within(struct ttt_game *game, int preferred, enum reach reach)
{
    struct attack best = no_attack;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_check_move(game, box) == TTT_OK) {
            const struct attack attack = from_within(game, box, reach);
            if (attack.pace < best.pace || (attack.pace == best.pace && box == preferred)) {
                best = attack;
            }
        }
    }
    return best;
}

struct attack attack_from(struct ttt_game *game, int box)
{
    return from_within(game, box, AFTER_A_THREAT);
}

struct attack attack_best(struct ttt_game *game, int preferred)
{
    return best_within(game, preferred, AFTER_A_THREAT);
}

struct attack attack_threatened(const struct ttt_game *game, int preferred)
{
    struct ttt_game *passed = forbidden_copy_marks(game, ttt_game_player(game)->nextPlayer);
    const struct attack attack = passed != NULL ? attack_best(passed, preferred) : no_attack;
    ttt_game_destroy(passed);
    return attack;
}

struct attack attack_along(struct ttt_game *game, const struct ttt_line *moves)
{
    struct attack attack = no_attack;
    int played = 0;
    while (played < moves->length && attack.pace == NO_ATTACK &&
           ttt_game_check_move(game, moves->boxes[played]) == TTT_OK) {
        if (played % 2 == 0) {
            attack = from_within(game, moves->boxes[played], SHAPES_AT_ONCE);
        }
        ttt_game_play(game, moves->boxes[played++]);
    }
    if (attack.pace != NO_ATTACK) {
        attack.pace += played - 1;
        attack.threats = played / 2;
        attack.start = moves->boxes[0];
    }
    for (; played > 0; played--) {
        ttt_game_undo(game);
    }
    attack_drop_free_boxes(game, &attack.marks);
    return attack;
}

struct text attack_name(const struct match *match, const struct attack *attack)
{
    const struct board board = match->settings.board;
    const struct text shape = shapes_a_name(attack->shape, board.win_length);
    return text_format("%s at %s%s", attack->shape == SHAPE_NONE ? "a line" : shape.at,
                       reason_box(match, attack->box).at,
                       forbidden_tell(" that ", attack->trap, board, "").at);
}

struct text attack_deed(const struct match *match, const struct attack *attack)
{
    const struct text lead =
        text_format("take %s, forcing a block, and then ", reason_box(match, attack->start).at);
    return text_format("%s%s %s", attack->threats > 0 ? lead.at : "",
                       attack->shape == SHAPE_NONE ? "complete" : "make",
                       attack_name(match, attack).at);
}
