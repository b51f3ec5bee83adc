/* The list of rule sets, and what the public interface tells about each. */
#include "rules.h"

const struct rules *ttt_rules_find(enum ttt_rules rules)
{
    static const struct rules *const all[] = {
        [TTT_STANDARD] = &ttt_standard_rules,
        [TTT_MISERE] = &ttt_misere_rules,
        [TTT_ULTIMATE] = &ttt_ultimate_rules,
    };
    return (size_t)rules < sizeof all / sizeof all[0] ? all[rules] : NULL;
}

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
