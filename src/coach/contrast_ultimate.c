/* Why one box is better than another in Ultimate: what the box played gives away or passes up. */
#include "prizes.h"
#include "reasons.h"
#include "sending.h"

/* In moves of the winner. Beyond this, nobody could check it on the board. */
enum { FURTHEST_WIN = 3 };

struct comparison {
    struct match *match;
    struct ttt_game *game;
    int played, better;
    enum ttt_side mover, rival;
    char rival_mark;
    int reply;         /* the first move of the refutation, or TTT_NO_BOX */
    unsigned at_stake; /* the open boards that the refutation wins; without one, all of them */
    struct reason *reason;
};

static unsigned first_of(unsigned prizes)
{
    return prizes & (~prizes + 1);
}

/* Makes the sentences, each of which starts with its box. */
static bool tell(const struct comparison *c, enum reason_kind kind, struct text fault,
                 struct text remedy)
{
    c->reason->kind = kind;
    c->reason->fault = text_format("%s %s.", reason_subject(c->match, c->played).at, fault.at);
    c->reason->remedy = text_format("%s %s.", reason_subject(c->match, c->better).at, remedy.at);
    if (c->reason->box == c->better) {
        c->reason->remedy =
            text_format("Taking %s first stops that.", reason_box(c->match, c->better).at);
    }
    return true;
}

/* "sends O to the top left board, where O's a3 ...". Points to that reply. */
static struct text sends_to_reply(const struct comparison *c, int reply, struct text deed)
{
    c->reason->box = reply;
    c->reason->boxes = (struct ttt_line){1, {reply}};
    return text_format("%s, %s %c's %s %s", sending_tell(c->match, c->played).at,
                       sending_is_free(sending_boards(c->game, c->played)) ? "and" : "where",
                       c->rival_mark, reason_box(c->match, reply).at, deed.at);
}

/* What the better box does about a reply. */
static struct text answer_to(const struct comparison *c, int reply)
{
    const unsigned board = prizes_board_of(c->game, reply);
    const unsigned sent = sending_boards(c->game, c->better);
    if (prizes_after(c->game, c->better, c->mover, 0, board) != 0) {
        return text_format("wins %s first", sending_name(c->game, board).at);
    }
    return (sent & board) == 0 && sent != 0
               ? text_format("%s instead", sending_tell(c->match, c->better).at)
               : text_format("does not allow that");
}

/* The reply with which the other side gets the prize, by choice that of the refutation. */
static int reply_for(const struct comparison *c, unsigned prize, int moves)
{
    int reply = TTT_NO_BOX;
    ttt_game_play(c->game, c->played);
    for (int i = -1; i < ttt_game_box_count(c->game) && reply == TTT_NO_BOX; i++) {
        const int box = i < 0 ? c->reply : i;
        if (ttt_game_check_move(c->game, box) == TTT_OK &&
            prizes_after(c->game, box, c->rival, 2 * moves - 2, prize) != 0) {
            reply = box;
        }
    }
    ttt_game_undo(c->game);
    return reply;
}

/* What winning the board means for the lines of boards, as the end of a sentence. */
static struct text worth(const struct comparison *c, enum ttt_side side, unsigned board)
{
    if ((prizes_third_boards(c->game, rival_of(side)) & board) != 0) {
        return text_format(" and blocks %c's line of boards", match_mark(c->match, rival_of(side)));
    }
    return text_format("%s", (prizes_second_boards(c->game, side) & board) != 0
                                 ? " and makes two boards in a line"
                                 : "");
}

static bool tell_gift(const struct comparison *c, unsigned prize, int moves, int reply)
{
    const bool is_there = sending_boards(c->game, c->played) == prize;
    const struct text name = is_there ? text_format("it") : sending_name(c->game, prize);
    struct text deed = text_format("forces a win in %d", moves);
    ttt_game_play(c->game, c->played);
    if (moves == 1) {
        shapes_completes(c->game, reply, c->rival, &c->reason->marks);
        deed = text_format("wins %s%s", name.at, worth(c, c->rival, prize).at);
    } else if (!shapes_completes(c->game, reply, c->rival, &c->reason->marks)) {
        prizes_light(c->game, reply, c->rival, prize, &c->reason->marks);
    }
    const struct text trap =
        moves == 2 ? sending_trap(c->match, reply, prize) : text_format("%s", "");
    ttt_game_undo(c->game);
    struct text fault = sends_to_reply(c, reply, deed);
    if (moves == 2) {
        fault = text_format("lets %c play %s, which %s", c->rival_mark,
                            reason_box(c->match, reply).at, trap.at);
    }
    return tell(c, REASON_ALLOWS_PRIZE, fault,
                moves == 2 ? text_format("does not allow that") : answer_to(c, reply));
}

static bool gives_game(const struct comparison *c, int moves)
{
    return prizes_after(c->game, c->played, c->rival, 2 * moves - 1, PRIZE_GAME) != 0 &&
           prizes_after(c->game, c->better, c->rival, 2 * moves - 1, PRIZE_GAME) == 0 &&
           tell_gift(c, PRIZE_GAME, moves, reply_for(c, PRIZE_GAME, moves));
}

/* The boards that matter to a line of boards, for the other side, once the box is played. */
static unsigned key_boards(const struct comparison *c, int box)
{
    ttt_game_play(c->game, box);
    const unsigned boards = prizes_second_boards(c->game, c->rival) |
                            prizes_third_boards(c->game, c->mover) |
                            prizes_third_boards(c->game, c->rival);
    ttt_game_undo(c->game);
    return boards;
}

/* If the better box gives a board away too, this one must be the refutation's, or matter more. */
static bool gives_board(const struct comparison *c, int moves)
{
    const int plies = 2 * moves - 1;
    const unsigned open = prizes_boards_with(c->game, TTT_PLAYING);
    const unsigned keys = key_boards(c, c->played);
    unsigned given = prizes_after(c->game, c->played, c->rival, plies, c->at_stake);
    const unsigned anyway =
        given == 0 ? 0 : prizes_after(c->game, c->better, c->rival, plies, open);
    given &= ~anyway;
    if (moves > 1) { /* one that it can take at once was no difference, or beside the point */
        given &= ~prizes_after(c->game, c->played, c->rival, 1, given);
    }
    if (c->reply != TTT_NO_BOX) {
        ttt_game_play(c->game, c->played);
        given = prizes_after(c->game, c->reply, c->rival, plies - 1, given);
        ttt_game_undo(c->game);
    } else if (anyway != 0) {
        given &= (anyway & key_boards(c, c->better)) == 0 ? keys : 0;
    }
    if (given == 0) {
        return false;
    }
    const unsigned board = first_of((given & keys) != 0 ? given & keys : given);
    tell_gift(c, board, moves, reply_for(c, board, moves));
    if (moves == 1 && anyway != 0 && c->reason->box != c->better) {
        c->reason->remedy = text_format("%s saves it for now, at the price of another board.",
                                        reason_subject(c->match, c->better).at);
    }
    return true;
}

/* One of the wanted prizes that the better box gets in so many moves, where the other gets none. */
static bool passes_up(const struct comparison *c, unsigned wanted, int moves)
{
    const int plies = 2 * moves - 2;
    const unsigned prize = first_of(prizes_after(c->game, c->better, c->mover, plies, wanted));
    if (prize == 0 || prizes_after(c->game, c->played, c->mover, plies, wanted) != 0) {
        return false;
    }
    const struct text name = sending_name(c->game, prize);
    struct text fault = text_format("passes up %s", name.at);
    struct text remedy = text_format("wins it%s", worth(c, c->mover, prize).at);
    if (prize == PRIZE_GAME) {
        fault = text_format("passes up a win in %d", moves);
        remedy = text_format("wins a third board in a line");
    } else if (moves > 1) {
        fault = text_format("passes up a way to force a board");
    }
    if (moves == 2) {
        remedy = sending_trap(c->match, c->better, prize);
    } else if (moves > 2) {
        remedy =
            text_format("%s, and no reply stops the win", sending_tell(c->match, c->better).at);
    }
    if (!shapes_completes(c->game, c->better, c->mover, &c->reason->marks)) {
        prizes_light(c->game, c->better, c->mover, prize, &c->reason->marks);
    }
    return tell(c, REASON_PASSES_UP_PRIZE, fault, remedy);
}

static bool is_threatened_after(const struct comparison *c, int box, enum ttt_side side,
                                unsigned board)
{
    ttt_game_play(c->game, box);
    const int threat = prizes_threat(c->game, side, board, &(struct ttt_line){0});
    ttt_game_undo(c->game);
    return threat != TTT_NO_BOX;
}

static bool leaves_line(const struct comparison *c)
{
    const unsigned board = prizes_board_of(c->game, c->better) & c->at_stake;
    return is_threatened_after(c, c->played, c->rival, board) &&
           !is_threatened_after(c, c->better, c->rival, board) &&
           shapes_completes(c->game, c->better, c->rival, &c->reason->marks) &&
           tell(c, REASON_ALLOWS_PRIZE,
                text_format("leaves %c's line in %s open", c->rival_mark,
                            sending_name(c->game, board).at),
                text_format("blocks it"));
}

/* The open boards that would add to a line of the mover's boards. */
static unsigned needed_boards(const struct comparison *c)
{
    return prizes_second_boards(c->game, c->mover) | prizes_third_boards(c->game, c->mover);
}

/* A reply to the box played that blocks the mover in such a board, or TTT_NO_BOX. */
static int needed_block(const struct comparison *c)
{
    const unsigned boards =
        sending_boards(c->game, c->played) & ~sending_boards(c->game, c->better);
    ttt_game_play(c->game, c->played);
    const int block =
        prizes_threat(c->game, c->mover, boards & needed_boards(c), &(struct ttt_line){0});
    ttt_game_undo(c->game);
    return block;
}

/* The reply is a block or a threat, which the better box rules out. */
static bool lets_in(const struct comparison *c)
{
    const int reply = c->reply != TTT_NO_BOX ? c->reply : needed_block(c);
    if (reply == TTT_NO_BOX) {
        return false;
    }
    const unsigned board = prizes_board_of(c->game, reply);
    if (c->better != reply && (sending_boards(c->game, c->better) & board) != 0) {
        return false;
    }
    const bool is_there = sending_boards(c->game, c->played) == board;
    const struct text name = sending_name(c->game, board);
    struct text deed = {""};
    const bool had_threat = is_threatened_after(c, c->played, c->rival, board);
    ttt_game_play(c->game, c->played);
    if (shapes_completes(c->game, reply, c->mover, &c->reason->marks)) {
        deed = text_format("blocks %c's line%s", match_mark(c->match, c->mover),
                           is_there ? "" : text_format(" in %s", name.at).at);
    } else if (!had_threat && (board & c->at_stake) != 0 &&
               is_threatened_after(c, reply, c->rival, board)) {
        prizes_light(c->game, reply, c->rival, board, &c->reason->marks);
        deed = text_format("threatens to win %s", is_there ? "it" : name.at);
    }
    ttt_game_undo(c->game);
    return deed.at[0] != '\0' &&
           tell(c, REASON_ALLOWS_PRIZE, sends_to_reply(c, reply, deed), answer_to(c, reply));
}

/* It is beside the point if the refutation starts where the better box sends the reply anyway. */
static bool gives_free_move(const struct comparison *c)
{
    const unsigned sent = sending_boards(c->game, c->better);
    return sending_is_free(sending_boards(c->game, c->played)) && !sending_is_free(sent) &&
           (c->reply == TTT_NO_BOX || prizes_board_of(c->game, c->reply) != sent) &&
           tell(c, REASON_ROOM,
                text_format("points to a closed board, which gives %c a free move", c->rival_mark),
                sending_tell(c->match, c->better));
}

/* The better box makes a threat in a board that would add to a line of boards. */
static bool passes_up_threat(const struct comparison *c)
{
    const unsigned thirds = prizes_third_boards(c->game, c->mover);
    const unsigned board = prizes_board_of(c->game, c->better) & needed_boards(c);
    if (!is_threatened_after(c, c->better, c->mover, board) ||
        is_threatened_after(c, c->played, c->mover, board) ||
        prizes_after(c->game, c->played, c->mover, 0, board) != 0) {
        return false;
    }
    prizes_light(c->game, c->better, c->mover, board, &c->reason->marks);
    return tell(c, REASON_PASSES_UP_PRIZE,
                text_format("makes no threat in %s, which would be a %s board in a line",
                            sending_name(c->game, board).at,
                            (board & thirds) != 0 ? "third" : "second"),
                text_format("threatens to win it"));
}

static void follow_refutation(struct comparison *c, const struct ttt_line *line)
{
    int made = 0;
    ttt_game_play(c->game, c->played);
    while (made < line->length && ttt_game_play(c->game, line->boxes[made]) == TTT_OK) {
        made++;
    }
    if (made > 0) {
        c->reply = line->boxes[0];
        c->at_stake &= prizes_boards_with(c->game, win_for(c->rival));
    }
    for (; made >= 0; made--) {
        ttt_game_undo(c->game);
    }
}

void contrast_ultimate(struct match *match, struct choice choice, struct reason *reason)
{
    const struct Player player = *ttt_game_player(match->game);
    const unsigned open = prizes_boards_with(match->game, TTT_PLAYING);
    struct comparison c = {.match = match,
                           .game = match->game,
                           .played = choice.played,
                           .better = choice.better,
                           .mover = player.currentPlayer,
                           .rival = player.nextPlayer,
                           .rival_mark = match_mark(match, player.nextPlayer),
                           .reply = TTT_NO_BOX,
                           .at_stake = open,
                           .reason = reason};
    if (prizes_after(c.game, c.played, c.mover, 0, PRIZE_GAME) != 0) {
        return;
    }
    if (choice.refutation != NULL) {
        follow_refutation(&c, choice.refutation);
    }
    for (int moves = 1; moves <= FURTHEST_WIN; moves++) {
        if (passes_up(&c, PRIZE_GAME, moves) || gives_game(&c, moves)) {
            return;
        }
    }
    /* The first that holds is told: the nearer and the plainer, the earlier. */
    (void)(gives_board(&c, 1) || passes_up(&c, open, 1) || passes_up(&c, needed_boards(&c), 1) ||
           gives_board(&c, 2) || leaves_line(&c) || passes_up(&c, open, 2) || lets_in(&c) ||
           gives_free_move(&c) || passes_up_threat(&c));
}
