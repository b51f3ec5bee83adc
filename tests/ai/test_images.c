/* A position costs the same work and gets the same answers, however it is turned or mirrored. */
#include "testing.h"
#include "upright.h"

enum { IMAGES = 8, MAX_MARKS = 24, MOST_WORK = 40000 };

struct position {
    enum ttt_rules rules;
    int width;
    int height;
    int win_length;
    int set_up; /* how many of the marks; the rest are moves */
    int count;
    int marks[MAX_MARKS];
};

/* An odd image is mirrored, and every two turn it by a quarter. */
static int image_of(const struct position *position, int image, int box)
{
    struct Point2D at = {box % position->width, box / position->width};
    struct Point2D size = {position->width, position->height};
    at.x = image % 2 == 0 ? at.x : size.x - 1 - at.x;
    for (int i = 0; i < image / 2; i++) {
        at = (struct Point2D){size.y - 1 - at.y, at.x};
        size = (struct Point2D){size.y, size.x};
    }
    return at.y * size.x + at.x;
}

static struct ttt_game *game_of(const struct position *position, int image)
{
    const bool is_on_end = image / 2 % 2 == 1;
    struct ttt_game *game = NULL;
    assert_int_equal(ttt_game_create_with_rules(position->rules,
                                                is_on_end ? position->height : position->width,
                                                is_on_end ? position->width : position->height,
                                                position->win_length, TTT_SIDE_TWO, &game),
                     TTT_OK);
    assert_int_equal(ttt_game_set_x_side(game, TTT_SIDE_ONE), TTT_OK);
    for (int i = 0; i < position->count; i++) {
        const int box = image_of(position, image, position->marks[i]);
        const enum ttt_side side = i % 2 == 0 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
        assert_int_equal(i < position->set_up ? ttt_game_preset(game, box, side)
                                              : ttt_game_play(game, box),
                         TTT_OK);
    }
    return game;
}

/* Adds marks by chance, and leaves the game unfinished. */
static void fill(struct position *position, int count, uint64_t *seed)
{
    while (position->count < count) {
        struct ttt_game *game = game_of(position, 0);
        position->marks[position->count++] = random_move(game, seed);
        ttt_game_destroy(game);
        game = game_of(position, 0);
        position->count -= ttt_game_winner(game) != TTT_PLAYING;
        ttt_game_destroy(game);
    }
}

/* All that the calls give, one after another. */
struct record {
    uint64_t polls; /* a hash of the work at each */
    int box_count;
    int boxes[2 * TTT_MAX_BOXES];
};

static enum ttt_signal note_work(void *context, uint64_t work)
{
    struct record *record = context;
    record->polls = record->polls * 31 + work;
    return work < MOST_WORK ? TTT_GO_ON : TTT_MOVE_NOW;
}

static struct record record_of(const struct ttt_game *game)
{
    struct record record = {0};
    struct ttt_ai *ai = ai_seeded(1);
    struct ttt_verdict verdict;
    if (ttt_ai_solve(ai, game, note_work, &record, &verdict) == TTT_OK) {
        record.boxes[record.box_count++] = verdict.best_box;
    }
    struct ttt_line line = {0};
    ttt_ai_find_win(ai, game, TTT_SIDE_TWO, TTT_MAX_BOXES, note_work, &record, &line);
    for (int i = 0; i < line.length; i++) {
        record.boxes[record.box_count++] = line.boxes[i];
    }
    struct ttt_ratings ratings;
    assert_int_equal(ttt_ai_rate(ai, game, 3, note_work, &record, &ratings), TTT_OK);
    assert_int_equal(ratings.position.box, ratings.moves[0].box);
    for (int i = 0; i < ratings.count; i++) {
        record.boxes[record.box_count++] = ratings.moves[i].box;
    }
    int *choice = &record.boxes[record.box_count++];
    assert_int_equal(ttt_ai_choose(ai, game, TTT_EXPERT, note_work, &record, choice), TTT_OK);
    ttt_ai_destroy(ai);
    return record;
}

static void check_images(const struct position *position)
{
    struct record first = {0};
    for (int image = 0; image < IMAGES; image++) {
        struct ttt_game *game = game_of(position, image);
        const struct record record = record_of(game);
        first = image == 0 ? record : first;
        assert_int_not_equal(record.polls, 0);
        assert_int_equal(record.polls, first.polls);
        assert_int_equal(record.box_count, first.box_count);
        /* The empty board is its own mirror image, so there the boxes need not be. */
        for (int i = 0; i < record.box_count && position->count > 0; i++) {
            assert_int_equal(record.boxes[i], image_of(position, image, first.boxes[i]));
        }
        ttt_game_destroy(game);
    }
}

TEST(an_empty_board_costs_the_same_on_its_end)
{
    check_images(&(struct position){.width = 7, .height = 4, .win_length = 4});
}

TEST(all_images_cost_the_same_and_get_the_same_moves)
{
    static const struct position boards[] = {
        {.rules = TTT_STANDARD, .width = 4, .height = 8, .win_length = 4},
        {.rules = TTT_STANDARD, .width = 7, .height = 7, .win_length = 5, .set_up = 3},
        {.rules = TTT_EXACT, .width = 8, .height = 7, .win_length = 5, .set_up = 2},
        {.rules = TTT_RENJU, .width = 11, .height = 11, .win_length = 5, .set_up = 1},
        {.rules = TTT_MISERE, .width = 3, .height = 5, .win_length = 3}};
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof boards / sizeof boards[0]; i++) {
        struct position position = boards[i];
        fill(&position, 3, &seed);
        check_images(&position);
    }
}

TEST(the_image_is_the_same_game_and_stays_as_the_game_goes_on)
{
    uint64_t seed = 1;
    for (int image = 0; image < IMAGES; image++) {
        struct position position = {TTT_RENJU, 9, 9, 5, .count = 1, .marks = {1}};
        int symmetry = -1;
        for (; position.count < MAX_MARKS; fill(&position, position.count + 1, &seed)) {
            struct ttt_game *game = game_of(&position, image);
            struct upright upright;
            assert_int_equal(ttt_upright_create(game, true, &upright), TTT_OK);
            symmetry = symmetry < 0 ? upright.symmetry : symmetry;
            assert_int_equal(upright.symmetry, symmetry);
            assert_int_equal(ttt_game_x_side(upright.game), ttt_game_x_side(game));
            for (int box = 0; box < ttt_game_box_count(game); box++) {
                assert_int_equal(ttt_game_boxes(upright.game)[box].value,
                                 ttt_game_boxes(game)[ttt_upright_origin(&upright, box)].value);
            }
            ttt_game_destroy(upright.game);
            ttt_game_destroy(game);
        }
    }
}

TEST(the_expert_still_varies_among_equal_moves)
{
    struct ttt_game *game = game_after(3, 4, 3, "");
    unsigned chosen = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct ttt_ai *ai = ai_seeded(seed);
        chosen |= 1U << choice_of(ai, game, TTT_EXPERT);
        ttt_ai_destroy(ai);
    }
    const unsigned top_half = (1U << 6) - 1;
    assert_true((chosen & top_half) != 0 && (chosen & ~top_half) != 0);
    ttt_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_board_costs_the_same_on_its_end),
        cmocka_unit_test(all_images_cost_the_same_and_get_the_same_moves),
        cmocka_unit_test(the_image_is_the_same_game_and_stays_as_the_game_goes_on),
        cmocka_unit_test(the_expert_still_varies_among_equal_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
