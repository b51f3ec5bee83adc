/*
 * An outside program that uses all of release 1.0's interface. It must build and pass against
 * every later release, so add to it but do not change it.
 */
#include <tictactoe/ai.h>
#include <tictactoe/game.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(claim) check(claim, #claim)

static void check(bool holds, const char *claim)
{
    if (!holds) {
        fprintf(stderr, "client: not true: %s\n", claim);
        exit(EXIT_FAILURE);
    }
}

static enum ttt_signal go_on(void *context, uint64_t work)
{
    (void)context;
    return work < UINT64_MAX ? TTT_GO_ON : TTT_MOVE_NOW;
}

static void check_numbers(void)
{
    const int statuses[] = {
        TTT_OK,           TTT_NO_MEMORY, TTT_BAD_ARGUMENT, TTT_BAD_SIZE,     TTT_BAD_WIN_LENGTH,
        TTT_OUT_OF_RANGE, TTT_TAKEN,     TTT_GAME_OVER,    TTT_GAME_STARTED, TTT_NOTHING_TO_UNDO,
        TTT_CANCELLED,    TTT_UNPROVEN};
    for (int i = 0; i < 12; i++) {
        CHECK(statuses[i] == i);
    }
    const int others[][2] = {
        {TTT_FREE, 0},     {TTT_MARK_ONE, 3}, {TTT_MARK_TWO, 5}, {TTT_SIDE_ONE, 1},
        {TTT_SIDE_TWO, 2}, {TTT_PLAYING, 0},  {TTT_ONE_WINS, 1}, {TTT_TWO_WINS, 2},
        {TTT_TIE, 3},      {TTT_NO_BOX, -1},  {TTT_EASY, 1},     {TTT_RANKED, 2},
        {TTT_EXPERT, 3},   {TTT_GO_ON, 0},    {TTT_MOVE_NOW, 1}, {TTT_CANCEL, 2}};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        CHECK(others[i][0] == others[i][1]);
    }
}

static void check_rules(struct ttt_game *game)
{
    CHECK(ttt_game_width(game) == 3 && ttt_game_height(game) == 3);
    CHECK(ttt_game_win_length(game) == 3 && ttt_game_box_count(game) == 9);
    CHECK(ttt_game_preset(game, 1, TTT_SIDE_TWO) == TTT_OK);
    CHECK(ttt_game_play(game, 0) == TTT_OK && ttt_game_check_move(game, 0) == TTT_TAKEN);

    const struct BoardBox box = ttt_game_boxes(game)[0];
    const struct Point2D center = box.center;
    CHECK(box.value == 3 && center.x == 1 && center.y == 1);
    const struct Player *player = ttt_game_player(game);
    CHECK(player->numOfTurn == 1 && player->selectedBox == 0 && ttt_game_move_at(game, 0) == 0);
    CHECK(player->currentPlayer == TTT_SIDE_TWO && player->nextPlayer == TTT_SIDE_ONE);
    CHECK(ttt_game_play(game, 7) == TTT_OK && ttt_game_would_win(game, 4, TTT_SIDE_TWO));
}

static void check_opponents(struct ttt_game *game)
{
    struct ttt_ai *ai = NULL;
    CHECK(ttt_ai_create(1, &ai) == TTT_OK);
    ttt_ai_limit_memory(ai, 1 << 20);
    int box = TTT_NO_BOX;
    CHECK(ttt_ai_choose(ai, game, TTT_RANKED, NULL, NULL, &box) == TTT_OK && box == 4);
    CHECK(ttt_game_play(game, 8) == TTT_OK);

    struct ttt_verdict verdict;
    CHECK(ttt_ai_solve(ai, game, go_on, NULL, &verdict) == TTT_OK && verdict.best_box == 4);
    CHECK(ttt_ai_judge(ai, game, go_on, NULL, &verdict) == TTT_OK);
    CHECK(verdict.proven && verdict.result == TTT_TWO_WINS && verdict.moves_left == 1);
    CHECK(ttt_game_play(game, 4) == TTT_OK && ttt_game_winner(game) == TTT_TWO_WINS);
    CHECK(ttt_game_is_winning_box(game, 1) && ttt_game_undo(game) == TTT_OK);
    ttt_ai_destroy(ai);
}

int main(void)
{
    struct ttt_game *game = NULL;
    struct ttt_game *copy = NULL;
    check_numbers();
    CHECK(ttt_game_create(3, 3, 3, TTT_SIDE_ONE, &game) == TTT_OK);
    check_rules(game);
    CHECK(ttt_game_copy(game, &copy) == TTT_OK);
    check_opponents(copy);
    ttt_game_destroy(copy);
    ttt_game_destroy(game);
    printf("libtictactoe %s: %s\n", ttt_version(), ttt_status_text(TTT_OK));
    return EXIT_SUCCESS;
}
