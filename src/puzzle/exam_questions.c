#include "exam_questions.h"

#include "match.h"

#include <assert.h>

enum { WAYS = 8 }; /* to turn or mirror the board */

struct walk {
    struct exam_paper *paper;
    struct ttt_ai *ai;
    struct ttt_game *game;
    enum ttt_status status; /* the first failure */
};

/* The same for two positions only if one is the other, turned or mirrored. */
static int code_of(const struct ttt_game *game)
{
    const struct BoardBox *boxes = ttt_game_boxes(game);
    const struct board board = board_of(game);
    int least = EXAM_CODES;
    for (int way = 0; way < WAYS; way++) {
        int code = 0;
        for (int box = 0; box < EXAM_BOXES; box++) {
            const enum ttt_value value = boxes[board_turn_box(board, way, box)].value;
            code = code * 3 + (value == TTT_FREE ? 0 : (int)side_of(value));
        }
        least = code < least ? code : least;
    }
    return least;
}

/* TTT_NO_BOX if the side has none. */
static int find_win_in_one(const struct ttt_game *game, enum ttt_side side)
{
    for (int box = 0; box < EXAM_BOXES; box++) {
        if (ttt_game_would_win(game, box, side)) {
            return box;
        }
    }
    return TTT_NO_BOX;
}

static bool loses(struct walk *walk, int box)
{
    const enum ttt_side rival = ttt_game_player(walk->game)->nextPlayer;
    struct ttt_verdict verdict = {0};
    ttt_game_play(walk->game, box);
    if (walk->status == TTT_OK) {
        walk->status = ttt_ai_solve(walk->ai, walk->game, NULL, NULL, &verdict);
    }
    ttt_game_undo(walk->game);
    return verdict.result == win_for(rival);
}

/* Makes a question of the position, and tells whether it has a wrong answer. */
static bool has_pitfall(struct walk *walk, struct question *question)
{
    bool can_lose = false;
    *question = (struct question){.turns = ttt_game_player(walk->game)->numOfTurn};
    for (int turn = 0; turn < question->turns; turn++) {
        question->moves[turn] = (uint8_t)ttt_game_move_at(walk->game, turn);
    }
    for (int box = 0; box < EXAM_BOXES; box++) {
        if (ttt_game_check_move(walk->game, box) == TTT_OK) {
            question->is_safe[box] = !loses(walk, box);
            can_lose |= !question->is_safe[box];
        }
    }
    return can_lose;
}

static void visit(struct walk *walk);

static void try_every_reply(struct walk *walk)
{
    for (int box = 0; box < EXAM_BOXES; box++) {
        if (ttt_game_play(walk->game, box) == TTT_OK) {
            visit(walk);
            ttt_game_undo(walk->game);
        }
    }
}

/* The pupil's move, if that box is free. */
static void follow(struct walk *walk, int box)
{
    if (ttt_game_play(walk->game, box) == TTT_OK) {
        try_every_reply(walk);
        ttt_game_undo(walk->game);
    }
}

/* The pupil is to move, and has made no losing move. So there is one threat at most to block. */
static void visit(struct walk *walk)
{
    struct exam_paper *paper = walk->paper;
    const int code = code_of(walk->game);
    if (ttt_game_winner(walk->game) != TTT_PLAYING || paper->is_visited[code]) {
        return;
    }
    paper->is_visited[code] = true;
    paper->positions++;

    const struct Player player = *ttt_game_player(walk->game);
    if (find_win_in_one(walk->game, player.currentPlayer) != TTT_NO_BOX) {
        return;
    }
    const int block = find_win_in_one(walk->game, player.nextPlayer);
    struct question question;
    if (block != TTT_NO_BOX) {
        follow(walk, block);
    } else if (has_pitfall(walk, &question) || player.numOfTurn == 0) {
        /* No opening loses, but to follow all three would make the exam much longer. */
        paper->questions[paper->count++] = question;
    } else {
        for (int box = 0; box < EXAM_BOXES; box++) {
            follow(walk, box);
        }
    }
}

static void clear_board(struct ttt_game *game)
{
    while (ttt_game_player(game)->numOfTurn > 0) {
        ttt_game_undo(game);
    }
}

enum ttt_status exam_begin(struct exam_paper *paper, struct ttt_ai *ai, struct ttt_game *game)
{
    struct walk walk = {paper, ai, game, TTT_OK};
    *paper = (struct exam_paper){0};
    clear_board(game);
    visit(&walk);
    return walk.status;
}

const struct question *exam_question(const struct exam_paper *paper)
{
    return paper->answered < paper->count ? &paper->questions[paper->answered] : NULL;
}

void exam_set_up(const struct question *question, struct ttt_game *game)
{
    clear_board(game);
    for (int turn = 0; turn < question->turns; turn++) {
        ttt_game_play(game, question->moves[turn]);
    }
}

enum ttt_status exam_answer(struct exam_paper *paper, struct ttt_ai *ai, struct ttt_game *game,
                            int box)
{
    struct walk walk = {paper, ai, game, TTT_OK};
    const struct question *question = exam_question(paper);
    assert(question != NULL && question->is_safe[box]);
    exam_set_up(question, game);
    follow(&walk, box);
    paper->answered++;
    if (paper->answered == paper->count && !paper->has_reached_o) {
        paper->has_reached_o = true;
        clear_board(game);
        try_every_reply(&walk);
    }
    return walk.status;
}
