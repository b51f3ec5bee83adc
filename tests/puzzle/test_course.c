/* Proves what each lesson of each course claims, with fixed amounts of work. */
#include "course.h"
#include "notation.h"
#include "puzzle_task.h"
#include "small_boards.h"
#include "testing.h"

#include <stdlib.h>
#include <string.h>

enum {
    PROOF_WORK = 2000000,
    SHORT_WIN = 3, /* the moves that a defence must outlast where the game cannot be solved */
    MAX_WORDS = 220
};

static struct ttt_ai *ai;
static struct match match;
static const struct lesson *lesson;
static struct text place; /* the step or task in hand */
static int faults;

static int set_up(__attribute__((unused)) void **state)
{
    ai = ai_seeded(1);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    ttt_ai_destroy(ai);
    match_release(&match);
    return 0;
}

/* Goes on after a fault, so that one run lists them all. */
static void expect(bool is_true, const char *claim, int box)
{
    if (!is_true) {
        print_error("%s, %s: not true that %s %s\n", lesson->name, place.at, claim,
                    box == TTT_NO_BOX ? "" : notation_name(match.settings.board, box).at);
        faults++;
    }
}

static enum ttt_side mover(void)
{
    return ttt_game_player(match.game)->currentPlayer;
}

static int box_count(void)
{
    return ttt_game_box_count(match.game);
}

static bool is_playable(int box)
{
    return ttt_game_check_move(match.game, box) == TTT_OK;
}

static struct inquiry new_inquiry(void)
{
    return (struct inquiry){.ai = ai, .game = match.game, .limit = PROOF_WORK};
}

static enum answer wins_after(int box, enum ttt_side side, int moves)
{
    struct inquiry inquiry = new_inquiry();
    struct ttt_line line;
    return inquiry_wins_after(&inquiry, box, side, moves, PROOF_WORK, &line);
}

static bool loses(int box)
{
    return wins_after(box, rival_of(mover()), ANY_MOVES) == ANSWER_YES;
}

static bool holds(int box)
{
    return wins_after(box, rival_of(mover()), box_count() > 9 ? SHORT_WIN : ANY_MOVES) == ANSWER_NO;
}

static bool is_listed(const char *list, int box)
{
    const struct ttt_line line = course_boxes(match.settings.board, list);
    for (int i = 0; i < line.length; i++) {
        if (line.boxes[i] == box) {
            return true;
        }
    }
    return false;
}

static void check_words(const char *words)
{
    expect(words == NULL || strlen(words) <= MAX_WORDS, "the words fit", TTT_NO_BOX);
}

static void check_shape(int box, enum shape shape)
{
    struct ttt_line marks = {0};
    expect(shape == SHAPE_NONE || shapes_made(match.game, box, mover(), &marks) == shape,
           "the shape is made at", box);
}

static void check_claim(enum claim claim, int box)
{
    if (claim == CLAIM_WINS) {
        expect(wins_after(box, mover(), ANY_MOVES) == ANSWER_YES, "it wins with", box);
    } else if (claim == CLAIM_LOSES) {
        expect(loses(box), "it loses with", box);
    } else if (claim != CLAIM_NONE) {
        expect(holds(box), "it holds with", box);
    }
    for (int other = 0; other < box_count() && claim == CLAIM_ONLY; other++) {
        expect(other == box || !is_playable(other) || loses(other), "it loses with", other);
    }
}

static void check_step(const struct demo_step *step)
{
    check_words(step->words);
    expect(!is_listed(step->lit, TTT_NO_BOX), "every lit box exists", TTT_NO_BOX);
    assert_true(course_take_step(&match, step));
    if (step->box != NULL) {
        const int box = notation_read(match.settings.board, step->box);
        match_seek(&match, match_turns(&match) - 1);
        check_shape(box, step->shape);
        check_claim(step->claim, box);
        assert_int_equal(match_play(&match, box), TTT_OK);
    }
}

/* What the picks ask for, each as a test of a playable box. */

static bool is_centre(int box)
{
    return box == box_count() / 2;
}

static bool touches_last_move(int box)
{
    const int width = ttt_game_width(match.game);
    const int last = ttt_game_player(match.game)->selectedBox;
    return abs(box % width - last % width) <= 1 && abs(box / width - last / width) <= 1;
}

static bool makes_open_three(int box)
{
    struct ttt_line marks = {0};
    return shapes_made(match.game, box, mover(), &marks) == SHAPE_OPEN_THREE;
}

static bool is_double_three_for_x(int box)
{
    return ttt_game_foul(match.game, box, NULL) == TTT_DOUBLE_THREE;
}

static bool is_double_four_for_x(int box)
{
    return ttt_game_foul(match.game, box, NULL) == TTT_DOUBLE_FOUR;
}

static bool sends_to_top_left(int box)
{
    return small_boards_playable_after(match.game, box) == 1U;
}

static bool sends_to_bottom_right(int box)
{
    return small_boards_playable_after(match.game, box) == 1U << 8;
}

static bool gives_no_free_move(int box)
{
    const unsigned boards = small_boards_playable_after(match.game, box);
    return (boards & (boards - 1)) == 0;
}

static bool wins_a_board(int box)
{
    return ttt_game_would_win(match.game, box, mover());
}

static bool hands_over_no_board(int box)
{
    bool hands_over = false;
    ttt_game_play(match.game, box);
    for (int reply = 0; reply < box_count(); reply++) {
        hands_over = hands_over || wins_a_board(reply);
    }
    ttt_game_undo(match.game);
    return !hands_over;
}

/* The opposite corner, after which both free corners lose. */
static bool sets_corner_trap(int box)
{
    static const int corners[] = {0, 2, 6, 8};
    int losing = 0;
    ttt_game_play(match.game, box);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        losing += is_playable(corners[i]) && loses(corners[i]);
    }
    ttt_game_undo(match.game);
    return losing == 2 && box == box_count() - 1 - ttt_game_move_at(match.game, 0);
}

/* Whether some way of going on from the box wins against that level's replies. */
static bool beats_ranked(int box)
{
    const enum ttt_side pupil = mover();
    ttt_game_play(match.game, box);
    bool wins = ttt_game_winner(match.game) == win_for(pupil);
    if (ttt_game_winner(match.game) == TTT_PLAYING) {
        ttt_game_play(match.game, choice_of(ai, match.game, TTT_RANKED));
        for (int next = 0; next < box_count() && !wins; next++) {
            wins = is_playable(next) && beats_ranked(next);
        }
        ttt_game_undo(match.game);
    }
    ttt_game_undo(match.game);
    return wins;
}

static bool takes_open_four_away(int box)
{
    struct ttt_line marks = {0};
    return shapes_made(match.game, box, rival_of(mover()), &marks) == SHAPE_OPEN_FOUR;
}

/* A four that only puts off the loss gains one move. */
static bool holds_a_move_longer(int box)
{
    return wins_after(box, rival_of(mover()), SHORT_WIN + 1) == ANSWER_NO;
}

static const struct pick {
    const char *lesson;
    int task; /* from 1 */
    bool (*is_right)(int box);
} picks[] = {
    {"trap", 2, sets_corner_trap},           {"ranked", 1, beats_ranked},
    {"three", 3, takes_open_four_away},      {"defend", 2, holds_a_move_longer},
    {"defend", 3, holds_a_move_longer},      {"opening", 1, is_centre},
    {"opening", 2, touches_last_move},       {"opening", 3, makes_open_three},
    {"forbidden", 1, is_double_three_for_x}, {"forbidden", 2, is_double_four_for_x},
    {"send", 1, sends_to_bottom_right},      {"send", 2, sends_to_top_left},
    {"send", 3, sends_to_bottom_right},      {"free", 1, wins_a_board},
    {"free", 2, gives_no_free_move},         {"keep", 1, hands_over_no_board},
    {"keep", 2, hands_over_no_board},        {"keep", 3, hands_over_no_board},
};

/* A pick that is not in the table has no right answer, and so fails. */
static bool is_right_pick(int number, int box)
{
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        if (text_equals(picks[i].lesson, lesson->name) && picks[i].task == number) {
            return picks[i].is_right(box);
        }
    }
    return false;
}

static void check_answer(const struct lesson_task *task, int number, int box)
{
    const bool is_answer = is_listed(task->answers, box);
    bool agrees = false;
    if (task->goal == GOAL_WIN) {
        struct inquiry inquiry = new_inquiry();
        struct ttt_line line;
        agrees = task_solves(&inquiry, box, task->moves, PROOF_WORK, &line) ==
                 (is_answer ? ANSWER_YES : ANSWER_NO);
    } else if (task->goal == GOAL_DEFEND) {
        agrees = is_answer ? holds(box) : loses(box);
    } else {
        agrees = is_right_pick(number, box) == is_answer;
    }
    expect(agrees, is_answer ? "an answer is" : "a wrong move is", box);
}

/* The game must find the same task, and accept each answer. */
static void check_judge(const struct lesson_task *task, const struct ttt_line *answers)
{
    const struct watcher nobody = {0};
    struct puzzle puzzle;
    const bool is_set = course_set_task(ai, &match, task, nobody, &puzzle) == TTT_OK;
    expect(is_set && (task->goal != GOAL_WIN || puzzle.moves == task->moves),
           "the game sets this task", TTT_NO_BOX);
    for (int i = 0; i < answers->length && is_set; i++) {
        struct puzzle_verdict verdict;
        expect(
            answers->boxes[i] == puzzle.solution.boxes[0] ||
                (puzzle_judge(ai, &match, &puzzle, answers->boxes[i], nobody, &verdict) == TTT_OK &&
                 verdict.mark == PUZZLE_RIGHT),
            "the judge accepts", answers->boxes[i]);
    }
}

static void check_task(const struct lesson_task *task, int number)
{
    check_words(task->ask);
    check_words(task->hint);
    check_words(task->praise);
    const struct ttt_line answers = course_boxes(match.settings.board, task->answers);
    for (int i = 0; i < answers.length; i++) {
        assert_true(is_playable(answers.boxes[i]));
    }
    if (answers.length > 0) {
        check_shape(answers.boxes[0], task->shape);
    }
    for (int box = 0; box < box_count() && answers.length > 0; box++) {
        if (is_playable(box)) {
            check_answer(task, number, box);
        }
    }
    if (task->goal != GOAL_PICK) {
        check_judge(task, &answers);
    }
    if (text_equals(lesson->name, "quiet")) {
        struct ttt_line marks = {0};
        expect(shapes_made(match.game, answers.boxes[0], mover(), &marks) == SHAPE_NONE,
               "a quiet move is", answers.boxes[0]);
    }
    if (text_equals(lesson->name, "sacrifice")) {
        expect(!hands_over_no_board(answers.boxes[0]), "a board is given by", answers.boxes[0]);
    }
}

static void check_course(enum ttt_rules rules, int side, int win_length)
{
    struct settings settings = settings_default();
    settings.rules = rules;
    settings.board = (struct board){side, side, win_length};
    assert_true(course_count(&settings) > 0);
    faults = 0;
    for (int index = 0; index < course_count(&settings); index++) {
        lesson = course_lesson(&settings, index);
        assert_int_equal(course_find(&settings, lesson->name), index);
        assert_true(course_set_up(&match, &settings, &lesson->start));
        place = text_format("text");
        check_words(lesson->text);
        for (int i = 0; i < course_step_count(lesson); i++) {
            place = text_format("step %d", i + 1);
            check_step(&lesson->steps[i]);
        }
        for (int i = 0; i < course_task_count(lesson); i++) {
            place = text_format("task %d", i + 1);
            assert_true(course_set_up(&match, &settings, &lesson->tasks[i].position));
            check_task(&lesson->tasks[i], i + 1);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(the_classic_course_is_true)
{
    check_course(TTT_STANDARD, 3, 3);
}

TEST(the_misere_course_is_true)
{
    check_course(TTT_MISERE, 3, 3);
}

TEST(the_five_in_a_row_course_is_true)
{
    check_course(TTT_STANDARD, 15, 5);
}

TEST(the_exact_course_is_true)
{
    check_course(TTT_EXACT, 15, 5);
}

TEST(the_renju_course_is_true)
{
    check_course(TTT_RENJU, 15, 5);
}

TEST(the_ultimate_course_is_true)
{
    check_course(TTT_ULTIMATE, 9, 3);
}

/* In the position that a renju lesson starts from. */
static enum ttt_foul foul_in(const char *name, const char *box)
{
    struct settings settings = settings_default();
    settings.rules = TTT_RENJU;
    settings.board = (struct board){15, 15, 5};
    lesson = course_lesson(&settings, course_find(&settings, name));
    assert_true(course_set_up(&match, &settings, &lesson->start));
    assert_contains(lesson->steps[0].words, box);
    return ttt_game_foul(match.game, notation_read(settings.board, box), NULL);
}

TEST(the_fouls_that_are_shown_are_fouls)
{
    assert_int_equal(foul_in("overline", "h8"), TTT_OVERLINE);
    assert_int_equal(foul_in("forbidden", "j5"), TTT_DOUBLE_THREE);
    assert_int_equal(foul_in("trap", "g6"), TTT_DOUBLE_THREE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_course_is_true),
        cmocka_unit_test(the_misere_course_is_true),
        cmocka_unit_test(the_five_in_a_row_course_is_true),
        cmocka_unit_test(the_exact_course_is_true),
        cmocka_unit_test(the_renju_course_is_true),
        cmocka_unit_test(the_ultimate_course_is_true),
        cmocka_unit_test(the_fouls_that_are_shown_are_fouls),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
