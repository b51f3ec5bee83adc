#include "puzzling.h"

#include "playing.h"
#include "testing.h"

const struct watcher nobody = {0};
struct ttt_ai *ai;
struct match match;
struct puzzle puzzle;

int set_up(__attribute__((unused)) void **state)
{
    ai = ai_seeded(1);
    return 0;
}

int tear_down(__attribute__((unused)) void **state)
{
    ttt_ai_destroy(ai);
    match_release(&match);
    return 0;
}

void make(struct puzzle_maker *maker, const char *game, int grade)
{
    const struct settings settings = settings_for(game, SEATING_FIRST, TTT_HARD);
    assert_int_equal(puzzle_make(maker, ai, &settings, grade, nobody, &match, &puzzle), TTT_OK);
    assert_int_equal(match.undone_count, 0);
}

struct puzzle_verdict judge(int box)
{
    struct puzzle_verdict verdict;
    const uint64_t key = match_key(&match);
    assert_int_equal(puzzle_judge(ai, &match, &puzzle, box, nobody, &verdict), TTT_OK);
    assert_true(match_key(&match) == key);
    return verdict;
}

void follow_solution(void)
{
    struct puzzle_verdict verdict = judge(puzzle.solution.boxes[0]);
    for (; verdict.line.length > 1; verdict = judge(puzzle.solution.boxes[0])) {
        assert_int_equal(verdict.mark, PUZZLE_RIGHT);
        match_play(&match, puzzle.solution.boxes[0]);
        match_play(&match, verdict.line.boxes[0]);
        puzzle.moves--;
        puzzle.solution = (struct ttt_line){1, {verdict.line.boxes[1]}};
    }
    assert_int_equal(verdict.mark, PUZZLE_RIGHT);
    assert_int_equal(puzzle.moves, 1);
}
