/* The naive test of a reason. */
#include "sentences.h"

#include <stdlib.h>
#include <string.h>

enum { BOARDS = 9, GAME = BOARDS, ANY_BOARD, NOWHERE };

static bool says(const char *text, const char *words)
{
    return strstr(text, words) != NULL;
}

/* What follows the words, or "". */
static const char *after(const char *text, const char *words)
{
    const char *at = strstr(text, words);
    return at != NULL ? at + strlen(words) : "";
}

static int number_in(const char *text)
{
    return (int)strtol(text + strcspn(text, "0123456789"), NULL, 10);
}

/* The first box that the text names. */
static int box_in(const struct ttt_game *game, const char *text)
{
    const size_t digit = strcspn(text, "0123456789");
    const int row = number_in(text) - 1;
    return digit > 0 && text[digit - 1] != ' ' ? row * ttt_game_width(game) + text[digit - 1] - 'a'
                                               : row;
}

static enum ttt_side mover_of(const struct ttt_game *game)
{
    return ttt_game_player(game)->currentPlayer;
}

static enum ttt_side other(enum ttt_side side)
{
    return side == TTT_SIDE_ONE ? TTT_SIDE_TWO : TTT_SIDE_ONE;
}

/* The first side that the text names. */
static enum ttt_side side_in(const char *text)
{
    return text[strcspn(text, "XO")] == 'X' ? TTT_SIDE_ONE : TTT_SIDE_TWO;
}

static int board_of(int box)
{
    return box / 27 * 3 + box % 9 / 3;
}

static int box_at(int board, int cell)
{
    return (board / 3 * 3 + cell / 3) * 9 + board % 3 * 3 + cell % 3;
}

/* The first board that the text names, or else the game. */
static int prize_in(const char *text)
{
    static const char *const places[] = {"top left",    "top middle",    "top right",
                                         "middle left", "centre",        "middle right",
                                         "bottom left", "bottom middle", "bottom right"};
    for (; *text != '\0'; text++) {
        for (int board = 0; board < BOARDS; board++) {
            if (strncmp(text, places[board], strlen(places[board])) == 0) {
                return board;
            }
        }
    }
    return GAME;
}

static bool has(const struct ttt_game *game, enum ttt_side side, int prize)
{
    return (prize == GAME ? ttt_game_winner(game)
                          : ttt_game_block_winner(game, box_at(prize, 0))) ==
           (side == TTT_SIDE_ONE ? TTT_ONE_WINS : TTT_TWO_WINS);
}

/* After the box, within so many more moves of both sides. False if the box cannot be played. */
static bool gets(struct ttt_game *game, int box, enum ttt_side side, int prize, int plies)
{
    if (ttt_game_play(game, box) != TTT_OK) {
        return false;
    }
    bool does = has(game, side, prize);
    if (!does && plies > 0 && ttt_game_winner(game) == TTT_PLAYING) {
        const bool is_mover = mover_of(game) == side;
        does = !is_mover;
        for (int next = 0; next < ttt_game_box_count(game) && does != is_mover; next++) {
            if (ttt_game_check_move(game, next) == TTT_OK) {
                does = gets(game, next, side, prize, plies - 1);
            }
        }
    }
    ttt_game_undo(game);
    return does;
}

static int sent_to(struct ttt_game *game, int box)
{
    int board = NOWHERE;
    ttt_game_play(game, box);
    for (int next = 0; next < ttt_game_box_count(game); next++) {
        if (ttt_game_check_move(game, next) == TTT_OK) {
            board = board == NOWHERE || board == board_of(next) ? board_of(next) : ANY_BOARD;
        }
    }
    ttt_game_undo(game);
    return board;
}

/* Whatever the text says of where the reply goes. */
static bool sends_as_said(struct ttt_game *game, int box, const char *text)
{
    if (says(text, "sends")) {
        return side_in(after(text, "sends")) != mover_of(game) &&
               sent_to(game, box) == prize_in(after(text, "sends"));
    }
    return !says(text, "free move") || sent_to(game, box) == ANY_BOARD;
}

static const int lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                               {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
enum { LINES = sizeof lines / sizeof lines[0] };

/* Whether, after the box, the open board has two of the side's marks in a row with a free box. */
static bool has_pair(struct ttt_game *game, int box, enum ttt_side side, int board)
{
    const enum ttt_value mark = side == TTT_SIDE_ONE ? TTT_MARK_ONE : TTT_MARK_TWO;
    bool does = false;
    ttt_game_play(game, box);
    for (int i = 0; i < LINES && ttt_game_block_winner(game, box_at(board, 0)) == TTT_PLAYING;
         i++) {
        int own = 0;
        int free = 0;
        for (int j = 0; j < 3; j++) {
            own += ttt_game_boxes(game)[box_at(board, lines[i][j])].value == mark;
            free += ttt_game_boxes(game)[box_at(board, lines[i][j])].value == TTT_FREE;
        }
        does |= own == 2 && free == 1;
    }
    ttt_game_undo(game);
    return does;
}

/* Whether a line through the open board has so many boards of the side's, and the rest open. */
static bool is_in_line(const struct ttt_game *game, enum ttt_side side, int board, int count)
{
    bool is = false;
    for (int i = 0; i < LINES; i++) {
        int own = 0;
        int open = 0;
        bool is_through = false;
        for (int j = 0; j < 3; j++) {
            own += has(game, side, lines[i][j]);
            open += ttt_game_block_winner(game, box_at(lines[i][j], 0)) == TTT_PLAYING;
            is_through |= lines[i][j] == board;
        }
        is |= is_through && own == count && own + open == 3;
    }
    return is;
}

/* Whatever the text says that the board is worth to the mover. */
static bool is_worth_as_said(const struct ttt_game *game, int board, const char *text)
{
    return (!says(text, "two boards") || is_in_line(game, mover_of(game), board, 1)) &&
           (!says(text, "line of boards") || is_in_line(game, other(mover_of(game)), board, 2));
}

static int moves_in(const char *text)
{
    return says(text, "win in") ? number_in(after(text, "win in")) : 1 + says(text, "every box");
}

static bool passed_up_holds(struct ttt_game *game, int played, int better, const char *fault,
                            const char *remedy)
{
    const bool is_trap = says(remedy, "every box");
    const int prize = prize_in(is_trap ? after(remedy, "every box") : fault);
    const int moves = is_trap ? 2 : moves_in(fault);
    return gets(game, better, mover_of(game), prize, 2 * moves - 2) &&
           !gets(game, played, mover_of(game), prize, 2 * moves - 2) &&
           is_worth_as_said(game, prize, remedy);
}

static bool reply_holds(struct ttt_game *game, int played, int better, const char *fault,
                        const char *remedy)
{
    const enum ttt_side mover = mover_of(game);
    const enum ttt_side rival = other(mover);
    const bool is_trap = says(fault, "every box");
    const char *deed = is_trap ? after(fault, " play ") : after(fault, ", ");
    const int reply = box_in(game, deed);
    const int board = board_of(reply);
    const int prize =
        says(deed, "wins it") ? board : prize_in(is_trap ? after(deed, "every box") : deed);
    const int moves = moves_in(deed);
    const bool had_pair = has_pair(game, played, rival, board);
    const int sent = sent_to(game, better);
    bool holds = is_trap || sends_as_said(game, played, fault);
    bool is_shared = better != reply && (sent == board || sent == ANY_BOARD);
    ttt_game_play(game, played);
    holds &= ttt_game_check_move(game, reply) == TTT_OK;
    is_shared &= ttt_game_check_move(game, reply) == TTT_OK;
    const bool is_prize = is_trap || says(deed, "wins") || says(deed, "forces");
    if (is_prize) {
        holds &= gets(game, reply, rival, prize, 2 * moves - 2) &&
                 sends_as_said(game, reply, deed) && is_worth_as_said(game, prize, deed);
    } else if (says(deed, "blocks")) {
        holds &= ttt_game_would_win(game, reply, mover);
    } else {
        holds =
            holds && says(deed, "threatens") && !had_pair && has_pair(game, reply, rival, board);
    }
    ttt_game_undo(game);
    if (is_prize) {
        is_shared = gets(game, better, rival, prize, 2 * moves - 1);
    } else if (gets(game, better, mover, board, 0)) {
        is_shared = false;
    }
    bool gives_another = false;
    for (int i = 0; i < BOARDS; i++) {
        gives_another |= !has(game, rival, i) && gets(game, better, rival, i, 1);
    }
    return holds && !is_shared && (!says(remedy, "another board") || gives_another) &&
           (!says(remedy, "Taking") || better == reply) &&
           (!says(remedy, "wins") || gets(game, better, mover, prize_in(remedy), 0));
}

static bool ultimate_holds(struct ttt_game *game, int played, int better, const char *fault,
                           const char *remedy)
{
    const enum ttt_side mover = mover_of(game);
    const int board = prize_in(fault);
    if (!sends_as_said(game, better, remedy)) {
        return false;
    }
    if (says(fault, "passes up")) {
        return passed_up_holds(game, played, better, fault, remedy);
    }
    if (says(fault, "closed board")) {
        return sent_to(game, played) == ANY_BOARD && sent_to(game, better) != ANY_BOARD;
    }
    if (says(fault, "leaves")) {
        return has_pair(game, played, side_in(fault), board) &&
               !has_pair(game, better, side_in(fault), board) &&
               ttt_game_would_win(game, better, side_in(fault));
    }
    if (says(fault, "no threat")) {
        return is_in_line(game, mover, board, 1 + says(fault, "third")) &&
               has_pair(game, better, mover, board) && !has_pair(game, played, mover, board);
    }
    return reply_holds(game, played, better, fault, remedy);
}

static int safe_boxes(struct ttt_game *game, int box, enum ttt_side side)
{
    int safe = 0;
    ttt_game_play(game, box);
    for (int next = 0; next < ttt_game_box_count(game); next++) {
        safe += ttt_game_check_move(game, next) == TTT_OK && !ttt_game_would_win(game, next, side);
    }
    ttt_game_undo(game);
    return safe;
}

/* To run out of safe boxes is to lose on the next move, so each claim is one of a forced win. */
static bool misere_holds(struct ttt_game *game, int played, int better, const char *fault,
                         const char *remedy)
{
    const enum ttt_side mover = mover_of(game);
    const enum ttt_side rival = other(mover);
    if (says(fault, "completes a line")) {
        return gets(game, played, rival, GAME, 0) && !gets(game, better, rival, GAME, 0);
    }
    if (says(fault, "passes up") || says(fault, "a safe box")) {
        const int plies = says(fault, "win in") ? 2 * number_in(after(fault, "win in")) - 1 : 1;
        return side_in(says(remedy, "make") ? after(remedy, "make") : fault) == rival &&
               gets(game, better, mover, GAME, plies) && !gets(game, played, mover, GAME, plies) &&
               safe_boxes(game, played, rival) > 0;
    }
    if (says(fault, " take ")) {
        const int plies = 2 * number_in(after(fault, "after")) + 1;
        ttt_game_play(game, played);
        const bool loses = gets(game, box_in(game, after(fault, " take ")), rival, GAME, plies);
        ttt_game_undo(game);
        return loses && side_in(fault) == rival && !gets(game, better, rival, GAME, plies + 1);
    }
    const int left = number_in(after(fault, "leaves"));
    const int better_left = number_in(after(remedy, "leaves"));
    return left == safe_boxes(game, played, side_in(fault)) &&
           better_left == safe_boxes(game, better, side_in(fault)) &&
           (side_in(fault) == mover ? better_left > left : better_left < left);
}

bool sentences_hold(struct ttt_game *game, int played, int better, const char *fault,
                    const char *remedy)
{
    return box_in(game, fault) == played && box_in(game, remedy) == better &&
           (ttt_game_rules(game) == TTT_MISERE ? misere_holds : ultimate_holds)(
               game, played, better, fault, remedy);
}
