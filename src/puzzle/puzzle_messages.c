/* The sentences of practice. */
#include "puzzle_messages.h"

#include "forbidden.h"
#include "messages.h"
#include "notation.h"

static struct text name_of(const struct match *match, int box)
{
    const struct board board = match->settings.board;
    return text_format("%s%s", board_has_digits(board) ? "box " : "", notation_name(board, box).at);
}

struct text puzzle_message_task(const struct match *match, const struct puzzle *puzzle, bool is_own)
{
    struct text task = text_format("find a better box (by estimate)");
    if (puzzle != NULL) {
        task = puzzle->task == TASK_WIN ? text_format("win in %d", puzzle->moves)
                                        : text_format("defend");
    }
    return text_format("Puzzle%s: %c to move, %s.", is_own ? " from your own game" : "",
                       match_mark(match, ttt_game_player(match->game)->currentPlayer), task.at);
}

struct text puzzle_message_none(const struct settings *settings)
{
    return text_format("Found no puzzles on %s. Try another board, or fewer in a row.",
                       message_game(settings).at);
}

struct text puzzle_message_reply(const struct match *match, const struct puzzle *left)
{
    const struct Player *player = ttt_game_player(match->game);
    const struct text trap = forbidden_tell(
        " ", forbidden_trap_at(match->game, match_turns(match) - 1), match->settings.board, ".");
    return text_format(
        "Correct.%s %c replies with %s.%s", trap.at, match_mark(match, player->nextPlayer),
        name_of(match, player->selectedBox).at, left->moves == 1 ? " Now finish it." : "");
}

struct text puzzle_message_verdict(const struct match *match, const struct puzzle_verdict *verdict)
{
    const struct text box = name_of(match, ttt_game_player(match->game)->selectedBox);
    if (verdict == NULL) {
        return text_format(
            "The coach can prove nothing about %s, so it costs nothing. Try another.", box.at);
    }
    return verdict->mark == PUZZLE_SLOWER
               ? text_format("Good: %s also wins, but more slowly. Find the fastest way.", box.at)
               : text_format("Wrong, not %s: %s.", box.at, verdict->why.at);
}

/* Merely avoiding something explains no win. */
static bool is_telling(const struct merit *merit, enum puzzle_task task)
{
    return merit->deed.at[0] != '\0' && (task == TASK_DEFEND || merit->marks.length > 0);
}

struct text puzzle_message_help(const struct match *match, const struct puzzle *puzzle,
                                const struct merit *merit, bool names_box)
{
    const struct board board = match->settings.board;
    const int box = puzzle->solution.boxes[0];
    const bool tells = is_telling(merit, puzzle->task);
    if (names_box) {
        return text_format("Hint: %s.%s", notation_name(board, box).at,
                           tells ? text_format(" It %s.", merit->deed.at).at : "");
    }
    if (tells && merit->shape.at[0] != '\0') {
        return text_format("Look for %s.", merit->shape.at);
    }
    return text_format(
        puzzle->task == TASK_WIN ? "Look for a move in row %d that leaves %c no way out."
                                 : "Look for a move in row %d that stays out of %c's trap.",
        box / board.width + 1, match_mark(match, ttt_game_player(match->game)->nextPlayer));
}

struct text puzzle_message_answer(const struct match *match, const struct ttt_line *solution)
{
    return text_format("Answer: %s.", message_line(match, solution).at);
}

/* The first of the solver's moves that has a name, and the last before the end. */
static struct text named_deeds(struct match *match, enum puzzle_task task, int first_turn)
{
    const int turns = match_turns(match);
    struct text deeds[2] = {{""}, {""}};
    for (int turn = first_turn; turn < turns; turn += 2) {
        const int box = match_move_at(match, turn);
        const bool is_first = deeds[0].at[0] == '\0';
        struct merit merit;
        match_seek(match, turn);
        if (hint_merit(match, box, &merit) == TTT_OK && is_telling(&merit, task) &&
            (turn + 1 < turns || turn == first_turn)) {
            deeds[!is_first] = text_format("%s%s %s", is_first ? "" : ", and ",
                                           name_of(match, box).at, merit.deed.at);
        }
    }
    match_seek(match, turns);
    return text_format("%s%s", deeds[0].at, deeds[1].at);
}

struct text puzzle_message_idea(struct match *match, enum puzzle_task task, int first_turn)
{
    const struct text deeds = named_deeds(match, task, first_turn);
    const struct text box = name_of(match, match_move_at(match, first_turn));
    const enum ttt_side rival = match_side_on_turn(match, first_turn + 1);
    if (deeds.at[0] != '\0') {
        return text_format("The idea: %s.", deeds.at);
    }
    if (ttt_game_winner(match->game) == TTT_PLAYING) {
        return text_format("The idea: %s leaves %c no win that the coach can see.", box.at,
                           match_mark(match, rival));
    }
    const bool rival_ended_it = ttt_game_player(match->game)->nextPlayer == rival;
    return text_format("The idea: after %s, %c %s.", box.at, match_mark(match, rival),
                       rival_ended_it ? "runs out of safe boxes" : "cannot stop the line");
}
