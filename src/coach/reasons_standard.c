/*
 * Why a move is good where a line wins: the shapes that it makes and blocks. A threat is a free box
 * that would complete a line.
 */
#include "forbidden.h"
#include "reasons.h"
#include "shapes.h"

#include <string.h>

/* Whether the side would still have a threat if it lost that box. */
static bool keeps_threat(const struct ttt_game *game, enum ttt_side side, int box)
{
    const int first = attack_next_threat(game, side, TTT_NO_BOX);
    return (first == box ? attack_next_threat(game, side, box) : first) != TTT_NO_BOX;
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

/* A box that would block the open three which O makes, but is forbidden to X. */
static struct trap forbidden_block_of_three(const struct ttt_game *game, int box)
{
    const enum ttt_side o = ttt_game_player(game)->currentPlayer;
    struct trap trap = {TTT_NO_FOUL, TTT_NO_BOX};
    struct ttt_game *after = NULL;
    if (!ttt_game_traits(game)->has_fouls || o == ttt_game_x_side(game) ||
        ttt_game_copy(game, &after) != TTT_OK) {
        return trap;
    }
    ttt_game_play(after, box);
    for (int block = 0; block < ttt_game_box_count(game) && trap.foul == TTT_NO_FOUL; block++) {
        struct ttt_line marks = {0};
        if (ttt_game_check_move(after, block) == TTT_NOT_ALLOWED &&
            shapes_blocks_three(after, block, o, &marks) &&
            !shapes_blocks_three(game, block, o, &marks)) {
            trap = (struct trap){ttt_game_foul(after, block, NULL), block};
        }
    }
    ttt_game_destroy(after);
    return trap;
}

/* Gives the shape that the merit says the box makes. */
static enum shape find_merit(const struct match *match, int box, bool names_prevented,
                             struct merit *merit)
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
    if (names_prevented && merit->deed.at[0] == '\0' && !is_two_threats(made) &&
        !has_three_in_it(made)) {
        note_prevented(match, box, merit);
    }
    if (made != SHAPE_NONE) {
        note_made(match, made, merit);
    }
    if (made == SHAPE_OPEN_THREE) {
        const struct text block = forbidden_tell(" that ", forbidden_block_of_three(game, box),
                                                 match->settings.board, "");
        merit->deed = text_format("%s%s", merit->deed.at, block.at);
    }
    return made;
}

void merit_standard(struct match *match, int box, struct merit *merit)
{
    find_merit(match, box, true, merit);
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

/* The other side's attack comes first, and then what the box does about it and besides. */
static void explain_threat(struct match *match, const struct attack *threat, struct hint *hint)
{
    const struct ttt_verdict *verdict = &hint->verdict;
    const int box = verdict->best_box;
    struct merit merit = {0};
    const enum ttt_side rival = ttt_game_player(match->game)->nextPlayer;
    const bool is_lost = verdict->proven && verdict->result == win_for(rival);
    find_merit(match, box, is_lost, &merit);
    struct text deed = merit.deed;
    if (!is_lost && contrast_stops(match->game, box, threat)) {
        const struct text answer = contrast_answer(match, box, threat);
        const bool only_stops = strcmp(answer.at, CONTRAST_STOPS_IT) == 0;
        if (deed.at[0] == '\0' || only_stops) {
            deed = text_format("%s%s%s", answer.at, deed.at[0] != '\0' ? " and " : "", deed.at);
        }
    }
    const struct text sequel = text_format("Taking %s %s%s.", reason_place(match, box).at, deed.at,
                                           prospect(match, verdict).at);
    hint->reason = text_format("%c threatens to %s. %s", match_mark(match, rival),
                               attack_deed(match, threat).at,
                               deed.at[0] != '\0' ? sequel.at : hint->reason.at);
    hint->marks = threat->marks;
}

/* At three in a row, a win that is not yet a fork is often one forced block away from it. */
static void explain_coming_fork(struct match *match, struct hint *hint)
{
    const int box = hint->verdict.best_box;
    const struct attack attack = attack_from(match->game, box);
    if (attack.shape == SHAPE_FORK && attack.threats > 0) {
        hint->reason =
            text_format("Taking %s forces a block, and then comes %s, which forces a win.",
                        reason_place(match, box).at, attack_name(match, &attack).at);
        hint->marks = attack.marks;
    }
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
    const int threat = attack_next_threat(match->game, rival, TTT_NO_BOX);
    int block = threat;
    while (block != TTT_NO_BOX && ttt_game_check_move(match->game, block) != TTT_OK) {
        block = attack_next_threat(match->game, rival, block);
    }
    if (hint->verdict.result == win_for(rival) && block != TTT_NO_BOX) {
        hint->verdict.best_box = block;
    }
    const int box = hint->verdict.best_box;
    struct merit merit = {0};
    const enum shape made = find_merit(match, box, true, &merit);
    /* A line to complete, or a block that the merit names, already comes first. */
    const bool is_plain = threat != TTT_NO_BOX ||
                          ttt_game_would_win(match->game, box, rival_of(rival)) ||
                          shapes_blocks_three(match->game, box, rival, &(struct ttt_line){0});
    const struct attack attack =
        is_plain ? (struct attack){.pace = NO_ATTACK} : attack_threatened(match->game, box);
    if (attack.pace < attack_from(match->game, box).pace) {
        explain_threat(match, &attack, hint);
    } else if (merit.deed.at[0] != '\0') {
        const struct text meaning =
            text_format(" (%s)", shapes_meaning(made, match->settings.board.win_length).at);
        hint->reason =
            text_format("It %s%s%s.", merit.deed.at, has_three_in_it(made) ? meaning.at : "",
                        prospect(match, &hint->verdict).at);
        hint->marks = merit.marks;
    } else {
        explain_coming_fork(match, hint);
    }
}
