/* Makes one of our rule sets of what other programs call their rules. */
#include "import_parts.h"

#include <string.h>

/* Where a text has words of several, as "free renju" does, the first counts. */
static const struct {
    enum ttt_rules rules;
    int number;        /* in Gomocup's protocol */
    const char *words; /* each between spaces */
} known[] = {
    {TTT_RENJU, 4, " renju rif sakata soosyrv taraguchi tarannikov yamaguchi 連珠 连珠 有禁手 "},
    {TTT_STANDARD, 0, " freestyle free fastgame 无禁手 "},
    {TTT_EXACT, 1, " exact exactly standard "},
    {TTT_MISERE, -1, " misere misère "},
    {TTT_ULTIMATE, -1, " ultimate "},
};

/* These name an opening or the family of games, or are what an editor for Go writes unasked. */
static const char neutral[] = " gomoku five in a row rule rules style international federation "
                              "classic opening swap pro long 五子棋" RULES_OF_GO;

static const char BETWEEN_WORDS[] = " \t\r\n-_,.;:/+()0123456789";

static bool refuse(struct source *source, struct text name)
{
    if (source->hints->names_rules) {
        source_notify(source, text_format("Its own rules, %s, are set aside.", name.at).at);
        return true;
    }
    return source_fail(source, text_format("its rules, %s, are none that we play", name.at));
}

static bool take_number(struct source *source, int number)
{
    enum { CONTINUOUS = 2, CARO = 8 }; /* bits of the number */
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].number == number) {
            return source_set_rules(source, known[i].rules);
        }
    }
    const char *name = (number & CONTINUOUS) != 0 ? " (a continuous game)" : "";
    return refuse(source,
                  text_format("Gomocup's %d%s", number, (number & CARO) != 0 ? " (caro)" : name));
}

bool import_rules(struct source *source, const char *name)
{
    struct text tidy = text_format("%s", name);
    text_tidy(tidy.at);
    int number = 0;
    if (text_to_int(tidy.at, 0, UINT8_MAX, &number)) {
        return take_number(source, number);
    }
    size_t first = COUNT_OF(known);
    const char *cursor = tidy.at + strspn(tidy.at, BETWEEN_WORDS);
    while (*cursor != '\0') {
        const size_t length = strcspn(cursor, BETWEEN_WORDS);
        const struct text word = text_format("%.*s", (int)length, cursor);
        size_t found = 0;
        while (found < COUNT_OF(known) && !source_is_among(word.at, known[found].words)) {
            found++;
        }
        if (found == COUNT_OF(known) && !source_is_among(word.at, neutral)) {
            return refuse(source, text_quote(tidy.at));
        }
        first = found < first ? found : first;
        cursor += length + strspn(cursor + length, BETWEEN_WORDS);
    }
    if (first < COUNT_OF(known)) {
        return source_set_rules(source, known[first].rules);
    }
    if (tidy.at[0] != '\0' && !source->hints->names_rules) {
        source_notify(source, text_format("%s leaves the rules open.", text_quote(tidy.at).at).at);
    }
    return true;
}
