/* Turns the state of a match into English. */
#include "messages.h"

#include "notation.h"
#include "small_boards.h"

/* A stored game with a friend has two people in its seats. Once it is over they keep their names.
 */
static bool has_friend(const struct match *match)
{
    return match_is_with_friend(match) ||
           (match_is_stored_with_friend(match) && match_result(match) != TTT_PLAYING);
}

static bool shares_keyboard(const struct match *match)
{
    return opponent_in(&match->settings) == SEAT_PERSON && !has_friend(match);
}

const char *message_player(const struct match *match, enum ttt_side side)
{
    if (shares_keyboard(match)) {
        return side == TTT_SIDE_ONE ? "Player 1" : "Player 2";
    }
    if (side == TTT_SIDE_ONE) {
        return "You";
    }
    return has_friend(match) ? "Friend" : "Computer";
}

const char *message_other(const struct match *match)
{
    return has_friend(match) ? "your friend" : "the computer";
}

/* Whether the line that ended the game is of this side's marks. */
static bool completed_the_line(const struct ttt_game *game, enum ttt_side side)
{
    const struct Player *player = ttt_game_player(game);
    return player->nextPlayer == side && ttt_game_is_winning_box(game, player->selectedBox);
}

static struct text announce_winner(const struct match *match, enum ttt_side side)
{
    const char loser = match_mark(match, rival_of(side));
    struct text cause = {""};
    if (match->by_resignation != TTT_PLAYING) {
        cause = text_format("%c resigns, so ", loser);
    } else if (completed_the_line(match->game, rival_of(side))) {
        cause = text_format("%c completed a line, so ", loser);
    }
    const struct text wins = text_format("%s%c wins", cause.at, match_mark(match, side));
    if (shares_keyboard(match)) {
        return text_format("%s: %s beat %s.", wins.at, message_player(match, side),
                           message_player(match, rival_of(side)));
    }
    const char *other = message_other(match);
    return side == TTT_SIDE_ONE ? text_format("%s: you beat %s!", wins.at, other)
                                : text_format("%s: %s beat you.", wins.at, other);
}

struct text message_mover(const struct match *match)
{
    const struct text where =
        ttt_game_traits(match->game)->small_board_size > 0
            ? text_format(" in %s",
                          notation_small_boards(match->game, small_boards_playable(match->game)).at)
            : (struct text){""};
    return text_format("%c to move%s.",
                       match_mark(match, ttt_game_player(match->game)->currentPlayer), where.at);
}

/* Rules with fouls can leave a free box that nobody may play. */
static struct text announce_tie(const struct match *match)
{
    bool is_forbidden = false;
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        is_forbidden |= ttt_game_foul(match->game, box, NULL) != TTT_NO_FOUL;
    }
    return text_format("%sIt's a tie.", is_forbidden ? "X has no allowed box. " : "");
}

struct text message_position(const struct match *match)
{
    const enum ttt_result result = match_result(match);
    if (result == TTT_PLAYING) {
        return message_mover(match);
    }
    return result == TTT_TIE ? announce_tie(match)
                             : text_format("%c wins.", match_mark(match, winner_in(result)));
}

static struct text announce_turn(const struct match *match)
{
    const enum ttt_side side = ttt_game_player(match->game)->currentPlayer;
    if (shares_keyboard(match)) {
        return text_format("%s's turn: %s", message_player(match, side), message_mover(match).at);
    }
    const char *others_turn = has_friend(match) ? "Friend's turn" : "Computer thinking";
    return text_format("%s: %s", side == TTT_SIDE_ONE ? "Your turn" : others_turn,
                       message_mover(match).at);
}

struct text message_status(const struct match *match)
{
    const enum ttt_result result = match_result(match);
    if (result != TTT_PLAYING) {
        return result == TTT_TIE ? announce_tie(match) : announce_winner(match, winner_in(result));
    }
    return text_format("%s%s", announce_turn(match).at,
                       ttt_game_can_be_won(match->game) ? ""
                                                        : " Neither side can make a line now.");
}

struct text message_move(const struct match *match, int turn, int box)
{
    return text_format("%c %s", match_mark(match, match_side_on_turn(match, turn)),
                       notation_name(match->settings.board, box).at);
}

struct text message_line(const struct match *match, const struct ttt_line *line)
{
    struct text moves = {""};
    for (int i = 0; i < line->length; i++) {
        moves = text_format("%s%s%s", moves.at, i > 0 ? ", " : "",
                            message_move(match, match_turns(match) + i, line->boxes[i]).at);
    }
    return moves;
}

struct text message_change(const struct match *match, int turns_before)
{
    const int turns = match_turns(match);
    const bool went_back = turns < turns_before;
    const int first = went_back ? turns : turns_before;
    const int end = went_back ? turns_before : turns;
    struct text change = {""};
    for (int turn = first; turn < end; turn++) {
        const int box = went_back ? match->undone[match->undone_count - 1 - (turn - first)]
                                  : ttt_game_move_at(match->game, turn);
        const char *verb = went_back ? "Took back" : "Put back";
        change = text_format("%s%s %s%s", change.at, turn == first ? verb : " and",
                             message_move(match, turn, box).at, turn == end - 1 ? "." : "");
    }
    return change;
}

struct text message_reply(const struct match *match)
{
    const struct Player *player = ttt_game_player(match->game);
    if (player->selectedBox == TTT_NO_BOX || match->by_resignation != TTT_PLAYING ||
        seat_of(&match->settings, player->nextPlayer) == SEAT_PERSON) {
        return (struct text){""};
    }
    return text_format("%s plays %s.", message_player(match, player->nextPlayer),
                       notation_name(match->settings.board, player->selectedBox).at);
}

struct text message_closed_board(const struct match *match)
{
    const struct Player *player = ttt_game_player(match->game);
    const enum ttt_result result = ttt_game_block_winner(match->game, player->selectedBox);
    if (result == TTT_PLAYING) {
        return (struct text){""};
    }
    const struct text name =
        notation_small_boards(match->game, 1U << small_boards_of(match->game, player->selectedBox));
    return result == TTT_TIE
               ? text_format("That fills %s, which counts for nobody.", name.at)
               : text_format("%c has won %s.", match_mark(match, player->nextPlayer), name.at);
}

const char *message_opponent(const struct match *match)
{
    if (opponent_in(&match->settings) == SEAT_COMPUTER) {
        return settings_level_name(match->settings.level);
    }
    return match_is_with_friend(match) || match_is_stored_with_friend(match) ? "friend"
                                                                             : "two players";
}

struct text message_score(const struct match *match)
{
    return text_format("%s: %d, %s: %d, Ties: %d", message_player(match, TTT_SIDE_ONE),
                       match_score(match, TTT_ONE_WINS), message_player(match, TTT_SIDE_TWO),
                       match_score(match, TTT_TWO_WINS), match_score(match, TTT_TIE));
}

struct text message_board(const struct settings *settings)
{
    const bool is_default = settings_has_default_rules(settings);
    return text_format("%dx%d%s%s", settings->board.width, settings->board.height,
                       is_default ? "" : " ", is_default ? "" : ttt_rules_name(settings->rules));
}

struct text message_game(const struct settings *settings)
{
    const struct text board = message_board(settings);
    return settings_imply_win_length(settings)
               ? board
               : text_format("%s, %d in a row", board.at, settings->board.win_length);
}

struct text message_rules(const struct settings *settings)
{
    const char *summary = ttt_rules_summary(settings->rules);
    /* The summary of small boards needs all the room, and is for players who know the rest. */
    if (settings_traits(settings)->small_board_size > 0) {
        return text_format("%s", summary);
    }
    return text_format("X starts, and the sides take turns to mark a box. A line is %d in a row: "
                       "across, down or diagonal. %s",
                       settings->board.win_length, summary);
}

struct text message_notice(const char *notice)
{
    return text_format("%s%s", notice[0] != '\0' ? "Note: " : "", notice);
}
