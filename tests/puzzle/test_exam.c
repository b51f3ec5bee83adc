/* Random pupils sit the exam, and a checker with its own board and search says who can lose. */
#include "exam_questions.h"
#include "testing.h"

#include <string.h>

enum { PUPILS = 1000, BOXES = 9, BOARDS = 1 << 18, NONE = -1 };

/* A bit for each box: the mover's marks, and above those the other side's. */
typedef unsigned board;

static bool has_line(unsigned marks)
{
    static const unsigned lines[] = {07, 070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        if ((marks & lines[i]) == lines[i]) {
            return true;
        }
    }
    return false;
}

static bool is_free(board at, int box)
{
    return ((at | at >> BOXES) >> box & 1) == 0;
}

static board after(board at, int box)
{
    return at >> BOXES | ((at & 0777) | 1U << box) << BOXES;
}

static bool is_over(board at)
{
    return has_line(at >> BOXES) || ((at | at >> BOXES) & 0777) == 0777;
}

/* For the mover: 1, 0 or -1. */
static int worth(board at)
{
    static int known[BOARDS]; /* two more than the worth */
    if (known[at] == 0) {
        int best = is_over(at) && !has_line(at >> BOXES) ? 0 : -1;
        for (int box = 0; box < BOXES && !is_over(at); box++) {
            if (is_free(at, box) && -worth(after(at, box)) > best) {
                best = -worth(after(at, box));
            }
        }
        known[at] = best + 2;
    }
    return known[at] - 2;
}

static bool is_losing(board at, int box)
{
    return is_free(at, box) && worth(after(at, box)) > 0;
}

/* A win in one, or else a block. */
static int reflex(board at)
{
    int block = NONE;
    for (int box = 0; box < BOXES; box++) {
        if (is_free(at, box) && has_line(at | 1U << box)) {
            return box;
        }
        block = is_free(at, box) && has_line(at >> BOXES | 1U << box) ? box : block;
    }
    return block;
}

static bool calls_for_care(board at)
{
    bool can_lose = false;
    for (int box = 0; box < BOXES; box++) {
        can_lose |= is_losing(at, box);
    }
    return can_lose && reflex(at) == NONE;
}

static int random_box(board at, bool losing, uint64_t *seed)
{
    int box = 0;
    do {
        box = random_below(seed, BOXES);
    } while (!is_free(at, box) || is_losing(at, box) != losing);
    return box;
}

/* The pupil's move on each board, plus one; 0 until it is needed. */
static uint8_t habits[BOARDS];

/* The same for the answers given in the exam. */
static uint8_t answers[BOARDS];

/* Notes a move for the board in all its turned and mirrored forms. */
static void note_move(uint8_t moves[BOARDS], board at, int box)
{
    static const int quarter_turn[] = {2, 5, 8, 1, 4, 7, 0, 3, 6};
    static const int mirror[] = {2, 1, 0, 5, 4, 3, 8, 7, 6};
    for (int step = 0; step < 8; step++) {
        const int *image = step == 4 ? mirror : quarter_turn;
        board turned = 0;
        for (int i = 0; i < BOXES; i++) {
            turned |= (at >> i & (1U | 1U << BOXES)) << image[i];
        }
        at = turned;
        box = image[box];
        moves[at] = (uint8_t)(box + 1);
    }
}

static int move_of(board at, uint64_t *seed)
{
    if (habits[at] == 0) {
        note_move(habits, at, reflex(at) != NONE ? reflex(at) : random_box(at, false, seed));
    }
    return habits[at] - 1;
}

struct career {
    bool can_lose;
    int count;
    board pitfalls[1 << 12]; /* that the pupil can meet, with repeats */
};

static void play_pupil(board at, uint64_t *seed, struct career *career);

static void play_rivals(board at, uint64_t *seed, struct career *career)
{
    for (int box = 0; box < BOXES && !is_over(at); box++) {
        if (is_free(at, box)) {
            play_pupil(after(at, box), seed, career);
        }
    }
}

static void play_pupil(board at, uint64_t *seed, struct career *career)
{
    if (is_over(at)) {
        career->can_lose |= has_line(at >> BOXES);
        return;
    }
    if (calls_for_care(at)) {
        career->pitfalls[career->count++] = at;
    }
    play_rivals(after(at, move_of(at, seed)), seed, career);
}

/* Makes up a safe pupil, who plays every game that there is. */
static const struct career *new_pupil(uint64_t *seed)
{
    static struct career career;
    memset(habits, 0, sizeof habits);
    career.count = 0;
    play_pupil(0, seed, &career);
    play_rivals(0, seed, &career);
    assert_false(career.can_lose);
    return &career;
}

static struct ttt_ai *ai;
static struct ttt_game *game;
static struct exam_paper paper;

/* Whether every answer is accepted. */
static bool passes(uint64_t *seed)
{
    memset(answers, 0, sizeof answers);
    assert_int_equal(exam_begin(&paper, ai, game), TTT_OK);
    for (const struct question *question; (question = exam_question(&paper)) != NULL;) {
        board at = 0;
        for (int turn = 0; turn < question->turns; turn++) {
            assert_true(is_free(at, question->moves[turn]));
            at = after(at, question->moves[turn]);
        }
        assert_true(at == 0 || calls_for_care(at));
        for (int box = 0; box < BOXES; box++) {
            assert_int_equal(question->is_safe[box], is_free(at, box) && !is_losing(at, box));
        }
        assert_int_equal(answers[at], 0);
        note_move(answers, at, move_of(at, seed));
        if (!question->is_safe[move_of(at, seed)]) {
            return false;
        }
        assert_int_equal(exam_answer(&paper, ai, game, move_of(at, seed)), TTT_OK);
    }
    return true;
}

TEST(every_safe_pupil_is_asked_each_pitfall_once_and_passes)
{
    uint64_t seed = 1;
    int fewest = EXAM_POSITIONS;
    int most = 0;
    for (int i = 0; i < PUPILS; i++) {
        const struct career *career = new_pupil(&seed);
        assert_true(passes(&seed));
        for (int j = 0; j < career->count; j++) {
            assert_int_not_equal(answers[career->pitfalls[j]], 0);
        }
        fewest = paper.count < fewest ? paper.count : fewest;
        most = paper.count > most ? paper.count : most;
    }
    print_message("%d to %d questions\n", fewest, most);
    assert_in_range(fewest, 10, 35);
    assert_in_range(most, 10, 35);
}

TEST(no_pupil_with_one_losing_habit_passes)
{
    uint64_t seed = 2;
    for (int i = 0; i < PUPILS; i++) {
        const struct career *career = new_pupil(&seed);
        const board pitfall = career->pitfalls[random_below(&seed, career->count)];
        note_move(habits, pitfall, random_box(pitfall, true, &seed));
        assert_false(passes(&seed));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_safe_pupil_is_asked_each_pitfall_once_and_passes),
        cmocka_unit_test(no_pupil_with_one_losing_habit_passes),
    };
    ai = ai_seeded(1);
    game = classic_after("");
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ttt_game_destroy(game);
    ttt_ai_destroy(ai);
    return failures;
}
