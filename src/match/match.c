/* Turns, score, undo and redo for a run of games. */
#include "match.h"

enum ttt_status match_start(struct match *match, const struct settings *settings)
{
    struct match fresh = {.settings = *settings};
    const enum ttt_status status = settings_create_game(settings, &fresh.game);
    if (status == TTT_OK) {
        match_release(match);
        *match = fresh;
    }
    return status;
}

void match_carry_score(struct match *match, const struct match *from)
{
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        match->earlier_games[result] = match_score(from, result);
    }
}

enum ttt_status match_copy(const struct match *match, struct match *copy)
{
    struct ttt_game *game = NULL;
    const enum ttt_status status = ttt_game_copy(match->game, &game);
    if (status == TTT_OK) {
        match_release(copy);
        *copy = *match;
        copy->game = game;
    }
    return status;
}

void match_release(struct match *match)
{
    ttt_game_destroy(match->game);
    match->game = NULL;
}

uint64_t match_key(const struct match *match)
{
    const struct settings *settings = &match->settings;
    const int facts[] = {(int)settings->rules, settings->board.width, settings->board.height,
                         settings->board.win_length, (int)settings->first};
    uint64_t key = match->setup_key + match->by_resignation;
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        key = hash_number(key, (uint64_t)facts[i]);
    }
    for (int turn = 0; turn < match_turns(match); turn++) {
        key = hash_number(key, (uint64_t)ttt_game_move_at(match->game, turn));
    }
    return key;
}

enum ttt_result match_result(const struct match *match)
{
    return match->by_resignation != TTT_PLAYING ? match->by_resignation
                                                : ttt_game_winner(match->game);
}

enum waiting match_waiting(const struct match *match)
{
    if (match_result(match) != TTT_PLAYING) {
        return WAITING_FOR_RESTART;
    }
    static const enum waiting by_seat[] = {[SEAT_PERSON] = WAITING_FOR_PERSON,
                                           [SEAT_COMPUTER] = WAITING_FOR_COMPUTER,
                                           [SEAT_FRIEND] = WAITING_FOR_FRIEND};
    return by_seat[seat_of(&match->settings, ttt_game_player(match->game)->currentPlayer)];
}

int match_turns(const struct match *match)
{
    return ttt_game_player(match->game)->numOfTurn;
}

int match_score(const struct match *match, enum ttt_result result)
{
    const int earlier = match->earlier_games[result];
    return earlier + (match_result(match) == result && earlier < MAX_SCORE);
}

void match_branch(struct match *match)
{
    match_carry_score(match, match);
    match->identity = (struct identity){0};
}

bool match_is_resumable(const struct match *match)
{
    return match->game != NULL && match_waiting(match) != WAITING_FOR_RESTART &&
           (match_turns(match) + match->undone_count > 0 || match->setup_key != 0);
}

bool match_has_persons_move(const struct match *match)
{
    return match_turns(match) > (match_is_computer(match, match->settings.first) ? 1 : 0);
}

enum ttt_side match_side_on_turn(const struct match *match, int turn)
{
    return turn % 2 == 0 ? match->settings.first : rival_of(match->settings.first);
}

int match_last_turn_of(const struct match *match, enum ttt_side side)
{
    return match_turns(match) - (ttt_game_player(match->game)->currentPlayer == side ? 2 : 1);
}

bool match_is_computer(const struct match *match, enum ttt_side side)
{
    return seat_of(&match->settings, side) == SEAT_COMPUTER;
}

char match_mark(const struct match *match, enum ttt_side side)
{
    return (side == match->settings.first) != match->o_starts ? 'X' : 'O';
}

enum ttt_side match_side_of(const struct match *match, char mark)
{
    return match_mark(match, TTT_SIDE_ONE) == mark ? TTT_SIDE_ONE : TTT_SIDE_TWO;
}

enum ttt_status match_play(struct match *match, int box)
{
    const enum ttt_status status =
        match->by_resignation == TTT_PLAYING ? ttt_game_play(match->game, box) : TTT_GAME_OVER;
    if (status == TTT_OK) {
        const int count = match->undone_count;
        match->undone_count = count > 0 && match->undone[count - 1] == box ? count - 1 : 0;
    }
    return status;
}

void match_seek(struct match *match, int turns)
{
    while (match_turns(match) > turns) {
        match->undone[match->undone_count++] = ttt_game_player(match->game)->selectedBox;
        ttt_game_undo(match->game);
        match->by_resignation = TTT_PLAYING;
    }
    while (match_turns(match) < turns && match->undone_count > 0) {
        ttt_game_play(match->game, match->undone[--match->undone_count]);
    }
}

void match_turn_board(struct match *match, int way)
{
    const struct board board = match->settings.board;
    const int turns = match_turns(match);
    match_seek(match, 0);
    for (int i = 0; i < match->undone_count; i++) {
        match->undone[i] = board_turn_box(board, way, match->undone[i]);
    }
    match_seek(match, turns);
}

bool match_undo(struct match *match)
{
    if (match->by_resignation != TTT_PLAYING) {
        match->by_resignation = TTT_PLAYING;
        return true;
    }
    for (int turn = match_turns(match) - 1; turn >= 0; turn--) {
        if (!match_is_computer(match, match_side_on_turn(match, turn))) {
            match_seek(match, turn);
            return true;
        }
    }
    return false;
}

bool match_redo(struct match *match)
{
    if (match->undone_count == 0) {
        return false;
    }
    do {
        match_seek(match, match_turns(match) + 1);
    } while (match->undone_count > 0 && match_waiting(match) == WAITING_FOR_COMPUTER);
    return true;
}

int match_move_at(const struct match *match, int turn)
{
    const int redo = match->undone_count - 1 - (turn - match_turns(match));
    return turn >= match_turns(match) && redo >= 0 ? match->undone[redo]
                                                   : ttt_game_move_at(match->game, turn);
}

bool match_continues(const struct match *later, const struct match *earlier)
{
    const struct settings now = settings_without_friend(later->settings);
    const struct settings then = settings_without_friend(earlier->settings);
    bool agrees = settings_share_score(&now, &then) && now.first == then.first;
    for (int turn = 0; turn < match_turns(earlier) && agrees; turn++) {
        agrees = match_move_at(later, turn) == match_move_at(earlier, turn);
    }
    return agrees && later->setup_key == earlier->setup_key;
}
