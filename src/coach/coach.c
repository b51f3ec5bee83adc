/* The coach's sentences: hints, outcomes, the review and the closing line. */
#include "coach.h"

#include "blame.h"
#include "forbidden.h"
#include "messages.h"
#include "notation.h"
#include "story.h"

static const char *const outcome_names[] = {"loss", "tie", "win"};

enum outcome outcome_of(enum ttt_result result, enum ttt_side side)
{
    if (result == TTT_TIE) {
        return OUTCOME_TIE;
    }
    return result == win_for(side) ? OUTCOME_WIN : OUTCOME_LOSS;
}

static struct text name_of(const struct match *match, int box)
{
    return notation_name(match->settings.board, box);
}

struct text coach_hint(const struct match *match, const struct hint *hint)
{
    return text_format("Hint: %s. %s", name_of(match, hint->verdict.best_box).at, hint->reason.at);
}

struct text coach_outcome(const struct match *match, const struct ttt_verdict *after, int width)
{
    if (!after->proven) {
        return text_format("?");
    }
    const enum outcome outcome =
        outcome_of(after->result, ttt_game_player(match->game)->currentPlayer);
    const bool has_room_for_words = width >= OUTCOME_WORD_WIDTH;
    const char letter = "LTW"[outcome];
    if (outcome == OUTCOME_TIE || !board_is_always_solved(match->settings.board) || width < 2) {
        return has_room_for_words ? text_format("%s", outcome_names[outcome])
                                  : text_format("%c", letter);
    }
    const int own_moves = after->moves_left / 2 + 1;
    return width >= OUTCOME_SENTENCE_WIDTH
               ? text_format("%s in %d", outcome_names[outcome], own_moves)
               : text_format("%c%d", letter, own_moves);
}

struct text coach_win(const struct match *shown, const struct ttt_line *win)
{
    if (win->length == 0) {
        return text_format("The coach found no forced win here.");
    }
    struct match trial = {0};
    if (match_copy(shown, &trial) != TTT_OK) {
        return text_format("There is not enough memory.");
    }
    const struct text told =
        text_format("%c can force a win: %s.", match_mark(shown, story_winner(&trial, win)),
                    story_idea(&trial, win).words.at);
    match_release(&trial);
    return told;
}

int coach_better_box(const struct match *match, const struct survey *history, int turn)
{
    if (review_marks_is_mistake(match, history, turn) ||
        review_marks_passed_up_win(match, history, turn)) {
        return history->at[turn].best_box;
    }
    if (history->defences[turn].exists) {
        return history->defences[turn].box;
    }
    return history->is_marked[turn] ? history->at[turn].best_box : TTT_NO_BOX;
}

bool coach_reason(const struct match *match, const struct survey *history, int turn,
                  struct reason *reason)
{
    const struct defence *defence = &history->defences[turn];
    const bool has_win = defence->exists && defence->moves <= KEPT_WIN_MOVES;
    struct ttt_line win = {.length = has_win ? defence->moves : 0};
    for (int i = 0; i < win.length; i++) {
        win.boxes[i] = defence->win[i];
    }
    /* Of several attacks, the reason should name the one that the coach would show. */
    const enum ttt_result loss = win_for(match_side_on_turn(match, turn + 1));
    if (!has_win && survey_proves(history, turn + 1, loss) &&
        threats_stand(ttt_game_traits(match->game))) {
        win = (struct ttt_line){1, {history->at[turn + 1].best_box}};
    }
    const struct choice choice = {match_move_at(match, turn),
                                  coach_better_box(match, history, turn),
                                  win.length > 0 ? &win : NULL};
    struct match before = {0};
    if (choice.better == TTT_NO_BOX || match_copy(match, &before) != TTT_OK) {
        return false;
    }
    match_seek(&before, turn);
    const bool is_found = reason_find(&before, choice, reason);
    match_release(&before);
    return is_found;
}

struct blamed coach_blamed(const struct match *match, const struct survey *history)
{
    const int turn = blame_turn(match, history);
    return (struct blamed){turn, turn >= 0 ? coach_better_box(match, history, turn) : TTT_NO_BOX};
}

bool coach_is_marked(const struct match *match, const struct survey *history, int turn)
{
    return turn < match_turns(match) && history->is_marked[turn];
}

static char rival_mark(const struct match *match, int turn)
{
    return match_mark(match, match_side_on_turn(match, turn + 1));
}

/* "let O force a win in 2", counting the winner's moves. */
static struct text allowed_win(const struct match *match, const struct defence *defence, int turn)
{
    return defence->moves <= 1 ? text_format("let %c win at once", rival_mark(match, turn))
                               : text_format("let %c force a win in %d", rival_mark(match, turn),
                                             (defence->moves + 1) / 2);
}

static struct text missed_defence(const struct match *match, const struct survey *history, int turn)
{
    const struct defence *defence = &history->defences[turn];
    const struct text box = name_of(match, defence->box);
    if (defence->moves == 0) {
        return text_format("completes a line needlessly, and missed the safe box %s", box.at);
    }
    const struct text missed =
        text_format("missed the %s at %s", defence->blocks ? "block" : "defence", box.at);
    if (history->at[turn].proven) {
        return text_format("%s, though the game was already lost", missed.at);
    }
    return review_marks_was_lost(match, history, turn)
               ? text_format("%s, though the game looked lost (an estimate)", missed.at)
               : text_format("%s, and %s", missed.at, allowed_win(match, defence, turn).at);
}

/* The chances are X's whoever slipped, as in the rest of the review and in its bars. */
static struct text slip(const struct match *match, const struct survey *history, int turn)
{
    const enum ttt_side x = match_side_of(match, 'X');
    const int after = survey_chances(history, turn + 1, x);
    const struct text proven =
        text_format("a proven %s", outcome_names[outcome_of(history->at[turn + 1].result, x)]);
    return text_format("a slip, taking X's chances from about %d%% to %s; %s looks better",
                       survey_chances(history, turn, x),
                       history->at[turn + 1].proven ? proven.at : text_format("%d%%", after).at,
                       name_of(match, history->at[turn].best_box).at);
}

static struct text fault(const struct match *match, const struct survey *history, int turn)
{
    const enum ttt_side side = match_side_on_turn(match, turn);
    const struct text better = name_of(match, coach_better_box(match, history, turn));
    if (review_marks_is_mistake(match, history, turn)) {
        return text_format("a mistake that turns a %s into a %s; %s was better",
                           outcome_names[outcome_of(history->at[turn].result, side)],
                           outcome_names[outcome_of(history->at[turn + 1].result, side)],
                           better.at);
    }
    if (review_marks_passed_up_win(match, history, turn)) {
        return text_format("missed a proven win at %s", better.at);
    }
    return history->defences[turn].exists ? missed_defence(match, history, turn)
                                          : slip(match, history, turn);
}

/* Always about X. */
static struct text estimate(const struct match *match, const struct survey *history, int turn)
{
    const int chances = survey_chances(history, turn + 1, match_side_of(match, 'X'));
    return chances == NO_CHANCES ? text_format("not judged")
                                 : text_format("X's chances are about %d%% (an estimate)", chances);
}

/* The role of a move in a game that is proven won, by either side. */
static struct text part_in_win(const struct match *match, int turn, bool is_winners)
{
    const enum ttt_side side = match_side_on_turn(match, turn);
    const struct story_step step = story_of_turn(match, turn, is_winners ? side : rival_of(side));
    /* A forbidden block has a sentence of its own. */
    if (step.role == ROLE_TRAP) {
        return text_format("makes a four (a proven win)");
    }
    if (step.role == ROLE_NONE || forbidden_trap_at(match->game, turn).foul != TTT_NO_FOUL) {
        return text_format(is_winners ? "keeps the win" : "the game was already lost");
    }
    return text_format("%s%s", step.words.at,
                       is_winners ? " (a proven win)" : "; the game was already lost");
}

/* For a move without a fault that leads to a proven position. */
static struct text fact(const struct match *match, const struct survey *history, int turn)
{
    const struct ttt_verdict *after = &history->at[turn + 1];
    const enum outcome outcome = outcome_of(after->result, match_side_on_turn(match, turn));
    if (outcome == OUTCOME_WIN) {
        return after->best_box != TTT_NO_BOX
                   ? part_in_win(match, turn, true)
                   : text_format("completes the line%s",
                                 ttt_game_traits(match->game)->small_board_size > 0 ? " of boards"
                                                                                    : "");
    }
    if (history->at[turn].proven) {
        return outcome == OUTCOME_TIE ? text_format("holds the tie")
                                      : part_in_win(match, turn, false);
    }
    return outcome == OUTCOME_TIE
               ? text_format("from here, best play ends in a tie")
               : text_format("from here, %c can force a win", rival_mark(match, turn));
}

static struct text assessment(const struct match *match, const struct survey *history, int turn)
{
    if (coach_better_box(match, history, turn) != TTT_NO_BOX) {
        return fault(match, history, turn);
    }
    if (history->at[turn + 1].proven) {
        return fact(match, history, turn);
    }
    /* The time ran out on this position, but the one before may settle it. */
    const enum ttt_side side = match_side_on_turn(match, turn);
    if (survey_proves(history, turn, win_for(side))) {
        const int box = history->at[turn].best_box;
        return box == match_move_at(match, turn)
                   ? part_in_win(match, turn, true)
                   : text_format("seems to keep the win (an estimate); %s is proven to",
                                 name_of(match, box).at);
    }
    return survey_proves(history, turn, win_for(rival_of(side))) ? part_in_win(match, turn, false)
                                                                 : estimate(match, history, turn);
}

/* Said of the move that sets the trap, and of the one that cannot escape it. */
static struct text trap_around(const struct match *match, int turn)
{
    const bool is_x = match_side_on_turn(match, turn) == ttt_game_x_side(match->game);
    return forbidden_tell(" ", forbidden_trap_at(match->game, is_x ? turn : turn + 1),
                          match->settings.board, ".");
}

struct text coach_review(const struct match *match, const struct survey *history, int turn)
{
    const struct text comment = assessment(match, history, turn);
    const bool resigns = match->by_resignation != TTT_PLAYING && turn + 1 == match_turns(match);
    const struct text ending =
        resigns ? text_format(" Then %c resigns.",
                              match_mark(match, rival_of(winner_in(match->by_resignation))))
                : (struct text){""};
    return text_format(
        "%d. %c plays %s%s%s.%s%s", turn + 1, match_mark(match, match_side_on_turn(match, turn)),
        name_of(match, ttt_game_move_at(match->game, turn)).at, comment.at[0] != '\0' ? ": " : "",
        comment.at, trap_around(match, turn).at, ending.at);
}

static const char *effect_of(const struct defence *defence)
{
    return defence->blocks ? "was the block" : "was the defence";
}

static struct text turning_point(const struct match *match, const struct survey *history)
{
    const enum ttt_result result = ttt_game_winner(match->game);
    const char winner = match_mark(match, winner_in(result));
    const struct blamed blamed = coach_blamed(match, history);
    const int turn = blamed.turn;
    if (turn < 0) {
        return text_format("%s, %c can force a win from the start.",
                           match->setup_key != 0 ? "In this position" : "On this board", winner);
    }
    const struct ttt_verdict *before = &history->at[turn];
    const struct defence *defence = &history->defences[turn];
    const struct text move = text_format("%d (box %s)", turn + 1,
                                         name_of(match, ttt_game_move_at(match->game, turn)).at);
    if (blamed.better == TTT_NO_BOX) {
        return text_format("After move %s, %c could force a win.", move.at, winner);
    }
    const struct text better = name_of(match, blamed.better);
    if (before->proven) {
        return text_format("Move %s lost the game; box %s %s.", move.at, better.at,
                           before->result == TTT_TIE ? "held the tie" : "kept the win");
    }
    if (!defence->exists) {
        return text_format("After move %s, %c could force a win; box %s looks better.", move.at,
                           winner, better.at);
    }
    return text_format("Move %s %s; box %s %s.", move.at, allowed_win(match, defence, turn).at,
                       better.at, effect_of(defence));
}

static struct text allowed_shape(const struct match *match, const struct survey *history)
{
    const int turn = blame_turn(match, history);
    struct reason reason;
    if (turn < 0 || !coach_reason(match, history, turn, &reason) ||
        reason.kind != REASON_ALLOWS_SHAPE || reason.shape == SHAPE_NONE) {
        return (struct text){""};
    }
    return text_format(" Move %d allowed %s.", turn + 1,
                       shapes_a_name(reason.shape, match->settings.board.win_length).at);
}

struct text coach_turning_point(const struct match *match, const struct survey *history)
{
    const struct trap trap = forbidden_trap_at(match->game, match_turns(match) - 2);
    const struct text ending =
        trap.foul != TTT_NO_FOUL ? forbidden_tell(" At the end ", trap, match->settings.board, ".")
                                 : allowed_shape(match, history);
    return text_format("%s%s", turning_point(match, history).at, ending.at);
}

struct text coach_congratulation(const struct match *match)
{
    const char *winner = message_player(match, winner_in(ttt_game_winner(match->game)));
    return text_format("%sThe review shows how the game was won.",
                       match_is_with_friend(match) ? ""
                                                   : text_format("Well played, %s! ", winner).at);
}
