/* Why one box is better than another where a line wins: the attack that it starts, or stops. */
#include "attack.h"
#include "reasons.h"

static char rival_mark(const struct match *match)
{
    return match_mark(match, ttt_game_player(match->game)->nextPlayer);
}

static void add_box(struct ttt_line *boxes, int box)
{
    if (box != TTT_NO_BOX && (boxes->length == 0 || boxes->boxes[boxes->length - 1] != box)) {
        boxes->boxes[boxes->length++] = box;
    }
}

static void note(struct reason *reason, enum reason_kind kind, const struct attack *attack)
{
    reason->kind = kind;
    reason->shape = attack->shape;
    reason->box = attack->box;
    reason->marks = attack->marks;
    add_box(&reason->boxes, attack->start);
    add_box(&reason->boxes, attack->box);
}

/* Where the other side must block once the mover has the box, or TTT_NO_BOX. */
static int block_forced_by(struct ttt_game *game, int box)
{
    ttt_game_play(game, box);
    const int block = attack_next_threat(game, ttt_game_player(game)->nextPlayer, TTT_NO_BOX);
    ttt_game_undo(game);
    return block;
}

static struct attack attack_after(struct ttt_game *game, int box, int preferred)
{
    ttt_game_play(game, box);
    const struct attack attack = attack_best(game, preferred);
    ttt_game_undo(game);
    return attack;
}

static struct attack attack_in(struct ttt_game *game, int box, const struct ttt_line *moves)
{
    ttt_game_play(game, box);
    const struct attack attack = attack_along(game, moves);
    ttt_game_undo(game);
    return attack;
}

bool contrast_stops(struct ttt_game *game, int box, const struct attack *attack)
{
    const struct attack left = attack_after(game, box, attack->start);
    /* At three in a row no attack fails, so a slower fork is no better than a fast one. */
    if (attack->shape == SHAPE_FORK) {
        return left.pace == NO_ATTACK;
    }
    return left.pace > attack->pace && left.box != attack->box;
}

/* Whether the shape could be made on its box all the same, were there time for it. */
static bool outlasts(struct ttt_game *game, int box, const struct attack *attack)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    struct ttt_line marks = {0};
    if (box == attack->box || box == attack->start) {
        return false;
    }
    ttt_game_play(game, box);
    const bool stands =
        attack->threats > 0 || shapes_made(game, attack->box, rival, &marks) == attack->shape;
    ttt_game_undo(game);
    return stands;
}

struct text contrast_answer(struct match *match, int box, const struct attack *attack)
{
    struct ttt_game *game = match->game;
    const struct Player player = *ttt_game_player(game);
    const int length = match->settings.board.win_length;
    const char rival = rival_mark(match);
    struct ttt_line marks = {0};
    if (attack->shape == SHAPE_NONE) {
        return length == 3
                   ? text_format("blocks the line")
                   : text_format("blocks %c's %s", rival, shapes_name(SHAPE_FOUR, length).at);
    }
    const int block = block_forced_by(game, box);
    if (length == 3 && block != TTT_NO_BOX) {
        return text_format("forces %c to block at %s, where it does not help %c", rival,
                           reason_box(match, block).at, rival);
    }
    const bool stands = outlasts(game, box, attack);
    if (attack->shape == SHAPE_OPEN_FOUR && !stands &&
        shapes_blocks_three(game, box, player.nextPlayer, &marks)) {
        return text_format("blocks %c's %s", rival, shapes_name(SHAPE_OPEN_THREE, length).at);
    }
    const enum shape made = shapes_made(game, box, player.currentPlayer, &marks);
    if (stands && made != SHAPE_NONE) {
        return text_format("makes %s first, which %c must answer", shapes_a_name(made, length).at,
                           rival);
    }
    return text_format(CONTRAST_STOPS_IT);
}

static struct text remedy_for(struct match *match, int box, const struct attack *attack)
{
    const struct text answer = contrast_answer(match, box, attack);
    return text_format("Taking %s %s.", reason_place(match, box).at, answer.at);
}

static void tell_allowed(struct match *match, struct choice choice, const struct attack *attack,
                         struct reason *reason)
{
    const struct text played = reason_subject(match, choice.played);
    const char rival = rival_mark(match);
    note(reason, attack->shape == SHAPE_NONE ? REASON_ALLOWS_LINE : REASON_ALLOWS_SHAPE, attack);
    if (attack->shape != SHAPE_NONE && attack->threats == 0 &&
        block_forced_by(match->game, choice.played) == attack->box) {
        reason->fault = text_format("%s forces %c to block, and the block makes %s.", played.at,
                                    rival, attack_name(match, attack).at);
    } else {
        reason->fault =
            text_format("%s lets %c %s.", played.at, rival, attack_deed(match, attack).at);
    }
    reason->remedy = remedy_for(match, choice.better, attack);
}

static void tell_passed_up(struct match *match, struct choice choice, const struct attack *attack,
                           struct reason *reason)
{
    const struct text played = reason_subject(match, choice.played);
    const struct text better = reason_place(match, choice.better);
    const struct board board = match->settings.board;
    const struct text shape = shapes_a_name(attack->shape, board.win_length);
    const bool is_line = attack->shape == SHAPE_NONE;
    note(reason, is_line ? REASON_PASSES_UP_LINE : REASON_PASSES_UP_SHAPE, attack);
    reason->fault = text_format("%s passes up %s.", played.at, is_line ? "a win" : shape.at);
    if (attack->threats > 0) {
        reason->remedy = text_format(
            "Taking %s forces %c to block at %s, and then comes %s.", better.at, rival_mark(match),
            reason_box(match, block_forced_by(match->game, choice.better)).at,
            attack_name(match, attack).at);
    } else {
        reason->remedy =
            text_format("Taking %s %s%s.", better.at, is_line ? "completes the line" : "makes one",
                        forbidden_tell(" that ", attack->trap, board, "").at);
    }
}

/* A longer attack is known only from the proof. The better box must break those very moves. */
static void contrast_proof(struct match *match, struct choice choice, struct reason *reason)
{
    const struct attack attack = attack_in(match->game, choice.played, choice.refutation);
    if (attack.pace == NO_ATTACK || attack.shape == SHAPE_NONE) {
        return;
    }
    const struct attack left = attack_in(match->game, choice.better, choice.refutation);
    if (left.box == attack.box || !contrast_stops(match->game, choice.better, &attack)) {
        return;
    }
    const struct text name = attack_name(match, &attack);
    const struct text lead =
        text_format("start an attack at %s that leads to", reason_box(match, attack.start).at);
    note(reason, REASON_ALLOWS_SHAPE, &attack);
    reason->fault = text_format("%s lets %c %s %s.", reason_subject(match, choice.played).at,
                                rival_mark(match), attack.threats > 0 ? lead.at : "make", name.at);
    reason->remedy = remedy_for(match, choice.better, &attack);
}

/* What the mover would do next if the box went unanswered. */
static struct attack threat_of(struct ttt_game *game, int box)
{
    ttt_game_play(game, box);
    const struct attack threat = attack_threatened(game, TTT_NO_BOX);
    ttt_game_undo(game);
    return threat;
}

/* With no attack to speak of, the better box may still be the only one that needs an answer. */
static void contrast_threats(struct match *match, struct choice choice, struct reason *reason)
{
    struct ttt_game *game = match->game;
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    const struct attack threat = threat_of(game, choice.better);
    if (threat.pace == NO_ATTACK || threat_of(game, choice.played).pace != NO_ATTACK ||
        shapes_made(game, choice.played, mover, &(struct ttt_line){0}) != SHAPE_NONE ||
        attack_after(game, choice.better, TTT_NO_BOX).pace <= threat.pace) {
        return;
    }
    struct attack made = {.box = choice.better, .start = choice.better};
    made.shape = shapes_made(game, choice.better, mover, &made.marks);
    const struct text played = reason_subject(match, choice.played);
    const struct text better = reason_place(match, choice.better);
    if (made.shape != SHAPE_NONE) {
        const struct text shape = shapes_a_name(made.shape, match->settings.board.win_length);
        note(reason, REASON_PASSES_UP_SHAPE, &made);
        reason->fault = text_format("%s passes up %s.", played.at, shape.at);
        reason->remedy =
            text_format("Taking %s makes one, which %c must answer.", better.at, rival_mark(match));
    } else {
        note(reason, REASON_PASSES_UP_THREAT, &threat);
        attack_drop_free_boxes(game, &reason->marks);
        reason->fault = text_format("%s passes up a threat.", played.at);
        reason->remedy =
            text_format("Taking %s threatens to %s.", better.at, attack_deed(match, &threat).at);
    }
}

/* A reply to the box after which the mover has no attack, or TTT_NO_BOX. For a small board. */
static int find_escape(struct ttt_game *game, int box)
{
    int escape = TTT_NO_BOX;
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game) && escape == TTT_NO_BOX; reply++) {
        if (ttt_game_check_move(game, reply) == TTT_OK &&
            attack_after(game, reply, TTT_NO_BOX).pace == NO_ATTACK) {
            escape = reply;
        }
    }
    ttt_game_undo(game);
    return escape;
}

/* On 3x3 a quiet move wins by preparing more forks than one reply can stop. Gives one of them. */
static struct attack sure_fork_after(struct ttt_game *game, int box)
{
    const struct attack threat = threat_of(game, box);
    const bool is_sure = threat.shape == SHAPE_FORK && find_escape(game, box) == TTT_NO_BOX;
    return is_sure ? threat : (struct attack){.pace = NO_ATTACK};
}

/* The other side's reply to the box that makes sure of a fork, or TTT_NO_BOX. */
static int find_sure_reply(struct ttt_game *game, int box, struct attack *fork)
{
    int found = TTT_NO_BOX;
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game) && found == TTT_NO_BOX; reply++) {
        if (ttt_game_check_move(game, reply) == TTT_OK) {
            *fork = sure_fork_after(game, reply);
            found = fork->pace != NO_ATTACK ? reply : TTT_NO_BOX;
        }
    }
    ttt_game_undo(game);
    return found;
}

static void contrast_sure_forks(struct match *match, struct choice choice, struct reason *reason)
{
    struct ttt_game *game = match->game;
    const struct text played = reason_subject(match, choice.played);
    const char rival = rival_mark(match);
    const struct attack own = sure_fork_after(game, choice.better);
    const int escape = find_escape(game, choice.played);
    struct attack allowed;
    struct attack left;
    const int reply = find_sure_reply(game, choice.played, &allowed);
    if (own.pace != NO_ATTACK && escape != TTT_NO_BOX) {
        note(reason, REASON_PASSES_UP_THREAT, &own);
        reason->boxes = (struct ttt_line){2, {escape, choice.better}};
        reason->fault = text_format("%s lets %c stop every fork with %s.", played.at, rival,
                                    reason_box(match, escape).at);
        reason->remedy = text_format("Taking %s leads to a fork wherever %c plays.",
                                     reason_place(match, choice.better).at, rival);
    } else if (reply != TTT_NO_BOX && find_sure_reply(game, choice.better, &left) == TTT_NO_BOX &&
               attack_after(game, choice.better, TTT_NO_BOX).pace == NO_ATTACK) {
        note(reason, REASON_ALLOWS_SHAPE, &allowed);
        reason->boxes = (struct ttt_line){1, {reply}};
        reason->fault = text_format("%s lets %c take %s, and then nothing stops a fork.", played.at,
                                    rival, reason_box(match, reply).at);
        reason->remedy = remedy_for(match, choice.better, &allowed);
    }
    attack_drop_free_boxes(game, &reason->marks);
}

/* Of the open threes that the other side could make after the box, the nearest to `near`. */
static struct attack three_after(struct ttt_game *game, int box, int near)
{
    const enum ttt_side rival = ttt_game_player(game)->nextPlayer;
    const struct board board = board_of(game);
    struct attack nearest = {.pace = NO_ATTACK};
    ttt_game_play(game, box);
    for (int reply = 0; reply < ttt_game_box_count(game); reply++) {
        struct attack three = {.shape = SHAPE_OPEN_THREE, .box = reply, .start = reply};
        if (ttt_game_check_move(game, reply) == TTT_OK &&
            shapes_made(game, reply, rival, &three.marks) == SHAPE_OPEN_THREE &&
            (nearest.shape == SHAPE_NONE ||
             board_distance(board, reply, near) < board_distance(board, nearest.box, near))) {
            nearest = three;
        }
    }
    ttt_game_undo(game);
    return nearest;
}

/* Early in a game, it counts to leave the other side no open three to make at all. */
static void contrast_threes(struct match *match, struct choice choice, struct reason *reason)
{
    struct ttt_game *game = match->game;
    const enum ttt_side mover = ttt_game_player(game)->currentPlayer;
    const struct attack three = three_after(game, choice.played, choice.better);
    if (three.shape == SHAPE_OPEN_THREE &&
        shapes_made(game, choice.played, mover, &(struct ttt_line){0}) == SHAPE_NONE &&
        shapes_made(game, choice.better, mover, &(struct ttt_line){0}) == SHAPE_NONE &&
        three_after(game, choice.better, choice.better).shape == SHAPE_NONE &&
        attack_after(game, choice.played, TTT_NO_BOX).pace == NO_ATTACK &&
        attack_after(game, choice.better, TTT_NO_BOX).pace == NO_ATTACK) {
        tell_allowed(match, choice, &three, reason);
    }
}

void contrast_standard(struct match *match, struct choice choice, struct reason *reason)
{
    struct ttt_game *game = match->game;
    const struct ttt_line *proof = choice.refutation;
    const bool has_proof = proof != NULL && proof->length > 0;
    const struct attack own = attack_from(game, choice.better);
    const struct attack kept = attack_from(game, choice.played);
    if (kept.pace == PACE_LINE) {
        return;
    }
    const struct attack allowed =
        attack_after(game, choice.played, has_proof ? proof->boxes[0] : choice.better);
    /* A double three can fail, so a proof that starts elsewhere is the better guide. */
    const bool fits_proof =
        !has_proof || allowed.start == proof->boxes[0] || allowed.shape != SHAPE_DOUBLE_THREE;
    const bool stops = allowed.pace != NO_ATTACK && contrast_stops(game, choice.better, &allowed);
    const bool passes_up =
        own.pace < kept.pace &&
        (own.pace == PACE_LINE || kept.pace == NO_ATTACK || own.shape != kept.shape);
    if (passes_up && (!stops || own.pace <= allowed.pace)) {
        tell_passed_up(match, choice, &own, reason);
        return;
    }
    if (has_proof && !(stops && fits_proof)) {
        contrast_proof(match, choice, reason);
    }
    if (reason->kind == REASON_NONE && stops) {
        tell_allowed(match, choice, &allowed, reason);
    }
    if (reason->kind == REASON_NONE && board_has_digits(match->settings.board)) {
        contrast_sure_forks(match, choice, reason);
    }
    if (reason->kind == REASON_NONE) {
        contrast_threats(match, choice, reason);
    }
    if (reason->kind == REASON_NONE) {
        contrast_threes(match, choice, reason);
    }
}
