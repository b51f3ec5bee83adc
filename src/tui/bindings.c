/* Looks up what a key does. */
#include "bindings.h"

#include "text.h"

#include <assert.h>
#include <string.h>

enum {
    BOARD = VIEW_BOARD,
    MENUS = VIEW_MENU | VIEW_PAGE,
    LISTS = VIEW_HELP | VIEW_RECENT | VIEW_RECORD,
    FIELDS = VIEW_PROMPT | VIEW_FILE_NAME | VIEW_JOIN,
    ALL_VIEWS = 2 * VIEW_JOIN - 1
};

/* The control characters that scroll in vi and less. */
#define LINE_UP "\031"
#define LINE_DOWN "\005"
#define PAGE_UP "\002"
#define PAGE_DOWN "\006"

/* The key of a command that a mode may offer. */
#define OFFERED(action, command, need, characters, short_keys, keys)                               \
    {                                                                                              \
        action, command, BOARD, need, characters, short_keys, keys, UNLISTED, NULL, NULL           \
    }

/* A key that only the footer names. */
#define FOOTED(action, command, views, characters, short_keys, importance, label)                  \
    {                                                                                              \
        action, command, views, NEEDS_NOTHING, characters, short_keys, NULL, importance, label,    \
            NULL                                                                                   \
    }

/*
 * The first row that has a key gets it. This is the order of the footer too, so keys that only
 * sometimes work come early, where the place that is kept for them is a margin and not a hole.
 */
static const struct binding table[] = {
    OFFERED(ACTION_COMMAND, DO_RESTART, NEEDS_ANY_KEY, "n", "Any key", NULL),
    OFFERED(ACTION_COMMAND, DO_TRY_AGAIN, NEEDS_ANY_KEY, "u", "Any key", NULL),
    OFFERED(ACTION_COMMAND, DO_ALLOW, NEEDS_NOTHING, "y", "y", NULL),
    OFFERED(ACTION_COMMAND, DO_REFUSE, NEEDS_NOTHING, "n", "n", NULL),
    OFFERED(ACTION_COMMAND, DO_WIN, NEEDS_NOTHING, "w", "w", "w"),
    OFFERED(ACTION_COMMAND, DO_REDO, NEEDS_NOTHING, "r", "r", "r"),
    OFFERED(ACTION_COMMAND, DO_RETURN, NEEDS_NOTHING, "b", "b", "b"),
    OFFERED(ACTION_COMMAND, DO_JUMP, NEEDS_NOTHING, "kj", "Up/Down", "Up Down"),
    OFFERED(ACTION_COMMAND, DO_RETRY, NEEDS_NOTHING, "i", "i", "i"),
    OFFERED(ACTION_COMMAND, DO_UNDO, NEEDS_NOTHING, "u", "u", "u"),
    OFFERED(ACTION_COMMAND, DO_TRY_AGAIN, NEEDS_OWN_KEYS, "u", "u", "u"),
    OFFERED(ACTION_COMMAND, DO_REVIEW, NEEDS_NOTHING, "\t", "Tab", "Tab"),
    {ACTION_MOVE, DO_NOTHING, BOARD, NEEDS_CURSOR, "hjkl", "Arrows", "Arrows hjkl",
     IF_THERE_IS_ROOM, "move", "move the cursor"},
    OFFERED(ACTION_COMMAND, DO_STEP, NEEDS_NO_CURSOR, "hl", "Left/Right", "Left Right"),
    OFFERED(ACTION_COMMAND, DO_FOLLOW, NEEDS_NOTHING, "hl", "Left/Right", "Left Right"),
    OFFERED(ACTION_CHOOSE, DO_PLAY, NEEDS_NOTHING, "\r ", "Enter", "Enter Space"),
    OFFERED(ACTION_COMMAND, DO_PLAY_ON, NEEDS_NOTHING, "\r ", "Enter", "Enter"),
    {ACTION_NUMBER, DO_NOTHING, BOARD, NEEDS_CURSOR, "0123456789", NULL, "1 to 9", UNLISTED, NULL,
     "place a mark in that box"},
    {ACTION_PROMPT, DO_NOTHING, BOARD, NEEDS_CURSOR, ":", NULL, ":", UNLISTED, NULL,
     "type a box, such as b2"},
    OFFERED(ACTION_COMMAND, DO_STEP, NEEDS_CURSOR, ",.", ",/.", ", ."),
    OFFERED(ACTION_SET_UP, DO_PUT_X, NEEDS_NOTHING, "xo", "x/o", "x o"),
    OFFERED(ACTION_SET_UP, DO_ERASE, NEEDS_NOTHING, "\177\b", NULL, "Backspace"),
    OFFERED(ACTION_COMMAND, DO_PASS, NEEDS_NOTHING, "p", "p", "p"),
    OFFERED(ACTION_ASK_LEVEL, DO_TAKE_ON, NEEDS_NOTHING, "c", "c", "c"),
    OFFERED(ACTION_ASK_RESIGN, DO_RESIGN, NEEDS_NOTHING, "g", "g", "g"),
    OFFERED(ACTION_COMMAND, DO_HINT, NEEDS_NOTHING, "t", "t", "t"),
    OFFERED(ACTION_COMMAND, DO_ANSWER, NEEDS_NOTHING, "v", "v", "v"),
    OFFERED(ACTION_COMMAND, DO_NEXT, NEEDS_CURSOR, "n", "n", "n"),
    OFFERED(ACTION_COMMAND, DO_NEXT, NEEDS_NO_CURSOR, "\r n", "Enter", "Enter n"),
    OFFERED(ACTION_COMMAND, DO_OUTCOMES, NEEDS_NOTHING, "a", "a", "a"),
    OFFERED(ACTION_COMMAND, DO_NUMBERS, NEEDS_NOTHING, "#", "#", "#"),
    OFFERED(ACTION_COMMAND, DO_ANALYSE, NEEDS_NOTHING, "e", "e", "e"),
    {ACTION_FLIP, DO_NOTHING, BOARD, NEEDS_FLIP, "f", "f", "f", UNLISTED, "flip", "flip the rows"},
    {ACTION_EXPORT, DO_NOTHING, BOARD, NEEDS_GAME, "s", "s", "s", UNLISTED, "share",
     "share: copy or save it"},
    OFFERED(ACTION_COMMAND, DO_RESTART, NEEDS_OWN_KEYS, "n", "n", "n"),
    {ACTION_MENU, DO_NOTHING, BOARD, NEEDS_TOP, "m", "m", "m", USEFUL, "menu",
     "menu, and back again"},

    FOOTED(ACTION_COMMAND, DO_RESIGN, VIEW_RESIGN, "y", "y", ESSENTIAL, "resign"),
    FOOTED(ACTION_MOVE, DO_NOTHING, VIEW_LEVEL, "hl", "Left/Right", ESSENTIAL, "level"),
    FOOTED(ACTION_MOVE, DO_NOTHING, MENUS, "hjkl", "Arrows", NICE_TO_KNOW, "select"),
    FOOTED(ACTION_MOVE, DO_NOTHING, LISTS, "kj" LINE_UP LINE_DOWN, "Up/Down", NICE_TO_KNOW,
           "scroll"),
    FOOTED(ACTION_PAGE, DO_NOTHING, LISTS, PAGE_UP PAGE_DOWN " ", NULL, UNLISTED, NULL),
    FOOTED(ACTION_TURN_PAGE, DO_NOTHING, VIEW_HELP, "hl", "Left/Right", USEFUL, "keys or shapes"),
    FOOTED(ACTION_TAKE_ON, DO_TAKE_ON, VIEW_LEVEL, "\r ", "Enter", ESSENTIAL, "play"),
    FOOTED(ACTION_CHOOSE, DO_PLAY, VIEW_PROMPT, "\r", "Enter", ESSENTIAL, "place"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, VIEW_JOIN, "\r", "Enter", ESSENTIAL, "join"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, MENUS, "\r ", "Enter", USEFUL, "choose"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, VIEW_RECENT, "\r", "Enter", ESSENTIAL, "open"),
    FOOTED(ACTION_REVIEW_RECENT, DO_NOTHING, VIEW_RECENT, "\t", "Tab", ESSENTIAL, "review"),
    FOOTED(ACTION_EXPORT, DO_NOTHING, VIEW_RECENT, "s", "s", USEFUL, "share"),
    FOOTED(ACTION_NARROW, DO_NOTHING, VIEW_RECENT, "/", "/", USEFUL, "narrow"),
    FOOTED(ACTION_ASK_DELETE, DO_NOTHING, VIEW_RECENT, "d\177", "d", USEFUL, "delete"),
    FOOTED(ACTION_DELETE, DO_NOTHING, VIEW_DELETE, "y", "y", ESSENTIAL, "delete"),
    FOOTED(ACTION_MOVE, DO_NOTHING, VIEW_EXPORT, "kj", "Up/Down", NICE_TO_KNOW, "select"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, VIEW_EXPORT, "\r ", "Enter", ESSENTIAL, "choose"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, VIEW_FILE_NAME, "\r", "Enter", ESSENTIAL, "write"),
    FOOTED(ACTION_CHOOSE, DO_NOTHING, VIEW_OVERWRITE, "y", "y", ESSENTIAL, "overwrite"),
    FOOTED(ACTION_MENU, DO_NOTHING, VIEW_WAITING, "m", "m", ESSENTIAL, "menu"),
    {ACTION_CLOSE, DO_NOTHING, VIEW_MENU, NEEDS_WAY_BACK, "m", "m", NULL, USEFUL, NULL, NULL},

    {ACTION_HELP, DO_NOTHING, BOARD | MENUS | VIEW_WAITING, NEEDS_NOTHING, "?", "?", "?", ESSENTIAL,
     "help", NULL},
    {ACTION_REDRAW, DO_NOTHING, ALL_VIEWS, NEEDS_OWN_KEYS, "\f", NULL, "Ctrl-L", UNLISTED, NULL,
     "redraw the screen"},
    OFFERED(ACTION_COMMAND, DO_CLOSE, NEEDS_NOTHING, "\033q\t", "Esc", "Esc q"),
    OFFERED(ACTION_COMMAND, DO_HIDE_WIN, NEEDS_NOTHING, "\033qw\r", "Esc", "Esc q"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_HELP, "\033q?\r", "Esc", ESSENTIAL, "close"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_PAGE, "\033qm", "Esc", ESSENTIAL, "back"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_RECENT | VIEW_RECORD, "\033qm", "Esc", ESSENTIAL,
           "close"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_LEVEL, "\033qc", "Esc", ESSENTIAL, "cancel"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_RESIGN, "\033qn", "Esc", ESSENTIAL, "play on"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_DELETE | VIEW_OVERWRITE, "\033qn", "Esc", ESSENTIAL,
           "keep it"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, VIEW_EXPORT, "\033qs", "Esc", ESSENTIAL, "close"),
    FOOTED(ACTION_CLOSE, DO_NOTHING, FIELDS, "\033", "Esc", ESSENTIAL, "cancel"),
    {ACTION_QUIT, DO_NOTHING, BOARD | VIEW_MENU | VIEW_WAITING, NEEDS_TOP, "\033q", "Esc", "Esc q",
     ESSENTIAL, "quit", "quit"},
};

static bool is_met(const struct binding *binding, const struct keyboard *keyboard)
{
    const struct controls *controls = &keyboard->controls;
    const bool is_on_board = keyboard->view == VIEW_BOARD;
    const bool takes_any_key = is_on_board && controls->any_key_goes_onward;
    switch (binding->need) {
    case NEEDS_CURSOR:
        return controls->has_cursor;
    case NEEDS_NO_CURSOR:
        return !controls->has_cursor;
    case NEEDS_ANY_KEY:
        return takes_any_key;
    case NEEDS_OWN_KEYS:
        return !takes_any_key;
    case NEEDS_TOP:
        return !is_on_board || !controls->can_close;
    case NEEDS_FLIP:
        return controls->can_flip && !takes_any_key;
    case NEEDS_GAME:
        return controls->game != NULL && !takes_any_key;
    case NEEDS_WAY_BACK:
        return keyboard->has_way_back;
    default:
        return true;
    }
}

/* Gives a row of the table the words and the weight that it has now. False if it has no use. */
static bool complete(struct binding *binding, const struct keyboard *keyboard)
{
    const struct controls *controls = &keyboard->controls;
    if ((binding->views & keyboard->view) == 0 || !is_met(binding, keyboard)) {
        return false;
    }
    if (binding->need == NEEDS_WAY_BACK) {
        binding->label = controls->way_back;
    }
    if (keyboard->view != VIEW_BOARD) {
        return true;
    }
    const struct offer *offer = controls_offer(controls, binding->command);
    if (offer != NULL) {
        binding->importance = offer->importance;
        binding->label = offer->label;
        binding->help = offer->help;
    }
    return offer != NULL || binding->command == DO_NOTHING;
}

struct bindings bindings_list(const struct keyboard *keyboard)
{
    struct bindings list = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        assert(list.count < MAX_BINDINGS);
        list.at[list.count] = table[i];
        list.count += complete(&list.at[list.count], keyboard);
    }
    return list;
}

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
    return key != INPUT_NONE && character_of(key) < INPUT_UP &&
           strchr(characters, character_of(key)) != NULL;
}

struct binding bindings_find(const struct keyboard *keyboard, enum key key)
{
    const struct bindings list = bindings_list(keyboard);
    for (size_t i = 0; i < list.count; i++) {
        if (is_one_of(key, list.at[i].characters)) {
            return list.at[i];
        }
    }
    if (key == INPUT_NONE || key == INPUT_WHEEL_UP || key == INPUT_WHEEL_DOWN) {
        return (struct binding){.action = ACTION_NONE};
    }
    if (list.at[0].need == NEEDS_ANY_KEY) {
        return list.at[0];
    }
    if (key == INPUT_CLICK) {
        return (struct binding){.action = ACTION_CLICK};
    }
    const bool types = (keyboard->view & FIELDS) != 0;
    return (struct binding){.action = types ? ACTION_TYPE : ACTION_NONE};
}

bool bindings_places_mark(enum key key)
{
    const struct keyboard in_game = {VIEW_BOARD, app_controls_of_new_game(), false};
    const enum action action = bindings_find(&in_game, key).action;
    return action == ACTION_CHOOSE || action == ACTION_NUMBER || action == ACTION_CLICK;
}

struct Point2D bindings_direction(enum key key)
{
    return (struct Point2D){is_one_of(key, "l.") - is_one_of(key, "h,"),
                            is_one_of(key, "j " LINE_DOWN PAGE_DOWN) -
                                is_one_of(key, "k" LINE_UP PAGE_UP)};
}
