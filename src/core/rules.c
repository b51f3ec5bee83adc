/* The list of rule sets. */
#include "rules.h"

const struct rules *ttt_rules_find(enum ttt_rules rules)
{
    static const struct rules *const all[] = {
        [TTT_STANDARD] = &ttt_standard_rules, [TTT_MISERE] = &ttt_misere_rules,
        [TTT_ULTIMATE] = &ttt_ultimate_rules, [TTT_EXACT] = &ttt_exact_rules,
        [TTT_RENJU] = &ttt_renju_rules,
    };
    return (size_t)rules < sizeof all / sizeof all[0] ? all[rules] : NULL;
}
