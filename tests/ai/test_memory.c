/* The cap on memory, and running out. Linked with --wrap, so that the library's allocations come
 * here. */
#include "testing.h"

static int allocations_left = -1; /* no limit if negative */

/* Ultimate's tree comes from malloc. So does the standard engine's scratch, which has no cap. */
static bool malloc_counts;

/* The blocks that are not yet freed: games, ais and their tables. */
enum { MAX_BLOCKS = 16 };
static struct block {
    void *start;
    size_t bytes;
} blocks[MAX_BLOCKS];

static struct block *block_at(const void *start)
{
    for (int i = 0; i < MAX_BLOCKS; i++) {
        if (blocks[i].start == start) {
            return &blocks[i];
        }
    }
    return NULL;
}

static size_t bytes_held(void)
{
    size_t bytes = 0;
    for (int i = 0; i < MAX_BLOCKS; i++) {
        bytes += blocks[i].bytes;
    }
    return bytes;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void *start);

static bool may_allocate(void)
{
    return allocations_left != 0 && allocations_left-- != 0;
}

static void *noted(void *start, size_t bytes)
{
    if (start != NULL) {
        *block_at(NULL) = (struct block){start, bytes};
    }
    return start;
}

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? noted(__real_malloc(size), malloc_counts ? size : 0) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? noted(__real_calloc(count, size), count * size) : NULL;
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return may_allocate() ? noted(__real_aligned_alloc(alignment, size), 0) : NULL;
}

void __wrap_free(void *start)
{
    struct block *block = block_at(start);
    if (block != NULL) {
        *block = (struct block){0};
    }
    __real_free(start);
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(creating_reports_it)
{
    struct ttt_game *game = classic_after("");
    struct ttt_game *other = NULL;
    struct ttt_ai *ai = NULL;
    allocations_left = 0;
    assert_int_equal(ttt_game_create(3, 3, 3, TTT_SIDE_ONE, &other), TTT_NO_MEMORY);
    assert_int_equal(ttt_game_copy(game, &other), TTT_NO_MEMORY);
    assert_int_equal(ttt_ai_create(0, &ai), TTT_NO_MEMORY);
    allocations_left = -1;
    assert_true(other == NULL && ai == NULL);
    ttt_game_destroy(game);
}

TEST(a_search_reports_it_or_does_without_and_works_again_later)
{
    struct ttt_game *game = game_after(15, 15, 5, "h8 i9 g9");
    int failures = 0;
    for (int allowed = 0; allowed < 8; allowed++) {
        struct ttt_ai *ai = ai_seeded(0);
        uint64_t work = 20000;
        int box = TTT_NO_BOX;
        allocations_left = allowed;
        const enum ttt_status status =
            ttt_ai_choose(ai, game, TTT_EXPERT, move_after_work, &work, &box);
        allocations_left = -1;
        assert_int_equal(status, box == TTT_NO_BOX ? TTT_NO_MEMORY : TTT_OK);
        failures += status != TTT_OK;
        assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, move_after_work, &work, &box), TTT_OK);
        ttt_ai_destroy(ai);
    }
    assert_in_range(failures, 1, 7);
    ttt_game_destroy(game);
}

TEST(a_level_or_a_search_for_a_win_reports_it)
{
    struct ttt_game *game = classic_after("1 2");
    struct ttt_ai *ai = ai_seeded(0);
    struct ttt_line line;
    int box = TTT_NO_BOX;
    allocations_left = 0;
    assert_int_equal(ttt_ai_choose(ai, game, TTT_HARD, NULL, NULL, &box), TTT_NO_MEMORY);
    assert_int_equal(ttt_ai_choose(ai, game, TTT_STRONG, NULL, NULL, &box), TTT_NO_MEMORY);
    for (int allowed = 0; allowed < 2; allowed++) {
        allocations_left = allowed;
        assert_int_equal(ttt_ai_find_win(ai, game, TTT_SIDE_ONE, 9, NULL, NULL, &line),
                         TTT_NO_MEMORY);
    }
    allocations_left = -1;
    ttt_ai_destroy(ai);
    ttt_game_destroy(game);
}

TEST(the_cap_holds_for_all_engines_together)
{
    enum { CAP = 100000 };
    struct ttt_game *games[] = {game_after(7, 7, 5, ""), misere_after(4, 4, 4, ""),
                                ultimate_ending(NULL, &(uint64_t){1}, 27)};
    struct ttt_ai *ai = ai_seeded(0);
    const size_t before = bytes_held();
    ttt_ai_limit_memory(ai, CAP);
    for (int round = 0; round < 6; round++) {
        malloc_counts = ttt_game_rules(games[round % 3]) == TTT_ULTIMATE;
        uint64_t work = 200000;
        struct ttt_verdict verdict;
        assert_int_equal(ttt_ai_judge(ai, games[round % 3], move_after_work, &work, &verdict),
                         TTT_OK);
        assert_in_range(bytes_held() - before, CAP / 2, CAP);
    }
    ttt_ai_limit_memory(ai, CAP);
    assert_int_equal(bytes_held(), before);
    ttt_ai_destroy(ai);
    ttt_game_destroy(games[0]);
    ttt_game_destroy(games[1]);
    ttt_game_destroy(games[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creating_reports_it),
        cmocka_unit_test(a_search_reports_it_or_does_without_and_works_again_later),
        cmocka_unit_test(a_level_or_a_search_for_a_win_reports_it),
        cmocka_unit_test(the_cap_holds_for_all_engines_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
