/*
 * Why a move is good where a line wins: the shapes that it makes and blocks. A threat is a free box
 * that would complete a line.
 */
#include "forbidden.h"
#include "reasons.h"
#include "shapes.h"

/* The first one after that box, or TTT_NO_BOX. */
static int next_threat(const struct ttt_game *game, enum ttt_side side, int after)
{
    for (int box = after + 1; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, side)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

/* Whether the side would still have a threat if it lost that box. */
static bool keeps_threat(const struct ttt_game *game, enum ttt_side side, int box)
{
    const int first = next_threat(game, side, TTT_NO_BOX);
    return (first == box ? next_threat(game, side, box) : first) != TTT_NO_BOX;
}

static bool is_two_threats(enum shape shape)
{
    return shape == SHAPE_FORK || shape == SHAPE_OPEN_FOUR || shape == SHAPE_DOUBLE_FOUR;
}

static bool has_three_in_it(enum shape shape)
{
    return shape == SHAPE_DOUBLE_THREE || shape == SHAPE_FOUR_THREE;
}

static void note_block(const struct match *match, int box, struct merit *merit)
{
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    const char mark = match_mark(match, rival);
    const int length = match->settings.board.win_length;
    const bool stops_four = shapes_completes(match->game, box, rival, &merit->marks);
    const bool stops_three = shapes_blocks_three(match->game, box, rival, &merit->marks);
    const enum shape shape = stops_four ? SHAPE_FOUR : SHAPE_OPEN_THREE;
    if (stops_four && length == 3) {
        merit->deed = text_format("blocks a line");
        merit->shape = text_format("a line to block");
    } else if (stops_four || stops_three) {
        const struct text also = text_format(" and %s", shapes_name(SHAPE_OPEN_THREE, length).at);
        merit->deed = text_format("blocks %c's %s%s", mark, shapes_name(shape, length).at,
                                  stops_four && stops_three ? also.at : "");
        merit->shape = text_format("%s to block", shapes_a_name(shape, length).at);
    }
}

/* The trap that the side sets with a shape, if that is a single four. */
static struct trap trap_by(const struct match *match, int box, enum ttt_side side, enum shape shape)
{
    return shape == SHAPE_FOUR || shape == SHAPE_FOUR_THREE
               ? forbidden_trap_by(match->game, box, side)
               : (struct trap){TTT_NO_FOUL, TTT_NO_BOX};
}

static void note_trap(const struct match *match, struct trap trap, const char *shape,
                      struct merit *merit)
{
    merit->deed = text_format("%s%s", merit->deed.at,
                              forbidden_tell("a four that ", trap, match->settings.board, "").at);
    merit->shape = text_format("%s", shape);
}

/* A block stays the shape to look for, unless what the box makes is more than one threat. */
static void note_made(const struct match *match, enum shape made, struct merit *merit)
{
    const struct text name = shapes_a_name(made, match->settings.board.win_length);
    const bool blocks = merit->deed.at[0] != '\0';
    merit->deed = text_format("%s%smakes %s", merit->deed.at, blocks ? " and " : "", name.at);
    if (!blocks || is_two_threats(made) || has_three_in_it(made)) {
        merit->shape = name;
    }
}

static void note_prevented(const struct match *match, int box, struct merit *merit)
{
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    struct ttt_line marks = {0};
    const enum shape shape = shapes_made(match->game, box, rival, &marks);
    const struct trap trap = trap_by(match, box, rival, shape);
    if (trap.foul != TTT_NO_FOUL) {
        merit->deed = text_format("takes the box where O would make ");
        note_trap(match, trap, "O's four with a forbidden block, to prevent", merit);
        merit->marks = marks;
    } else if (is_two_threats(shape) || has_three_in_it(shape)) {
        const struct text name = shapes_a_name(shape, match->settings.board.win_length);
        merit->deed =
            text_format("takes the box where %c would make %s", match_mark(match, rival), name.at);
        merit->shape = text_format("%s to prevent", name.at);
        merit->marks = marks;
    }
}

/* Gives the shape that the merit says the box makes. */
static enum shape find_merit(const struct match *match, int box, struct merit *merit)
{
    const struct ttt_game *game = match->game;
    const struct Player *player = ttt_game_player(game);
    if (shapes_completes(game, box, player->currentPlayer, &merit->marks)) {
        merit->deed = text_format("wins");
        merit->shape = text_format("a line to complete");
        return SHAPE_NONE;
    }
    /* No shape counts if the other side can ignore it and win at once. */
    const bool is_too_late = keeps_threat(game, player->nextPlayer, box);
    if (is_too_late && !ttt_game_would_win(game, box, player->nextPlayer)) {
        return SHAPE_NONE;
    }
    note_block(match, box, merit);
    const enum shape made =
        is_too_late ? SHAPE_NONE : shapes_made(game, box, player->currentPlayer, &merit->marks);
    const struct trap trap = trap_by(match, box, player->currentPlayer, made);
    if (trap.foul != TTT_NO_FOUL) {
        merit->deed = text_format("%s%smakes ", merit->deed.at, merit->deed.at[0] ? " and " : "");
        note_trap(match, trap, "a four whose block is forbidden to X", merit);
        return SHAPE_FOUR;
    }
    if (made != SHAPE_NONE) {
        note_made(match, made, merit);
    } else if (merit->deed.at[0] == '\0') {
        note_prevented(match, box, merit);
    }
    return made;
}

void merit_standard(struct match *match, int box, struct merit *merit)
{
    find_merit(match, box, merit);
}

/* How the side, which has no threat yet, could make two that count; or SHAPE_NONE. */
static enum shape find_fork(const struct ttt_game *game, enum ttt_side side, struct ttt_line *marks)
{
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        marks->length = 0;
        const bool is_free = ttt_game_boxes(game)[box].value == TTT_FREE;
        const enum shape shape = is_free ? shapes_made(game, box, side, marks) : SHAPE_NONE;
        if (is_two_threats(shape) && !keeps_threat(game, rival_of(side), box)) {
            return shape;
        }
    }
    return SHAPE_NONE;
}

/* A box can stop a fork from afar, as by a threat that forces the reply. */
static void explain_stopped_fork(struct match *match, struct hint *hint)
{
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    struct ttt_line marks = {0};
    ttt_game_play(match->game, hint->verdict.best_box);
    const bool leaves_one = find_fork(match->game, rival, &marks) != SHAPE_NONE;
    ttt_game_undo(match->game);
    const enum shape shape = find_fork(match->game, rival, &marks);
    if (shape != SHAPE_NONE && !leaves_one) {
        hint->reason = text_format("It stops %c from making %s%s.", match_mark(match, rival),
                                   shapes_a_name(shape, match->settings.board.win_length).at,
                                   hint->verdict.proven ? "" : " (an estimate)");
        hint->marks = marks;
    }
}

/* A box that wins or must be played needs no estimate. */
static struct text prospect(const struct match *match, const struct ttt_verdict *verdict)
{
    const struct Player *player = ttt_game_player(match->game);
    const bool is_forced = ttt_game_would_win(match->game, verdict->best_box, player->nextPlayer);
    if (ttt_game_would_win(match->game, verdict->best_box, player->currentPlayer)) {
        return (struct text){""};
    }
    if (!verdict_is_win(verdict)) {
        return text_format("%s",
                           verdict->proven || is_forced ? "" : ", and looks best (an estimate)");
    }
    return verdict->result == win_for(player->currentPlayer)
               ? text_format(", and forces a win")
               : text_format(", though %c can still force a win",
                             match_mark(match, player->nextPlayer));
}

void reasons_standard(struct match *match, struct hint *hint)
{
    const struct trap trap = forbidden_trap_at(match->game, match_turns(match));
    if (trap.foul != TTT_NO_FOUL) {
        hint->reason = forbidden_tell("Every move loses: ", trap, match->settings.board, ".");
        shapes_completes(match->game, trap.box, ttt_game_player(match->game)->nextPlayer,
                         &hint->marks);
        forbidden_add_marks(match->game, trap.box, &hint->marks);
        return;
    }
    /* Against two threats every move loses at once, but a learner should still be shown a block. */
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    const int threat = next_threat(match->game, rival, TTT_NO_BOX);
    int block = threat;
    while (block != TTT_NO_BOX && ttt_game_check_move(match->game, block) != TTT_OK) {
        block = next_threat(match->game, rival, block);
    }
    if (hint->verdict.result == win_for(rival) && block != TTT_NO_BOX) {
        hint->verdict.best_box = block;
    }
    struct merit merit = {0};
    const enum shape made = find_merit(match, hint->verdict.best_box, &merit);
    if (merit.deed.at[0] != '\0') {
        const struct text meaning =
            text_format(" (%s)", shapes_meaning(made, match->settings.board.win_length).at);
        hint->reason =
            text_format("It %s%s%s.", merit.deed.at, has_three_in_it(made) ? meaning.at : "",
                        prospect(match, &hint->verdict).at);
        hint->marks = merit.marks;
    } else if (!verdict_is_win(&hint->verdict) && threat == TTT_NO_BOX) {
        explain_stopped_fork(match, hint);
    }
}

void contrast_standard(struct match *match, struct choice choice, struct reason *reason)
{
    (void)match;
    (void)choice;
    (void)reason;
}
