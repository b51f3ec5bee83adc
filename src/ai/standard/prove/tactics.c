/* Finds threats and forks in the tallies, and leaves out the moves that they make pointless. */
#include "tactics.h"

#include "numbers.h"

/* What a side's live lines through a box add to its promise: by their weight, and by their gaps. */
struct worth {
    int weight;
    int two_gaps;
    int three_gaps;
    int any;
};

/* For the mover's lines, and then for the other side's. */
static const struct worth in_attack[SIDES] = {{2, 8, 1, 0}, {1, 0, 0, 0}};
static const struct worth in_defence[SIDES] = {{5, 220, 30, 1}, {9, 12, 2, 5}};

/* Up to two of the side's threats. */
static struct few_boxes find_threats(const struct tally_board *board, int side)
{
    struct few_boxes threats = {0};
    const int most = min(2, board->lines_with_gaps[side][1]);
    for (int i = 0; i < board->hot[side].count && threats.count < most; i++) {
        const int line = board->hot[side].at[i];
        const int box = gaps_in(board, line, side) == 1 ? end_gaps(board, line).low : TTT_NO_BOX;
        if (box != TTT_NO_BOX && !holds(&threats, box)) {
            threats.at[threats.count++] = box;
        }
    }
    return threats;
}

/*
 * The boxes that would spoil a fork at this box: itself, and its threats unless there are more
 * than two. Empty if it is no fork.
 */
static struct few_boxes find_spoilers(const struct tally_board *board, int fork, int side)
{
    assert(board->owner[fork] == NOBODY);
    struct few_boxes spoilers = {.count = 1, .at = {fork}};
    for (int i = 0; i < board->through[fork].count; i++) {
        const int index = board->through[fork].at[i];
        if (gaps_in(board, index, side) != 2) {
            continue;
        }
        /* The line has two gaps: the fork, and the threat that a mark there would make. */
        int threat = board->lines.at[index].first;
        while (threat == fork || board->owner[threat] != NOBODY) {
            threat += board->lines.at[index].step;
        }
        if (holds(&spoilers, threat)) {
            continue;
        }
        if (spoilers.count == MAX_SPOILERS) {
            return (struct few_boxes){.count = 1, .at = {fork}};
        }
        spoilers.at[spoilers.count++] = threat;
    }
    return spoilers.count == MAX_SPOILERS ? spoilers : (struct few_boxes){0};
}

static void keep_common(struct few_boxes *set, const struct few_boxes *with)
{
    for (int i = set->count - 1; i >= 0; i--) {
        if (!holds(with, set->at[i])) {
            set->at[i] = set->at[--set->count];
        }
    }
}

/* Whether X would still have a move after O's in the box. Without one it has a tie. */
static bool leaves_x_a_move(const struct tally_board *board, int box)
{
    for (int reply = 0; reply < board->box_count; reply++) {
        if (board->owner[reply] == NOBODY && reply != box &&
            !ttt_forbidden_after(board, reply, box, other(board->restricted))) {
            return true;
        }
    }
    return false;
}

/* Whether a fork wins despite the fouls: now, or else after any move that is no spoiler or threat.
 */
static bool is_sure_fork(const struct tally_board *board, int box, int side)
{
    const bool is_now = side == board->mover;
    if (side == board->restricted) {
        return !is_forbidden(board, box, side) && (is_now || !ttt_forbidden_is_close(board, box));
    }
    return is_now ? leaves_x_a_move(board, box) : ttt_forbidden_leaves_room(board);
}

/* O's move that makes a threat which X may not block, or TTT_NO_BOX. Neither side has a threat. */
static int find_trap(const struct tally_board *board)
{
    const struct hot_lines *hot = &board->hot[board->mover];
    for (int i = 0; i < 2 * hot->count; i++) {
        const struct pair gaps = end_gaps(board, hot->at[i / 2]);
        const int box = i % 2 == 0 ? gaps.low : gaps.high;
        const int block = i % 2 == 0 ? gaps.high : gaps.low;
        if (ttt_forbidden_after(board, block, box, board->mover) && leaves_x_a_move(board, box)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

/* CAN_FORK with the box if the side is to move, else FACES_FORK with what spoils all its forks. */
static struct tactics find_forks(const struct tally_board *board, int side)
{
    struct tactics found = {.urgency = CALM};
    if (board->lines_with_gaps[side][2] < 2) {
        return found;
    }
    for (int i = 0; i < 2 * board->hot[side].count; i++) {
        const struct pair gaps = end_gaps(board, board->hot[side].at[i / 2]);
        const int box = i % 2 == 0 ? gaps.low : gaps.high;
        if (tally_with_gaps(board->tallies[box][side], 2) < 2) {
            continue;
        }
        const struct few_boxes spoilers = find_spoilers(board, box, side);
        if (spoilers.count == 0 || (has_fouls(board) && !is_sure_fork(board, box, side))) {
            continue;
        }
        if (side == board->mover) {
            return (struct tactics){CAN_FORK, {1, {box}}};
        }
        if (found.urgency == CALM) {
            found = (struct tactics){FACES_FORK, spoilers};
        } else {
            keep_common(&found.answers, &spoilers);
        }
    }
    return found;
}

struct tactics ttt_tactics_find(const struct tally_board *board)
{
    const int mover = board->mover;
    const struct few_boxes wins = find_threats(board, mover);
    if (wins.count > 0) {
        return (struct tactics){CAN_WIN, wins};
    }
    const struct few_boxes blocks = find_threats(board, other(mover));
    if (mover == board->restricted &&
        (blocks.count == 0 || is_forbidden(board, blocks.at[0], mover))) {
        const int allowed = blocks.count == 2 && may_play(board, blocks.at[1])
                                ? blocks.at[1]
                                : ttt_forbidden_find_allowed(board);
        if (allowed == TTT_NO_BOX || blocks.count > 0) {
            return (struct tactics){allowed == TTT_NO_BOX ? STUCK : CANNOT_STOP, {1, {allowed}}};
        }
    }
    if (blocks.count > 0) {
        return (struct tactics){blocks.count == 1 ? MUST_BLOCK : CANNOT_STOP, blocks};
    }
    const struct tactics own = find_forks(board, mover);
    if (own.urgency == CAN_FORK) {
        return own;
    }
    const int trap = other(mover) == board->restricted ? find_trap(board) : TTT_NO_BOX;
    return trap != TTT_NO_BOX ? (struct tactics){CAN_FORK, {1, {trap}}}
                              : find_forks(board, other(mover));
}

static int worth_of(tally lines, const struct worth *worth)
{
    return worth->weight * tally_weight(lines) + worth->two_gaps * tally_with_gaps(lines, 2) +
           worth->three_gaps * tally_with_gaps(lines, 3) + worth->any * tally_lines(lines);
}

/* Orders the moves and nothing else, so it affects the time of a proof but not its result. */
static int promise_of(const struct tally_board *board, int box, int attacker)
{
    const tally *tallies = board->tallies[box];
    const tally own = tallies[board->mover];
    const struct worth *worth = board->mover == attacker ? in_attack : in_defence;
    return worth_of(own, &worth[0]) + worth_of(tallies[other(board->mover)], &worth[1]);
}

int ttt_tactics_list_moves(const struct tally_board *board, const struct tactics *tactics,
                           int attacker, bool only_forcing, struct move *moves)
{
    if (tactics->urgency != FACES_FORK && tactics->urgency != CALM) {
        assert(tactics->answers.count > 0 && tactics->urgency != STUCK);
        moves[0] = (struct move){tactics->answers.at[0], 0};
        return 1;
    }
    int count = 0;
    for (int box = 0; box < board->box_count; box++) {
        const tally own = board->tallies[box][board->mover];
        const bool threatens = tally_with_gaps(own, 2) > 0;
        const bool may_prepare_fork = tally_with_gaps(own, 3) >= 2;
        if (board->owner[box] != NOBODY || (only_forcing && !threatens && !may_prepare_fork) ||
            !tactics_allow(board, tactics, box) ||
            (live_lines_through(board, box) == 0 && !marks_can_hurt(board)) ||
            is_forbidden(board, box, board->mover)) {
            continue;
        }
        moves[count++] = (struct move){box, promise_of(board, box, attacker)};
    }
    return count;
}
