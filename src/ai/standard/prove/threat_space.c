/*
 * Depth-first proof-number search (df-pn), after Nagai. Each position has two numbers, which guess
 * how much is left to do to show that its mover succeeds, and that it fails. The search always
 * works where the least is left, and stays below a position until one of them passes its limit.
 */
#include "threat_space.h"

#include "guide.h"
#include "numbers.h"
#include "threat_node.h"

enum {
    NEVER = (1 << 28) - 1, /* the number of something that cannot be shown */
    NO_LIMIT = 2 * NEVER,
    WORK_PER_NODE = 3,
    BRANCHES_PER_WORK = 4,
    KILLER_DIVISOR = 64,
    STARTS_PAIR = 1, /* in place of the length of a step, which a whole line does not need */
    MAX_SWAPPED_PAIRS = 8,
    MAX_TRACED = 4096 /* positions, since a table that forgets can send a trace in circles */
};

struct limits {
    int to_succeed;
    int to_fail;
};

static const struct limits no_limits = {NO_LIMIT, NO_LIMIT};

/* The way on from a position: a move, or a pair that is conceded. */
struct step {
    int box;
    bool concedes;
    struct pair pair;
};

struct quest {
    struct prover *prover;
    int root_free_count;
    int traced;
    uint64_t attacks_key; /* of the attacks that were chosen on the way here */
    struct step best;     /* from the won position that was left last */
};

static struct proof_numbers settled(bool mover_succeeds, int length)
{
    return (struct proof_numbers){mover_succeeds ? 0 : NEVER, mover_succeeds ? NEVER : 0,
                                  (uint8_t)length};
}

static struct key key_of(struct goal goal, struct key marks_key, int mover)
{
    marks_key.hash += (uint64_t)(((int)goal.breadth * SIDES + goal.attacker) * SIDES + mover);
    return marks_key;
}

/* Whether the step costs the attacker a move. A conceded pair does, to answer one of its boxes. */
static int cost_of(const struct tally_board *board, struct goal goal, struct step step)
{
    return step.concedes || board->mover == goal.attacker;
}

static struct goal goal_after(const struct tally_board *board, struct goal goal, struct step step)
{
    goal.depth -= goal.depth == ANY_DEPTH ? 0 : cost_of(board, goal, step);
    return goal;
}

static void take_step(struct prover *prover, struct step step)
{
    if (step.concedes) {
        ttt_tally_board_concede(&prover->board, step.pair);
    } else {
        ttt_tally_board_play(&prover->board, step.box);
        ttt_guide_play(prover->guide, step.box);
    }
}

static void take_back(struct prover *prover, struct step step)
{
    if (step.concedes) {
        ttt_tally_board_reclaim(&prover->board, step.pair);
    } else {
        ttt_tally_board_undo(&prover->board, step.box);
        ttt_guide_undo(prover->guide);
    }
}

static struct key key_after(const struct tally_board *board, struct goal goal, int box)
{
    return key_of(goal, key_xor(board->marks_key, key_of_mark(box, board->mover)),
                  other(board->mover));
}

/* The table keeps a number in 16 bits. That rounds it down a little, but never to 0. */
static uint16_t packed(int number)
{
    return (uint16_t)rough_log(number + 1);
}

static int unpacked(uint16_t log)
{
    return rough_power(log) - 1;
}

/* The numbers of the position after the move: from the table, or else the branch's guess. */
static struct proof_numbers recall(struct prover *prover, struct goal goal, struct branch branch)
{
    const struct tally_board *board = &prover->board;
    const int depth = goal_after(board, goal, (struct step){.box = branch.box}).depth;
    const struct entry *entry = ttt_table_find(prover->table, key_after(board, goal, branch.box));
    if (entry == NULL) {
        return branch.numbers;
    }
    const struct threat_note note = entry->threat;
    if (note.wins_within > 0 && note.wins_within <= depth) {
        return settled(board->mover != goal.attacker, note.wins_within);
    }
    return note.depth == depth
               ? (struct proof_numbers){unpacked(note.to_succeed), unpacked(note.to_fail), 0}
               : branch.numbers;
}

/* The killer heuristic: what won after the same attacks goes first against a new defence. */
static int16_t *killer_of(const struct quest *quest)
{
    return &quest->prover->killers[quest->attacks_key % KILLERS];
}

static void number_branches(const struct quest *quest, struct threat_node *node)
{
    struct prover *prover = quest->prover;
    const struct tally_board *board = &prover->board;
    struct branch *branches = node->branches;
    ttt_guide_guess(prover->guide, node, prover->budget);
    const int killer = board->mover == node->goal.attacker ? *killer_of(quest) - 1 : TTT_NO_BOX;
    for (struct branch *at = branches; at < branches + node->count; at++) {
        ttt_table_expect(prover->table, key_after(board, node->goal, at->box));
        if (at->box == killer) {
            at->numbers.to_fail = 1 + at->numbers.to_fail / KILLER_DIVISOR;
        }
    }
    for (int i = 0; i < node->count; i++) {
        branches[i].numbers = recall(prover, node->goal, branches[i]);
    }
    budget_spend(prover->budget, node->count / BRANCHES_PER_WORK);
}

static void remember(struct prover *prover, struct key key, int depth, struct proof_numbers numbers,
                     uint64_t work)
{
    /* The main line is traced from the wins, so they are worth keeping whatever they cost. */
    struct threat_note *note =
        &ttt_table_claim(prover->table, key, numbers.length > 0 ? work + LASTING_WORK : work)
             ->threat;
    if (numbers.length == 0) {
        *note = (struct threat_note){packed(numbers.to_succeed), packed(numbers.to_fail),
                                     (uint8_t)depth, note->wins_within};
    } else if (note->wins_within == 0 || numbers.length < note->wins_within) {
        *note = (struct threat_note){.depth = ANY_DEPTH, .wins_within = numbers.length};
    }
}

/* The length of a proven win, by the attacker's fastest branch or the defender's slowest. */
static int choose_best(struct quest *quest, const struct threat_node *node, bool attacks)
{
    int best = attacks ? ANY_DEPTH : node->unlisted_length - 1;
    quest->best = (struct step){.box = node->box};
    for (int i = 0; i < node->count; i++) {
        const int length = node->branches[i].numbers.length;
        if (length > 0 && (attacks ? length < best : length > best)) {
            best = length;
            quest->best.box = node->branches[i].box;
        }
    }
    return attacks ? best + 1 : max(best, node->unlisted_length);
}

static struct proof_numbers search(struct quest *quest, struct goal goal, struct limits limits);

static struct proof_numbers search_after(struct quest *quest, struct goal goal, struct step step,
                                         struct limits limits)
{
    struct tally_board *board = &quest->prover->board;
    const struct goal next = goal_after(board, goal, step);
    take_step(quest->prover, step);
    const struct proof_numbers numbers = search(quest, next, limits);
    take_back(quest->prover, step);
    return numbers;
}

/* The mover succeeds if the other side fails after one branch, and fails if it succeeds in all. */
static struct proof_numbers search_branches(struct quest *quest, const struct threat_node *node,
                                            struct limits limits)
{
    const bool attacks = quest->prover->board.mover == node->goal.attacker;
    for (;;) {
        struct branch *best = NULL;
        int least = NEVER;
        int second = NEVER;
        int sum = 0;
        for (struct branch *at = node->branches; at < node->branches + node->count; at++) {
            sum = min(sum + at->numbers.to_succeed, NEVER - 1);
            second = min(second, max(least, at->numbers.to_fail));
            best = at->numbers.to_fail < least ? at : best;
            least = min(least, at->numbers.to_fail);
        }
        if (least == 0 || best == NULL) {
            const bool is_won = (least == 0) == attacks;
            return settled(least == 0, is_won ? choose_best(quest, node, attacks) : 0);
        }
        if (least >= limits.to_succeed || sum >= limits.to_fail ||
            budget_is_spent(quest->prover->budget)) {
            return (struct proof_numbers){least, sum, 0};
        }
        /* The 1 + epsilon trick: staying well past the runner-up saves going back and forth. */
        const struct limits below = {limits.to_fail - sum + best->numbers.to_succeed,
                                     min(limits.to_succeed, 2 * second + 1)};
        const uint64_t choice = attacks ? key_of_mark(best->box, 0).hash : 0;
        quest->attacks_key ^= choice;
        best->numbers = search_after(quest, node->goal, (struct step){.box = best->box}, below);
        quest->attacks_key ^= choice;
        if (attacks && best->numbers.length > 0) {
            *killer_of(quest) = (int16_t)(best->box + 1);
        }
    }
}

/* A forced block needs no guess: the numbers are those after it, as the other side sees them. */
static struct proof_numbers search_block(struct quest *quest, struct goal goal, int box,
                                         struct limits limits)
{
    const struct step step = {.box = box};
    /* The table may know a shorter win than a search would find, and a trace counts on that. */
    struct proof_numbers next = recall(quest->prover, goal, (struct branch){.box = (int16_t)box});
    if (next.length == 0) {
        next = search_after(quest, goal, step, (struct limits){limits.to_fail, limits.to_succeed});
    }
    quest->best = step;
    const int cost = next.length > 0 ? cost_of(&quest->prover->board, goal, step) : 0;
    return (struct proof_numbers){next.to_fail, next.to_succeed, (uint8_t)(next.length + cost)};
}

static struct proof_numbers search(struct quest *quest, struct goal goal, struct limits limits)
{
    struct prover *prover = quest->prover;
    const struct tally_board *board = &prover->board;
    const uint64_t work_before = prover->budget->work;
    const struct key key = key_of(goal, board->marks_key, board->mover);
    const struct entry *entry = ttt_table_find(prover->table, key);
    struct threat_node node = {.goal = goal,
                               .is_root = board->free_count == quest->root_free_count,
                               .effort = entry != NULL ? entry->worth : 0,
                               .is_new = entry == NULL || entry->threat.depth != goal.depth ||
                                         entry->threat.wins_within > 0,
                               .branches = prover->free_branches};
    const int answer = ttt_threat_node_expand(&node, prover);
    budget_spend(prover->budget, WORK_PER_NODE);
    if (answer <= 0 && budget_is_spent(prover->budget)) {
        return (struct proof_numbers){1, 1, 0}; /* a hunt for a chain may have been cut short */
    }

    struct proof_numbers numbers;
    if (answer != NOT_FOUND) {
        numbers = settled((answer > 0) == (board->mover == goal.attacker), max(answer, 0));
        quest->best = (struct step){.box = node.box};
    } else if (node.concedes) {
        const struct step step = {node.pair.low, true, node.pair};
        numbers = search_after(quest, goal, step, limits);
        numbers.length = (uint8_t)(numbers.length > 0 ? numbers.length + 1 : 0);
        quest->best = step;
    } else if (node.must_block) {
        numbers = search_block(quest, goal, node.box, limits);
    } else {
        number_branches(quest, &node);
        prover->free_branches += node.count;
        numbers = search_branches(quest, &node, limits);
        prover->free_branches = node.branches;
    }
    remember(prover, key, goal.depth, numbers, prover->budget->work - work_before);
    return numbers;
}

int ttt_threat_space_search(struct prover *prover, struct goal goal, int *box)
{
    struct quest quest = {.prover = prover, .root_free_count = prover->board.free_count};
    const struct proof_numbers numbers = search(&quest, goal, no_limits);
    if (numbers.length > 0) {
        *box = quest.best.box;
        return numbers.length;
    }
    return numbers.to_succeed == 0 || numbers.to_fail == 0 ? NO_FORCING_WIN : NOT_FOUND;
}

int ttt_threat_space_difficulty(struct prover *prover, struct goal goal)
{
    const struct tally_board *board = &prover->board;
    const struct entry *entry =
        ttt_table_find(prover->table, key_of(goal, board->marks_key, board->mover));
    if (entry == NULL) {
        return NEVER;
    }
    return unpacked(board->mover == goal.attacker ? entry->threat.to_succeed
                                                  : entry->threat.to_fail);
}

/*
 * Adds the best steps to the end of the game, and gives the length of the win or 0. If the line
 * turns out shorter than the search said, another defence may now be the slowest, so it asks again.
 */
static int trace(struct quest *quest, struct goal goal, struct win_steps *steps)
{
    struct tally_board *board = &quest->prover->board;
    const int start = steps->count;
    while (quest->traced++ < MAX_TRACED &&
           (goal.depth = search(quest, goal, no_limits).length) > 0) {
        const struct step step = quest->best;
        const int cost = cost_of(board, goal, step);
        steps->count = start;
        steps->at[steps->count++] =
            (struct win_step){(int16_t)step.box, step.concedes ? STARTS_PAIR : 0};
        if (step.concedes) {
            steps->at[steps->count++] = (struct win_step){(int16_t)step.pair.high, 0};
        }
        if (goal.depth == cost) {
            return cost;
        }
        const struct goal next = goal_after(board, goal, step);
        take_step(quest->prover, step);
        const int rest = trace(quest, next, steps);
        take_back(quest->prover, step);
        if (rest == 0 || rest == next.depth) {
            return rest == 0 ? 0 : goal.depth;
        }
        goal.depth = cost > 0 ? rest + cost : goal.depth;
    }
    return 0;
}

/* Whether anyone passes up a win. The search did not count on the attacker's half of a pair. */
static bool misses_win(struct tally_board *board, const struct win_steps *steps)
{
    int played = 0;
    while (played < steps->count - 1 && board->lines_with_gaps[board->mover][1] == 0) {
        ttt_tally_board_play(board, steps->at[played++].box);
    }
    for (int i = played - 1; i >= 0; i--) {
        ttt_tally_board_undo(board, steps->at[i].box);
    }
    return played < steps->count - 1;
}

/* Tries the ways to share out the conceded pairs, one swap at a time (a Gray code). */
static bool share_pairs(struct tally_board *board, struct win_steps *steps)
{
    struct win_step *pairs[MAX_BOXES];
    int count = 0;
    for (int i = 0; i < steps->count; i++) {
        if (steps->at[i].length == STARTS_PAIR) {
            pairs[count++] = &steps->at[i];
        }
    }
    for (unsigned way = 1; misses_win(board, steps); way++) {
        if (lowest_bit(way) >= min(count, MAX_SWAPPED_PAIRS)) {
            return false;
        }
        struct win_step *pair = pairs[lowest_bit(way)];
        const int16_t first = pair[0].box;
        pair[0].box = pair[1].box;
        pair[1].box = first;
    }
    return true;
}

bool ttt_threat_space_trace(struct prover *prover, struct goal goal, struct win_steps *steps)
{
    struct quest quest = {.prover = prover, .root_free_count = prover->board.free_count};
    steps->is_whole_line = trace(&quest, goal, steps) > 0 && share_pairs(&prover->board, steps);
    steps->count = steps->is_whole_line ? steps->count : 0;
    return steps->is_whole_line;
}
