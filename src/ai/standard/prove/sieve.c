/* Tries a few replies to each attack, and builds a pairing greedily after each. */
#include "sieve.h"

#include "numbers.h"
#include "vectors.h"

#include <limits.h>
#include <string.h>

enum {
    REPLIES = 6,
    WORK_PER_REPLY = 3,
    /* The cost of a pair, by the lines that lose a box to it and the lines that it settles. */
    HURT_COST = 2,
    CRAMPED_COST = 7,
    SETTLED_GAIN = 8
};

/* At each index, the lines that have at least so many boxes free and unpaired. */
struct rooms {
    line_set at_least[MAX_SIDE + 2];
};

static uint64_t only(int member)
{
    return (uint64_t)1 << member;
}

static uint64_t without_lowest(uint64_t set)
{
    return set & (set - 1);
}

static bool is_live(const struct tally_board *board, int box)
{
    return board->owner[box] == NOBODY && board->tallies[box][board->mover] != 0;
}

bool ttt_sieve_fits(const struct tally_board *board)
{
    if (board->lines.count - board->lines_with_gaps[board->mover][DEAD] > SIEVE_SIZE) {
        return false;
    }
    int boxes = 0;
    for (int box = 0; box < board->box_count && board->free_count > SIEVE_SIZE; box++) {
        boxes += is_live(board, box);
    }
    return boxes <= SIEVE_SIZE;
}

/* A line that holds all the free boxes of another needs no pair of its own. */
static line_set drop_supersets(const struct sieve *sieve, line_set subsets, box_set taken)
{
    line_set lines = sieve->lines;
    for (; (subsets &= lines) != 0; subsets = without_lowest(subsets)) {
        line_set supersets = ~only(lowest_bit(subsets));
        for (box_set boxes = sieve->boxes_of[lowest_bit(subsets)] & ~taken; boxes != 0;
             boxes = without_lowest(boxes)) {
            supersets &= sieve->lines_of[lowest_bit(boxes)];
        }
        lines &= ~supersets;
    }
    return lines;
}

void ttt_sieve_load(struct sieve *sieve, const struct tally_board *board)
{
    assert(ttt_sieve_fits(board) && board->lines_with_gaps[board->mover][1] == 0);
    *sieve = (struct sieve){.win_length = board->win_length, .zone = UINT64_MAX};
    for (int box = 0, count = 0; box < board->box_count; box++) {
        sieve->number_of[box] = (int8_t)(is_live(board, box) ? count++ : -1);
    }
    for (int index = 0, count = 0; index < board->lines.count; index++) {
        if (!is_alive(board, index, board->mover)) {
            continue;
        }
        const struct line line = board->lines.at[index];
        for (int box = line.first; box <= line.last; box += line.step) {
            if (sieve->number_of[box] >= 0) {
                sieve->boxes_of[count] |= only(sieve->number_of[box]);
                sieve->lines_of[sieve->number_of[box]] |= only(count);
            }
        }
        sieve->lines |= only(count++);
    }
    sieve->lines = drop_supersets(sieve, sieve->lines, 0);
}

/* Of at least two boxes. A cramped line is one with little room left. */
static box_set cheapest_pair(const struct sieve *sieve, box_set boxes, line_set open,
                             line_set cramped)
{
    box_set best = 0;
    int least = INT_MAX;
    for (; boxes != 0; boxes = without_lowest(boxes)) {
        const line_set first = sieve->lines_of[lowest_bit(boxes)] & open;
        for (box_set rest = without_lowest(boxes); rest != 0; rest = without_lowest(rest)) {
            const line_set second = sieve->lines_of[lowest_bit(rest)] & open;
            const int cost = HURT_COST * count_bits(first ^ second) +
                             CRAMPED_COST * count_bits((first ^ second) & cramped) -
                             SETTLED_GAIN * count_bits(first & second);
            best = cost < least ? only(lowest_bit(boxes)) | only(lowest_bit(rest)) : best;
            least = min(least, cost);
        }
    }
    return best;
}

/*
 * Gives each open line a pair, the line with least room first, and adds the pairs to `used`.
 * Gives the lines that ran out of room, or none on success.
 */
static line_set pair_up(const struct sieve *sieve, line_set open, struct rooms rooms, box_set *used)
{
    line_set *at_least = rooms.at_least;
    while (open != 0 && (open & ~at_least[2]) == 0) {
        int room = 2;
        while ((open & ~at_least[room + 1]) == 0) {
            room++;
        }
        box_set pair = sieve->boxes_of[lowest_bit(open & ~at_least[room + 1])] & ~*used;
        if (room > 2) {
            pair = cheapest_pair(sieve, pair, open, ~at_least[4]);
        }
        const line_set first = sieve->lines_of[lowest_bit(pair)];
        const line_set second = sieve->lines_of[lowest_bit(without_lowest(pair))];
        *used |= pair;
        open &= ~(first & second);
        for (room = 2; room <= sieve->win_length; room++) {
            at_least[room] = (at_least[room] & ~(first | second)) | at_least[room + 1];
        }
    }
    return open & ~at_least[2];
}

/* Measures the lines, and adds to the weight of each box by how short its lines are. */
static struct rooms survey(const struct sieve *sieve, line_set lines, box_set taken, int *weights)
{
    static const int weight_by_room[] = {0, 1000, 23, 16, 10, 10};
    struct rooms rooms = {0};
    for (; lines != 0; lines = without_lowest(lines)) {
        box_set boxes = sieve->boxes_of[lowest_bit(lines)] & ~taken;
        const int room = count_bits(boxes);
        rooms.at_least[room] |= only(lowest_bit(lines));
        for (; boxes != 0; boxes = without_lowest(boxes)) {
            weights[lowest_bit(boxes)] += weight_by_room[min(room, 5)];
        }
    }
    for (int room = sieve->win_length; room > 0; room--) {
        rooms.at_least[room] |= rooms.at_least[room + 1];
    }
    return rooms;
}

/* Of the boxes, or -1 if none has any weight. */
static int heaviest(const int *weights, box_set boxes)
{
    int best = -1;
    int most = 0;
    for (; boxes != 0; boxes = without_lowest(boxes)) {
        best = weights[lowest_bit(boxes)] > most ? lowest_bit(boxes) : best;
        most = max(most, weights[lowest_bit(boxes)]);
    }
    return best;
}

VECTORISED bool ttt_sieve_refutes(struct sieve *sieve, int box, struct budget *budget)
{
    const int number = (int)sieve->number_of[box];
    const box_set taken = number >= 0 ? only(number) : 0;
    if (sieve->lines == 0 || (sieve->has_refuted && (sieve->zone & taken) == 0)) {
        return true;
    }
    const line_set lines = drop_supersets(sieve, number >= 0 ? sieve->lines_of[number] : 0, taken);
    int weights[SIEVE_SIZE] = {0};
    const struct rooms rooms = survey(sieve, lines, taken, weights);
    box_set choice = UINT64_MAX;
    for (int i = 0, reply; i < REPLIES && (reply = heaviest(weights, choice)) >= 0; i++) {
        budget_spend(budget, WORK_PER_REPLY);
        box_set used = taken | only(reply);
        const line_set stuck = pair_up(sieve, lines & ~sieve->lines_of[reply], rooms, &used);
        if (stuck == 0) {
            sieve->has_refuted = true;
            sieve->zone &= used & ~taken;
            return true;
        }
        /* Every second reply goes where the last pairing got stuck. */
        weights[reply] = 0;
        choice = i % 2 == 0 ? sieve->boxes_of[lowest_bit(stuck)] : UINT64_MAX;
    }
    return false;
}
