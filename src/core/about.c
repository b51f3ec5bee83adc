/* What the library says about itself: its rule sets, its statuses in English, and its release. */
#include "rules.h"

const char *ttt_rules_name(enum ttt_rules rules)
{
    const struct rules *found = ttt_rules_find(rules);
    return found != NULL ? found->name : NULL;
}

const char *ttt_rules_summary(enum ttt_rules rules)
{
    const struct rules *found = ttt_rules_find(rules);
    return found != NULL ? found->summary : NULL;
}

const char *ttt_rules_boards(enum ttt_rules rules)
{
    const struct rules *found = ttt_rules_find(rules);
    return found != NULL ? found->boards : NULL;
}

const struct ttt_traits *ttt_rules_traits(enum ttt_rules rules)
{
    const struct rules *found = ttt_rules_find(rules);
    return found != NULL ? &found->traits : NULL;
}

const struct ttt_named_game *ttt_rules_game(enum ttt_rules rules, int index)
{
    const struct rules *found = ttt_rules_find(rules);
    const bool is_listed =
        found != NULL && index >= 0 && index < MAX_NAMED_GAMES && found->games[index].name != NULL;
    return is_listed ? &found->games[index] : NULL;
}

const char *ttt_status_text(enum ttt_status status)
{
    switch (status) {
    case TTT_OK:
        return "success";
    case TTT_NO_MEMORY:
        return "out of memory";
    case TTT_BAD_ARGUMENT:
        return "no such side, level or rules";
    case TTT_BAD_SIZE:
        return "each side of the board must be from 3 to 20";
    case TTT_BAD_WIN_LENGTH:
        return "the win length must be from 3 to the longer side";
    case TTT_OUT_OF_RANGE:
        return "the box is not on the board";
    case TTT_TAKEN:
        return "the box is taken";
    case TTT_GAME_OVER:
        return "the game is over";
    case TTT_GAME_STARTED:
        return "the game has started";
    case TTT_NOTHING_TO_UNDO:
        return "there is no move to undo";
    case TTT_CANCELLED:
        return "the search was cancelled";
    case TTT_UNPROVEN:
        return "the search stopped before it had a proof";
    case TTT_WRONG_BOARD:
        return "these rules are not played on that board";
    case TTT_NOT_ALLOWED:
        return "the rules do not allow that box now";
    }
    return "unknown status";
}

const char *ttt_version(void)
{
    return TTT_VERSION;
}
