/* Tries a few replies to each attack, and builds a pairing greedily after each. */
#include "sieve.h"

#include "numbers.h"
#include "vectors.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

enum {
    NONE = -1,
    REPLIES = 6,
    WORK_PER_REPLY = 3,
    /* The cost of a pair, by the lines that lose a box to it and the lines that it settles. */
    HURT_COST = 2,
    CRAMPED_COST = 14, /* more, for a line with under four spare boxes */
    SETTLED_GAIN = 8
};

/* A pairing in the making. Where `words` is the constant 1, the loops over it vanish. */
struct pairing {
    const struct sieve *sieve;
    int words;
    uint64_t *spare; /* the boxes that no pair or mark has taken */
    uint64_t *open;  /* the lines that hold no pair, and then the sets that with_room names */
    int count;
    struct duty {
        int first;
        int second;
        uint64_t lines[MAX_WORDS]; /* that no earlier pair had settled */
    } * pairs;
};

static uint64_t bit_of(int member)
{
    return (uint64_t)1 << (unsigned)member % WORD_BITS;
}

static int word_of(int words, int member)
{
    return words == 1 ? 0 : member / WORD_BITS;
}

static bool has(int words, const uint64_t *set, int member)
{
    return (set[word_of(words, member)] & bit_of(member)) != 0;
}

static void add(int words, uint64_t *set, int member)
{
    set[word_of(words, member)] |= bit_of(member);
}

static void drop(int words, uint64_t *set, int member)
{
    set[word_of(words, member)] &= ~bit_of(member);
}

static const uint64_t *lines_of(const struct pairing *pairing, int box)
{
    return &pairing->sieve->lines_of[(ptrdiff_t)box * pairing->words];
}

static const uint64_t *boxes_of(const struct pairing *pairing, int line)
{
    return &pairing->sieve->boxes_of[(ptrdiff_t)line * pairing->words];
}

/* The lines that have at least so many spare boxes, from 2 on. */
static uint64_t *with_room(const struct pairing *pairing, int room)
{
    return &pairing->open[(ptrdiff_t)room * pairing->words];
}

/* The first open line with less room than that, or NONE. */
static int line_short_of(const struct pairing *pairing, int room)
{
    for (int i = 0; i < pairing->words; i++) {
        const uint64_t lines = pairing->open[i] & ~with_room(pairing, room)[i];
        if (lines != 0) {
            return i * WORD_BITS + lowest_bit(lines);
        }
    }
    return NONE;
}

/* Takes one box of room from each line through either box. They may be the same. */
static void use_up(struct pairing *pairing, int first, int second)
{
    drop(pairing->words, pairing->spare, first);
    drop(pairing->words, pairing->spare, second);
    for (int i = 0; i < pairing->words; i++) {
        const uint64_t others = ~(lines_of(pairing, first)[i] | lines_of(pairing, second)[i]);
        for (int room = 2; room <= pairing->sieve->win_length; room++) {
            with_room(pairing, room)[i] =
                (with_room(pairing, room)[i] & others) | with_room(pairing, room + 1)[i];
        }
    }
}

static int cost_of(const struct pairing *pairing, int first, int second)
{
    int cost = 0;
    for (int i = 0; i < pairing->words; i++) {
        const uint64_t a = lines_of(pairing, first)[i] & pairing->open[i];
        const uint64_t b = lines_of(pairing, second)[i] & pairing->open[i];
        cost += HURT_COST * count_bits(a ^ b) +
                CRAMPED_COST * count_bits((a ^ b) & ~with_room(pairing, 4)[i]) -
                SETTLED_GAIN * count_bits(a & b);
    }
    return cost;
}

/* Gives a line that has room its cheapest pair. */
static void serve(struct pairing *pairing, int line)
{
    int boxes[MAX_SIDE] = {0};
    int count = 0;
    for (int i = 0; i < pairing->words; i++) {
        uint64_t left = boxes_of(pairing, line)[i] & pairing->spare[i];
        for (; left != 0; left &= left - 1) {
            boxes[count++] = i * WORD_BITS + lowest_bit(left);
        }
    }
    assert(count >= 2);
    int first = boxes[0];
    int second = boxes[1];
    int least = INT_MAX;
    for (int i = 0; i < count - 1 && count > 2; i++) {
        for (int j = i + 1; j < count; j++) {
            const int cost = cost_of(pairing, boxes[i], boxes[j]);
            first = cost < least ? boxes[i] : first;
            second = cost < least ? boxes[j] : second;
            least = min(least, cost);
        }
    }
    use_up(pairing, first, second);
    struct duty *pair = &pairing->pairs[pairing->count++];
    pair->first = first;
    pair->second = second;
    for (int i = 0; i < pairing->words; i++) {
        pair->lines[i] =
            pairing->open[i] & lines_of(pairing, first)[i] & lines_of(pairing, second)[i];
        pairing->open[i] &= ~pair->lines[i];
    }
}

/* Serves the line with least room first. Gives one that ran out of room, or NONE on success. */
static int pair_up(struct pairing *pairing)
{
    for (;;) {
        int line = NONE;
        int room = 0;
        while (line == NONE && room < pairing->sieve->win_length) {
            room++;
            line = line_short_of(pairing, room + 1);
        }
        if (line == NONE || room == 1) {
            return line;
        }
        serve(pairing, line);
    }
}

/* Starts again from the attacker's mark. */
static void begin(struct pairing *pairing, int attack)
{
    const struct sieve *sieve = pairing->sieve;
    const size_t size = (size_t)pairing->words * sizeof(uint64_t);
    memcpy(pairing->spare, sieve->boxes, size);
    memcpy(pairing->open, sieve->with_room, (size_t)(sieve->win_length + 2) * size);
    pairing->count = 0;
    use_up(pairing, attack, attack);
}

/* A box weighs more for each line through it, and the more the less room that line has. */
static int weight_of(const struct pairing *pairing, int box)
{
    int weight = 0;
    for (int i = 0; i < pairing->words; i++) {
        const uint64_t lines = lines_of(pairing, box)[i];
        weight += 2 * count_bits(lines) + count_bits(lines & ~with_room(pairing, 4)[i]) +
                  count_bits(lines & ~with_room(pairing, 3)[i]);
    }
    return weight;
}

/* Of the boxes, or NONE if none has any weight. */
static int heaviest(int words, const int *weights, const uint64_t *boxes)
{
    int best = NONE;
    int most = 0;
    for (int i = 0; i < words; i++) {
        for (uint64_t left = boxes[i]; left != 0; left &= left - 1) {
            const int box = i * WORD_BITS + lowest_bit(left);
            best = weights[box] > most ? box : best;
            most = max(most, weights[box]);
        }
    }
    return best;
}

/* Whether some reply to the attack lets the pairing be completed. */
static bool find_reply(struct pairing *pairing, int attack, struct budget *budget)
{
    const int words = pairing->words;
    int weights[MAX_BOXES];
    begin(pairing, attack);
    for (int box = 0; box < pairing->sieve->box_count; box++) {
        weights[box] = box == attack ? 0 : weight_of(pairing, box);
    }
    const int threat = line_short_of(pairing, 2);
    int line = threat; /* that the reply must be in, or NONE */
    for (int i = 0; i < (threat != NONE ? 1 : REPLIES); i++) {
        const int reply = heaviest(words, weights,
                                   line != NONE ? boxes_of(pairing, line) : pairing->sieve->boxes);
        if (reply == NONE) {
            break;
        }
        budget_spend(budget, WORK_PER_REPLY * words * words);
        begin(pairing, attack);
        drop(words, pairing->spare, reply);
        for (int j = 0; j < words; j++) {
            pairing->open[j] &= ~lines_of(pairing, reply)[j];
        }
        const int stuck = pair_up(pairing);
        if (stuck == NONE) {
            return true;
        }
        /* Every second reply goes where the last pairing got stuck. */
        weights[reply] = 0;
        line = i % 2 == 0 ? stuck : NONE;
    }
    return false;
}

/* Whether some spare box lies in all the lines that the pair answers for. */
static bool can_move(const struct pairing *pairing, const struct duty *pair)
{
    uint64_t found = 0;
    for (int word = 0; word < pairing->words; word++) {
        uint64_t boxes = pairing->spare[word];
        for (int i = 0; i < pairing->words; i++) {
            for (uint64_t left = pair->lines[i]; left != 0; left &= left - 1) {
                boxes &= boxes_of(pairing, i * WORD_BITS + lowest_bit(left))[word];
            }
        }
        found |= boxes;
    }
    return found != 0;
}

/*
 * A pair can give up either box if it can move on to a spare one. That box is then as good as spare
 * for the next pair, and so on. The pairing can do without any one of them, though not without two.
 */
static void loosen(struct pairing *pairing)
{
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = pairing->count - 1; i >= 0; i--) {
            const struct duty *pair = &pairing->pairs[i];
            if (!has(pairing->words, pairing->spare, pair->first) && can_move(pairing, pair)) {
                add(pairing->words, pairing->spare, pair->first);
                add(pairing->words, pairing->spare, pair->second);
                has_grown = true;
            }
        }
    }
}

/* A reply and a pairing that refute one attack refute every other that they can do without. */
static bool sift(struct sieve *sieve, int words, int attack, struct budget *budget)
{
    uint64_t spare[MAX_WORDS];
    uint64_t open[(MAX_SIDE + 2) * MAX_WORDS];
    struct duty pairs[MAX_BOXES / 2];
    struct pairing pairing = {sieve, words, spare, open, 0, pairs};
    if (!find_reply(&pairing, attack, budget)) {
        return false;
    }
    add(words, spare, attack);
    loosen(&pairing);
    for (int i = 0; i < words; i++) {
        sieve->zone[i] &= ~spare[i];
    }
    sieve->has_refuted = true;
    return true;
}

static int count_lines(const struct tally_board *board)
{
    return board->lines.count - board->lines_with_gaps[board->mover][DEAD];
}

static void number_boxes(struct sieve *sieve, const struct tally_board *board)
{
    bool is_live[MAX_BOXES];
    int count = 0;
    for (int box = 0; box < board->box_count; box++) {
        is_live[box] = (board->owner[box] == NOBODY) & (board->tallies[box][board->mover] != 0);
        sieve->number_of[box] = (int16_t)count;
        count += is_live[box];
    }
    for (int box = 0; box < board->box_count; box++) {
        sieve->number_of[box] = (int16_t)(is_live[box] ? sieve->number_of[box] : count);
    }
    sieve->box_count = count;
    sieve->words = max(count_lines(board) - 1, count) / WORD_BITS + 1;
}

static void number_lines(struct sieve *sieve, int words, const struct tally_board *board)
{
    int live[MAX_SIEVE_LINES + 1];
    int count = 0;
    for (int index = 0; index < board->lines.count; index++) {
        live[count] = index;
        count += is_alive(board, index, board->mover);
    }
    const int length = sieve->win_length = board->win_length;
    const size_t size = (size_t)words * sizeof(uint64_t);
    memset(sieve->boxes, 0, size);
    memset(sieve->with_room, 0, (size_t)(length + 2) * size);
    memset(sieve->lines_of, 0, (size_t)(sieve->box_count + 1) * size);
    for (int number = 0; number < count; number++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): set up to count */
        const struct line line = board->lines.at[live[number]];
        uint64_t boxes[MAX_WORDS];
        memset(boxes, 0, size);
        for (int i = 0; i < length; i++) {
            const int box = sieve->number_of[line.first + i * line.step];
            add(words, boxes, box);
            add(words, &sieve->lines_of[(ptrdiff_t)box * words], number);
        }
        drop(words, boxes, sieve->box_count);
        for (int i = 0; i < words; i++) {
            sieve->boxes_of[number * words + i] = boxes[i];
            sieve->boxes[i] |= boxes[i];
        }
        const int gaps = gaps_in(board, live[number], board->mover);
        add(words, &sieve->with_room[(ptrdiff_t)gaps * words], number);
    }
    memset(&sieve->lines_of[(ptrdiff_t)sieve->box_count * words], 0, size);
    for (int i = length * words - 1; i >= 0; i--) {
        sieve->with_room[i] |= sieve->with_room[i + words];
    }
    memcpy(sieve->zone, sieve->boxes, size);
    sieve->has_refuted = count == 0;
}

bool ttt_sieve_suits(const struct tally_board *board)
{
    const int lines = count_lines(board);
    return lines <= WORD_BITS || (lines <= MAX_SIEVE_LINES && is_tight(board, board->mover));
}

/* Each call with a plain 1 makes the compiler build a faster copy for sets of one word. */
VECTORISED bool ttt_sieve_refutes(struct sieve *sieve, const struct tally_board *board, int box,
                                  struct budget *budget)
{
    assert(ttt_sieve_suits(board) && board->lines_with_gaps[board->mover][1] == 0);
    const struct key key = key_xor(board->marks_key, (struct key){(uint64_t)board->mover, 0});
    if (!key_equals(sieve->key, key)) {
        sieve->key = key;
        number_boxes(sieve, board);
        if (sieve->words == 1) {
            number_lines(sieve, 1, board);
        } else {
            number_lines(sieve, sieve->words, board);
        }
    }
    const int attack = sieve->number_of[box];
    if (sieve->has_refuted && !has(sieve->words, sieve->zone, attack)) {
        return true;
    }
    return sieve->words == 1 ? sift(sieve, 1, attack, budget)
                             : sift(sieve, sieve->words, attack, budget);
}
