/* Looks up what a key does in a view. */
#include "bindings.h"

#include "text.h"

#include <string.h>

enum {
    MAIN_MENU = VIEW_MENU | VIEW_PAUSE | VIEW_RECESS | VIEW_INTERVAL,
    MENU = MAIN_MENU | VIEW_PAGE,
    PAUSE = VIEW_PAUSE,
    GAME = VIEW_GAME,
    RESULT = VIEW_RESULT,
    HELP = VIEW_HELP,
    REVIEW = VIEW_REVIEW,
    PROMPT = VIEW_PROMPT,
    RECENT = VIEW_RECENT,
    WAITING = VIEW_WAITING,
    WIN = VIEW_WIN,
    RECORD = VIEW_RECORD,
    SOLVING = VIEW_PUZZLE | VIEW_RETRY,
    SOLVED = VIEW_PUZZLE_OVER | VIEW_RETRY_OVER,
    PRACTICE = VIEW_PUZZLE | VIEW_PUZZLE_OVER,
    RETRY = VIEW_RETRY | VIEW_RETRY_OVER,
    ANALYSIS = VIEW_ANALYSIS | VIEW_SIDELINE
};

/* The control characters that scroll in vi and less. */
#define LINE_UP "\031"
#define LINE_DOWN "\005"
#define PAGE_UP "\002"
#define PAGE_DOWN "\006"

const struct binding bindings[] = {
    {ACTION_RESTART, DO_RESTART, RESULT, ESSENTIAL, "n", "Any key", "new game", NULL, NULL},
    {ACTION_COMMAND, DO_UNDO, VIEW_REFUTED, ESSENTIAL, "u", "Any key", "try again", NULL, NULL},
    {ACTION_COMMAND, DO_ALLOW, GAME, ESSENTIAL, "y", "y", "allow", NULL, NULL},
    {ACTION_COMMAND, DO_REFUSE, GAME, ESSENTIAL, "n", "n", "refuse", NULL, NULL},
    {ACTION_COMMAND, DO_RESIGN, VIEW_RESIGN, ESSENTIAL, "y", "y", "resign", NULL, NULL},
    {ACTION_MOVE, DO_NOTHING, SOLVING, NICE_TO_KNOW, "hjkl", "Arrows", "move", "Arrows hjkl",
     "move the cursor"},
    {ACTION_MOVE, DO_NOTHING, GAME, USEFUL, "hjkl", "Arrows", "move", "Arrows hjkl",
     "move the cursor"},
    {ACTION_MOVE, DO_NOTHING, ANALYSIS, IF_THERE_IS_ROOM, "hjkl", "Arrows", "move", "Arrows hjkl",
     "move the cursor"},
    {ACTION_MOVE, DO_NOTHING, VIEW_LEVEL, ESSENTIAL, "hl", "Left/Right", "level", NULL, NULL},
    {ACTION_MOVE, DO_NOTHING, MENU, NICE_TO_KNOW, "hjkl", "Arrows", "select", NULL, NULL},
    {ACTION_MOVE, DO_NOTHING, HELP | RECENT | RECORD, NICE_TO_KNOW, "kj" LINE_UP LINE_DOWN,
     "Up/Down", "scroll", NULL, NULL},
    {ACTION_PAGE, DO_NOTHING, HELP | RECENT | RECORD, NOT_IN_FOOTER, PAGE_UP PAGE_DOWN " ", NULL,
     NULL, NULL, NULL},
    {ACTION_COMMAND, DO_STEP, REVIEW, ESSENTIAL, "hl", "Left/Right", "step", NULL, NULL},
    {ACTION_STEP_WIN, DO_NOTHING, WIN, ESSENTIAL, "hl", "Left/Right", "step", NULL, NULL},
    {ACTION_STEP_WIN, DO_NOTHING, SOLVED, USEFUL, "hl", "Left/Right", "step", NULL, NULL},
    {ACTION_COMMAND, DO_JUMP, REVIEW, NICE_TO_KNOW, "kj", "Up/Down", "bad moves", NULL, NULL},
    {ACTION_CHOOSE, DO_PLAY, GAME, USEFUL, "\r ", "Enter", "place", "Enter Space",
     "place a mark, as a click does"},
    {ACTION_CHOOSE, DO_PLAY, SOLVING, NICE_TO_KNOW, "\r ", "Enter", "place", "Enter Space",
     "place a mark, as a click does"},
    {ACTION_CHOOSE, DO_PLAY, ANALYSIS, NICE_TO_KNOW, "\r ", "Enter", "place", "Enter Space",
     "move for either side, as a click does"},
    {ACTION_TAKE_ON, DO_TAKE_ON, VIEW_LEVEL, ESSENTIAL, "\r ", "Enter", "play", NULL, NULL},
    {ACTION_CHOOSE, DO_PLAY, PROMPT, ESSENTIAL, "\r", "Enter", "place", NULL, NULL},
    {ACTION_CHOOSE, DO_NOTHING, VIEW_JOIN, ESSENTIAL, "\r", "Enter", "join", NULL, NULL},
    {ACTION_CHOOSE, DO_NOTHING, MENU, USEFUL, "\r ", "Enter", "choose", NULL, NULL},
    {ACTION_COMMAND, DO_PLAY_ON, REVIEW, ESSENTIAL, "\r ", "Enter", "play on", NULL, NULL},
    {ACTION_CHOOSE, DO_NOTHING, RECENT, ESSENTIAL, "\r", "Enter", "open", NULL, NULL},
    {ACTION_NUMBER, DO_NOTHING, GAME | SOLVING | ANALYSIS, NOT_IN_FOOTER, "0123456789", NULL, NULL,
     "1 to 9", "place a mark in that box (3x3)"},
    {ACTION_PROMPT, DO_NOTHING, GAME | SOLVING | ANALYSIS, NOT_IN_FOOTER, ":", NULL, NULL, ":",
     "type a box by name, such as b2"},
    {ACTION_COMMAND, DO_STEP, ANALYSIS, USEFUL, "ur,.", "u/r", "step", "u r , .",
     "step back and forth"},
    {ACTION_COMMAND, DO_RETURN, ANALYSIS, USEFUL, "b", "b", "back", "b",
     "back to the game that was opened"},
    {ACTION_SET_UP, DO_PUT_X, ANALYSIS, NICE_TO_KNOW, "xo", "x/o", "set up", "x o",
     "set up a position: put that mark here"},
    {ACTION_SET_UP, DO_ERASE, ANALYSIS, NOT_IN_FOOTER, "\177\b", NULL, NULL, "Backspace",
     "erase the mark here; Delete does too"},
    {ACTION_COMMAND, DO_PASS, ANALYSIS, IF_THERE_IS_ROOM, "p", "p", "pass", "p",
     "pass the move to the other side"},
    {ACTION_ASK_LEVEL, DO_TAKE_ON, ANALYSIS, NICE_TO_KNOW, "c", "c", "play on", "c",
     "play on from here against the computer"},
    {ACTION_COMMAND, DO_UNDO, RESULT, ESSENTIAL, "u", "u", "undo", NULL, NULL},
    {ACTION_COMMAND, DO_UNDO, GAME, NICE_TO_KNOW, "u", "u", "undo", "u",
     "undo, back to your last turn"},
    {ACTION_COMMAND, DO_REDO, GAME, NICE_TO_KNOW, "r", "r", "redo", "r",
     "redo; in a review, retry a bad move"},
    {ACTION_ASK_RESIGN, DO_RESIGN, GAME, NICE_TO_KNOW, "g", "g", "resign", "g",
     "give up: resign this game"},
    {ACTION_COMMAND, DO_RETRY, REVIEW | WIN, NICE_TO_KNOW, "r", "r", "retry", NULL, NULL},
    {ACTION_COMMAND, DO_HINT, GAME, NICE_TO_KNOW, "t", "t", "hint", "t",
     "hint: a best box, and why"},
    {ACTION_COMMAND, DO_HINT, REVIEW | ANALYSIS, IF_THERE_IS_ROOM, "t", "t", "hint", "t",
     "hint: a best box, and why"},
    {ACTION_COMMAND, DO_HINT, SOLVING, ESSENTIAL, "t", "t", "hint", "t",
     "hint: what to look for, and then the box"},
    {ACTION_COMMAND, DO_ANSWER, SOLVING, USEFUL, "a", "a", "answer", "a",
     "show the answer; Left and Right step through it"},
    {ACTION_COMMAND, DO_NEXT, VIEW_PUZZLE, USEFUL, "n", "n", "next", "n",
     "next puzzle, at no cost; Enter too, once this one is over"},
    {ACTION_COMMAND, DO_NEXT, VIEW_PUZZLE_OVER, ESSENTIAL, "\r n", "Enter", "next", NULL, NULL},
    {ACTION_COMMAND, DO_PLAY_ON, VIEW_RETRY_OVER, ESSENTIAL, "\r ", "Enter", "play on", "Enter",
     "once the retry is over, play on from there"},
    {ACTION_COMMAND, DO_UNDO, SOLVED, USEFUL, "u", "u", "try it", "u",
     "hide the answer, and play it yourself"},
    {ACTION_COMMAND, DO_OUTCOMES, GAME | REVIEW, IF_THERE_IS_ROOM, "a", "a", "outcomes", "a",
     "show what each box leads to"},
    {ACTION_COMMAND, DO_WIN, GAME | REVIEW | ANALYSIS, IF_THERE_IS_ROOM, "w", "w", "win", "w",
     "show a forced win, move by move"},
    {ACTION_COMMAND, DO_ANALYSE, REVIEW, NICE_TO_KNOW, "e", "e", "analyse", NULL, NULL},
    {ACTION_FLIP, DO_NOTHING, ANALYSIS, IF_THERE_IS_ROOM, "f", "f", "flip", "f",
     "flip: row 1 at the bottom, or at the top"},
    {ACTION_FLIP, DO_NOTHING, GAME | REVIEW | SOLVING, NOT_IN_FOOTER, "f", NULL, NULL, NULL, NULL},
    {ACTION_REVIEW_RECENT, DO_NOTHING, RECENT, ESSENTIAL, "\t", "Tab", "review", NULL, NULL},
    {ACTION_COMMAND, DO_REVIEW, RESULT, ESSENTIAL, "\t", "Tab", "review", NULL, NULL},
    {ACTION_COMMAND, DO_REVIEW, GAME, IF_THERE_IS_ROOM, "\t", "Tab", "review", "Tab",
     "review this game, or the one just ended"},
    {ACTION_MENU, DO_NOTHING, RESULT | WAITING, ESSENTIAL, "m", "m", "menu", NULL, NULL},
    {ACTION_MENU, DO_NOTHING, GAME, NICE_TO_KNOW, "m", "m", "menu", "m",
     "menu, and back to the game"},
    {ACTION_CLOSE, DO_NOTHING, PAUSE, USEFUL, "m", "m", "back to the game", NULL, NULL},
    {ACTION_MENU, DO_NOTHING, PRACTICE, USEFUL, "m", "m", "menu", "m",
     "menu, and back to the puzzle"},
    {ACTION_CLOSE, DO_NOTHING, VIEW_RECESS, USEFUL, "m", "m", "back to the puzzle", NULL, NULL},
    {ACTION_MENU, DO_NOTHING, VIEW_ANALYSIS, NICE_TO_KNOW, "m", "m", "menu", "m",
     "menu, and back to the board"},
    {ACTION_CLOSE, DO_NOTHING, VIEW_INTERVAL, USEFUL, "m", "m", "back to the board", NULL, NULL},
    {ACTION_HELP, DO_NOTHING, GAME | MENU | WAITING | SOLVING | ANALYSIS, ESSENTIAL, "?", "?",
     "help", "?", "this help"},
    {ACTION_HELP, DO_NOTHING, RESULT | REVIEW | WIN | SOLVED, NICE_TO_KNOW, "?", "?", "help", NULL,
     NULL},
    {ACTION_REDRAW, DO_NOTHING,
     GAME | MENU | HELP | REVIEW | PROMPT | RECENT | WAITING | WIN | RECORD | SOLVING | SOLVED |
         ANALYSIS | VIEW_LEVEL | VIEW_RESIGN | VIEW_JOIN,
     NOT_IN_FOOTER, "\f", NULL, NULL, "Ctrl-L", "redraw the screen"},
    {ACTION_CLOSE, DO_NOTHING, HELP, ESSENTIAL, "\033q?\r", "Esc", "close", NULL, NULL},
    {ACTION_COMMAND, DO_CLOSE, REVIEW, ESSENTIAL, "\033q\t", "Esc", "close", NULL, NULL},
    {ACTION_COMMAND, DO_WIN, WIN, ESSENTIAL, "\033qw\r", "Esc", "close", NULL, NULL},
    {ACTION_COMMAND, DO_CLOSE, RETRY | VIEW_SIDELINE, ESSENTIAL, "\033q\t", "Esc", "review",
     "Esc q", "back to the review"},
    {ACTION_CLOSE, DO_NOTHING, VIEW_PAGE, ESSENTIAL, "\033qm", "Esc", "back", NULL, NULL},
    {ACTION_CLOSE, DO_NOTHING, RECENT | RECORD, ESSENTIAL, "\033qm", "Esc", "close", NULL, NULL},
    {ACTION_CLOSE, DO_NOTHING, VIEW_LEVEL, ESSENTIAL, "\033qc", "Esc", "cancel", NULL, NULL},
    {ACTION_CLOSE, DO_NOTHING, VIEW_RESIGN, ESSENTIAL, "\033qn", "Esc", "play on", NULL, NULL},
    {ACTION_CLOSE, DO_NOTHING, PROMPT | VIEW_JOIN, ESSENTIAL, "\033", "Esc", "cancel", NULL, NULL},
    {ACTION_QUIT, DO_NOTHING, PRACTICE | VIEW_ANALYSIS, ESSENTIAL, "\033q", "Esc", "quit", "Esc q",
     "quit"},
    {ACTION_QUIT, DO_NOTHING, GAME | MAIN_MENU | RESULT | WAITING, ESSENTIAL, "\033q", "Esc",
     "quit", "Esc q", "quit; the menu offers to resume"},
};

const size_t binding_count = COUNT_OF(bindings);

static int character_of(enum key key)
{
    static const char as_in_vi[] = "kjlh" PAGE_UP PAGE_DOWN LINE_UP LINE_DOWN;
    if (key < INPUT_DELETE) {
        return text_lower((char)key);
    }
    return key >= INPUT_UP && key <= INPUT_WHEEL_DOWN ? as_in_vi[key - INPUT_UP] : (int)key;
}

static bool is_one_of(enum key key, const char *characters)
{
    return character_of(key) < INPUT_UP && strchr(characters, character_of(key)) != NULL;
}

const struct binding *bindings_find(enum view view, enum key key)
{
    static const struct binding none = {.action = ACTION_NONE};
    static const struct binding click = {.action = ACTION_CLICK};
    static const struct binding type = {.action = ACTION_TYPE};
    for (size_t i = 0; i < binding_count && key != INPUT_NONE; i++) {
        if ((bindings[i].views & view) != 0 && is_one_of(key, bindings[i].characters)) {
            return &bindings[i];
        }
    }
    if (key == INPUT_NONE || key == INPUT_WHEEL_UP || key == INPUT_WHEEL_DOWN) {
        return &none;
    }
    if (view == VIEW_RESULT || view == VIEW_REFUTED) {
        return bindings_find(view, view == VIEW_RESULT ? 'n' : 'u');
    }
    if (key == INPUT_CLICK) {
        return &click;
    }
    return view == VIEW_PROMPT || view == VIEW_JOIN ? &type : &none;
}

struct Point2D bindings_direction(enum key key)
{
    return (struct Point2D){is_one_of(key, "lr.") - is_one_of(key, "hu,"),
                            is_one_of(key, "j " LINE_DOWN PAGE_DOWN) -
                                is_one_of(key, "k" LINE_UP PAGE_UP)};
}
