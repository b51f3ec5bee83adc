#include "course.h"

#include "notation.h"
#include "setup.h"

#include <string.h>

enum { WAYS_TO_TURN = 8 };

/* A course is every part that is for its rules and its board, in this order. */
static const struct part {
    unsigned rules; /* a bit each */
    struct board board;
    const struct lesson *lessons;
} parts[] = {
    {1U << TTT_STANDARD, {3, 3, 3}, classic_lessons},
    {1U << TTT_MISERE, {3, 3, 3}, misere_lessons},
    {1U << TTT_STANDARD | 1U << TTT_EXACT | 1U << TTT_RENJU, {15, 15, 5}, five_lessons},
    {1U << TTT_EXACT | 1U << TTT_RENJU, {15, 15, 5}, renju_lessons},
    {1U << TTT_ULTIMATE, {9, 9, 3}, ultimate_lessons},
};

const struct lesson *course_lesson(const struct settings *settings, int index)
{
    const unsigned rules = 1U << settings->rules;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if ((parts[i].rules & rules) == 0 || !board_equals(parts[i].board, settings->board)) {
            continue;
        }
        for (const struct lesson *lesson = parts[i].lessons; lesson->name != NULL; lesson++) {
            if ((lesson->only_in == 0 || (lesson->only_in & rules) != 0) && index-- == 0) {
                return lesson;
            }
        }
    }
    return NULL;
}

int course_count(const struct settings *settings)
{
    int count = 0;
    while (course_lesson(settings, count) != NULL) {
        count++;
    }
    return count;
}

int course_find(const struct settings *settings, const char *name)
{
    for (int i = 0; i < course_count(settings); i++) {
        if (text_equals(course_lesson(settings, i)->name, name)) {
            return i;
        }
    }
    return NO_LESSON;
}

int course_step_count(const struct lesson *lesson)
{
    int count = 0;
    while (lesson->steps[count].box != NULL || lesson->steps[count].words != NULL) {
        count++;
    }
    return count;
}

int course_task_count(const struct lesson *lesson)
{
    int count = 0;
    while (lesson->tasks[count].goal != GOAL_NONE) {
        count++;
    }
    return count;
}

struct ttt_line course_boxes(struct board board, const char *list)
{
    struct ttt_line line = {0};
    struct text word;
    while (list != NULL && line.length < TTT_MAX_BOXES && notation_take_move(&list, &word)) {
        line.boxes[line.length++] = notation_read(board, word.at);
    }
    return line;
}

static bool put_marks(struct position *position, struct board board, const char *list, char mark)
{
    const struct ttt_line line = course_boxes(board, list);
    for (int i = 0; i < line.length; i++) {
        if (line.boxes[i] == TTT_NO_BOX || position->marks[line.boxes[i]] != 0) {
            return false;
        }
        position->marks[line.boxes[i]] = mark;
    }
    return true;
}

bool course_set_up(struct match *match, const struct settings *settings,
                   const struct lesson_position *position)
{
    struct settings game = *settings;
    settings_seat(&game, SEATING_TWO_PLAYERS);
    if (position->mover != 0) {
        struct position marks = {.mover = position->mover};
        struct text error;
        return put_marks(&marks, game.board, position->x, 'X') &&
               put_marks(&marks, game.board, position->o, 'O') &&
               setup_match(match, &game, &marks, &error);
    }
    const struct ttt_line moves = course_boxes(game.board, position->moves);
    bool is_legal = match_start(match, &game) == TTT_OK;
    for (int i = 0; i < moves.length && is_legal; i++) {
        is_legal = match_play(match, moves.boxes[i]) == TTT_OK;
    }
    return is_legal;
}

bool course_take_step(struct match *match, const struct demo_step *step)
{
    const int turns = match_turns(match) - step->back;
    match_seek(match, turns);
    return turns >= 0 &&
           (step->box == NULL ||
            match_play(match, notation_read(match->settings.board, step->box)) == TTT_OK);
}

bool course_mover_wins(const struct lesson *lesson, int step)
{
    int moves = 0; /* since that step */
    for (; step >= 0; step--) {
        const struct demo_step *row = &lesson->steps[step];
        if (row->claim == CLAIM_WINS || row->claim == CLAIM_LOSES) {
            return (row->claim == CLAIM_WINS) == (moves % 2 == 0);
        }
        moves += (row->box != NULL) + row->back;
    }
    return moves % 2 != 0; /* with no claim, whoever moves first wins */
}

enum ttt_status course_set_task(struct ttt_ai *ai, struct match *match,
                                const struct lesson_task *task, struct watcher watcher,
                                struct puzzle *puzzle)
{
    const struct settings settings = match->settings;
    if (!course_set_up(match, &settings, &task->position)) {
        return TTT_NO_MEMORY; /* since the tests prove that it is legal */
    }
    const struct ttt_line answers = course_boxes(settings.board, task->answers);
    const int first = answers.length > 0 ? answers.boxes[0] : TTT_NO_BOX;
    if (task->goal == GOAL_PICK) {
        *puzzle = (struct puzzle){.task = TASK_DEFEND, .moves = 1, .solution = {1, {first}}};
        return TTT_OK;
    }
    return puzzle_find(ai, match, first, watcher, puzzle);
}

/* Only a position that was reached by moves can be turned. */
static bool sets_position(const struct match *before, const struct lesson_task *task)
{
    const struct position wanted = setup_now(before);
    const int turns = course_boxes(before->settings.board, task->position.moves).length;
    if (turns == 0 || turns != match_turns(before)) {
        return false;
    }
    bool is_same = false;
    struct match match = {0};
    for (int way = 0; way < WAYS_TO_TURN && !is_same &&
                      course_set_up(&match, &before->settings, &task->position);
         way++) {
        match_turn_board(&match, way);
        const struct position turned = setup_now(&match);
        is_same = memcmp(turned.marks, wanted.marks, sizeof wanted.marks) == 0;
    }
    match_release(&match);
    return is_same;
}

static bool cures(const struct lesson *lesson, const struct reason *reason)
{
    return (lesson->cures_reasons & 1U << reason->kind) != 0 &&
           (lesson->cures_shapes == 0 || (lesson->cures_shapes & 1U << reason->shape) != 0);
}

int course_lesson_for(const struct match *before, const struct reason *reason)
{
    int first_cure = NO_LESSON;
    for (int i = 0; i < course_count(&before->settings); i++) {
        const struct lesson *lesson = course_lesson(&before->settings, i);
        for (int task = 0; task < course_task_count(lesson); task++) {
            if (sets_position(before, &lesson->tasks[task])) {
                return i;
            }
        }
        first_cure = first_cure == NO_LESSON && cures(lesson, reason) ? i : first_cure;
    }
    return first_cure;
}
