/* The role of a move where a line wins: the threat that it makes, prepares or answers. */
#include "forbidden.h"
#include "story_parts.h"

/* The boxes at which a side would complete a line, and the marks of those lines. */
struct gaps {
    int count;
    int boxes[2]; /* the first of them */
    struct ttt_line marks;
};

static struct gaps gaps_of(const struct ttt_game *game, enum ttt_side side)
{
    struct gaps gaps = {.boxes = {TTT_NO_BOX, TTT_NO_BOX}};
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        if (ttt_game_would_win(game, box, side)) {
            shapes_completes(game, box, side, &gaps.marks);
            if (gaps.count < (int)COUNT_OF(gaps.boxes)) {
                gaps.boxes[gaps.count] = box;
            }
            gaps.count++;
        }
    }
    return gaps;
}

static struct gaps gaps_after(const struct telling *move, enum ttt_side side)
{
    ttt_game_play(move->game, move->box);
    const struct gaps gaps = gaps_of(move->game, side);
    ttt_game_undo(move->game);
    return gaps;
}

/* How much a shape is to be feared. From DOUBLE on, one block does not answer it. */
enum { SINGLE = 1, DOUBLE = 2 };

static int weight_of(enum shape shape)
{
    static const int weights[SHAPES] = {
        [SHAPE_FOUR] = SINGLE,         [SHAPE_OPEN_THREE] = SINGLE,
        [SHAPE_DOUBLE_THREE] = DOUBLE, [SHAPE_FOUR_THREE] = DOUBLE + 1,
        [SHAPE_FORK] = DOUBLE + 2,     [SHAPE_DOUBLE_FOUR] = DOUBLE + 2,
        [SHAPE_OPEN_FOUR] = DOUBLE + 2};
    return weights[shape];
}

/* As shapes_made, but for any box. */
static enum shape shape_at(const struct ttt_game *game, int box, enum ttt_side side,
                           struct ttt_line *marks)
{
    const bool is_open =
        ttt_game_boxes(game)[box].value == TTT_FREE && !ttt_game_would_win(game, box, side);
    return is_open ? shapes_made(game, box, side, marks) : SHAPE_NONE;
}

enum change { GAINED, LOST, KEPT };

/*
 * Finds the strongest shape that the side gains, loses or keeps the means to make by this move.
 * A single threat counts only at the winner's next box, which also settles a draw.
 */
static bool find_prospect(const struct telling *move, enum ttt_side side, enum change change,
                          struct story_step *step)
{
    int best = 0;
    for (int box = 0; box < ttt_game_box_count(move->game); box++) {
        struct ttt_line marks[2];
        marks[0].length = marks[1].length = 0;
        const enum shape before = shape_at(move->game, box, side, &marks[0]);
        ttt_game_play(move->game, move->box);
        const enum shape after = shape_at(move->game, box, side, &marks[1]);
        ttt_game_undo(move->game);
        const bool fits[] = {[GAINED] = weight_of(after) > weight_of(before),
                             [LOST] = weight_of(after) < weight_of(before),
                             [KEPT] = true};
        const enum shape shape = change == LOST ? before : after;
        const bool is_chosen = box == (change == LOST ? move->box : move->next);
        const int score = 2 * weight_of(shape) + is_chosen;
        if (fits[change] && score > 2 * SINGLE && score > best) {
            best = score;
            step->shape = shape;
            step->target = box;
            step->marks = marks[change != LOST];
        }
    }
    return best > 0;
}

/* "X's four", or at three in a row "X's line". */
static struct text rivals_four(const struct telling *move)
{
    const int length = ttt_game_win_length(move->game);
    return text_format("%c's %s", move->rival_mark,
                       length == 3 ? "line" : shapes_name(SHAPE_FOUR, length).at);
}

static struct text tell_threat(const struct telling *move, enum shape shape,
                               const struct gaps *gaps)
{
    const struct ttt_game *game = move->game;
    const struct text name = story_shape(game, shape);
    if (gaps->count > 1) {
        return text_format("makes %s, and %c cannot block both %s and %s", name.at,
                           move->rival_mark, story_box(game, gaps->boxes[0]).at,
                           story_box(game, gaps->boxes[1]).at);
    }
    if (gaps->count == 1) {
        return text_format("makes %s, so %c must block at %s%s", name.at, move->rival_mark,
                           story_box(game, gaps->boxes[0]).at,
                           shape == SHAPE_FOUR_THREE ? " first" : "");
    }
    return shape == SHAPE_DOUBLE_THREE
               ? text_format("makes %s, which one block cannot stop", name.at)
               : text_format("makes %s, which threatens %s", name.at,
                             story_shape(game, SHAPE_OPEN_FOUR).at);
}

/* A threat is none if the other side can complete a line first. */
static bool makes_threat(const struct telling *move, struct story_step *step)
{
    struct ttt_line marks = {0};
    const struct gaps gaps = gaps_after(move, move->mover);
    enum shape shape = shapes_made(move->game, move->box, move->mover, &marks);
    if (shape == SHAPE_NONE && gaps.count == 1) {
        shape = SHAPE_FOUR;
        marks = gaps.marks;
    }
    if (shape == SHAPE_NONE || gaps_of(move->game, move->mover).count > 0 ||
        gaps_after(move, move->rival).count > 0) {
        return false;
    }
    *step = (struct story_step){ROLE_THREAT, shape, gaps.boxes[0], tell_threat(move, shape, &gaps),
                                marks};
    const struct trap trap = forbidden_trap_by(move->game, move->box, move->mover);
    if (trap.foul != TTT_NO_FOUL) {
        step->role = ROLE_TRAP;
        step->shape = SHAPE_FOUR;
        step->words = forbidden_tell("makes a four that ", trap, board_of(move->game), "");
        step->marks = gaps.marks;
        forbidden_add_marks(move->game, trap.box, &step->marks);
    }
    return true;
}

static bool prepares_threat(const struct telling *move, bool is_block, struct story_step *step)
{
    if (!find_prospect(move, move->mover, GAINED, step)) {
        return false;
    }
    step->role = is_block ? ROLE_BLOCK : ROLE_QUIET;
    step->words = text_format("%sprepares %s at %s", is_block ? "" : "is a quiet move that ",
                              story_shape(move->game, step->shape).at,
                              story_box(move->game, step->target).at);
    return true;
}

/* Says which of the other side's lines or open threes the move blocks, or "". */
static struct text tell_block(const struct telling *move, struct ttt_line *marks)
{
    if (shapes_completes(move->game, move->box, move->rival, marks)) {
        return text_format("blocks %s", rivals_four(move).at);
    }
    if (shapes_blocks_three(move->game, move->box, move->rival, marks)) {
        return text_format("blocks %c's %s", move->rival_mark,
                           shapes_name(SHAPE_OPEN_THREE, ttt_game_win_length(move->game)).at);
    }
    return (struct text){""};
}

static bool spoils_shape(const struct telling *move, struct story_step *step)
{
    if (!find_prospect(move, move->rival, LOST, step)) {
        return false;
    }
    const struct text shape = story_shape(move->game, step->shape);
    step->role = ROLE_BLOCK;
    step->words =
        step->target == move->box
            ? text_format("takes the box where %c would make %s", move->rival_mark, shape.at)
            : text_format("stops %c from making %s at %s", move->rival_mark, shape.at,
                          story_box(move->game, step->target).at);
    step->target = step->target == move->box ? TTT_NO_BOX : step->target;
    return true;
}

static void tell_attack(const struct telling *move, struct story_step *step)
{
    struct ttt_line blocked = {0};
    const struct text block = tell_block(move, &blocked);
    const bool is_block = block.at[0] != '\0';
    if (makes_threat(move, step) || prepares_threat(move, is_block, step)) {
        step->words = text_format("%s%s%s", block.at, is_block ? " and " : "", step->words.at);
    } else if (is_block) {
        *step = (struct story_step){ROLE_BLOCK, SHAPE_NONE, TTT_NO_BOX, block, blocked};
    } else {
        spoils_shape(move, step);
    }
}

/* The winner threatens to complete a line. */
static void tell_reply_to_four(const struct telling *move, const struct gaps *threats,
                               struct story_step *step)
{
    const struct gaps left = gaps_after(move, move->rival);
    const struct trap trap = forbidden_trap_at(move->game, ttt_game_player(move->game)->numOfTurn);
    if (left.count == 0) {
        const bool has_choice = gaps_of(move->game, move->mover).count > 0;
        step->role = has_choice ? ROLE_BLOCK : ROLE_FORCED;
        step->words = text_format("%s %s", has_choice ? "blocks" : "is forced, to block",
                                  rivals_four(move).at);
        step->marks = threats->marks;
        if (!has_choice && gaps_after(move, move->mover).count > 0) {
            step->words = text_format("%s, and makes %s", step->words.at,
                                      story_shape(move->game, SHAPE_FOUR).at);
        }
        return;
    }
    const struct text gap = story_box(move->game, left.boxes[0]);
    *step = (struct story_step){ROLE_HELPLESS, SHAPE_NONE, left.boxes[0], .marks = left.marks};
    if (trap.foul != TTT_NO_FOUL) {
        step->words = forbidden_tell("cannot help, as ", trap, board_of(move->game), "");
        forbidden_add_marks(move->game, trap.box, &step->marks);
    } else if (left.count < threats->count) {
        step->words = text_format("blocks one threat, but %c can still complete a line at %s",
                                  move->rival_mark, gap.at);
    } else {
        step->words = text_format("leaves %c a line to complete at %s", move->rival_mark, gap.at);
    }
}

static void tell_reply(const struct telling *move, struct story_step *step)
{
    const struct gaps threats = gaps_of(move->game, move->rival);
    if (threats.count > 0) {
        tell_reply_to_four(move, &threats, step);
        return;
    }
    if (makes_threat(move, step) && step->target != TTT_NO_BOX) {
        step->role = ROLE_COUNTER;
        return;
    }
    *step = (struct story_step){.target = TTT_NO_BOX};
    step->words = tell_block(move, &step->marks);
    const bool is_block = step->words.at[0] != '\0';
    struct story_step left = {.role = ROLE_HELPLESS};
    const bool leaves_some = find_prospect(move, move->rival, KEPT, &left);
    const bool leaves_much = leaves_some && weight_of(left.shape) >= DOUBLE;
    if (!leaves_much && is_block) {
        step->role = ROLE_BLOCK;
    } else if ((leaves_much || !spoils_shape(move, step)) && leaves_some) {
        left.words =
            text_format("%s%sleaves %c %s to make at %s", step->words.at, is_block ? ", but " : "",
                        move->rival_mark, story_shape(move->game, left.shape).at,
                        story_box(move->game, left.target).at);
        *step = left;
    }
}

void story_standard(const struct telling *move, struct story_step *step)
{
    if (shapes_completes(move->game, move->box, move->mover, &step->marks)) {
        step->role = ROLE_END;
        step->words = text_format("completes the line");
    } else if (move->is_winners) {
        tell_attack(move, step);
    } else {
        tell_reply(move, step);
    }
}
