/* What decides a puzzle: the themes, their names, and which of them a win shows. */
#ifndef THEME_H
#define THEME_H

#include "match.h"

/* Only the names are fixed, so store those and not the numbers. */
enum theme {
    THEME_ANY, /* as a puzzle's own theme: a win that shows none of the others */
    THEME_DEFEND,
    THEME_FINISH,
    THEME_FORK,
    THEME_OPEN_FOUR,
    THEME_DOUBLE_THREE,
    THEME_FOUR_THREE,
    THEME_DOUBLE_FOUR,
    THEME_CHAIN,
    THEME_FORBIDDEN,
    THEME_CAPTURE,
    THEME_SEND,
    THEME_SACRIFICE,
    THEME_SQUEEZE,
    THEMES
};

/* "double-three", and "win by two open threes at once". */
const char *theme_name(enum theme theme);
const char *theme_summary(enum theme theme);

/* Whether the game has the theme. A small board may still have no puzzle of it. */
bool theme_applies(enum theme theme, const struct settings *settings);

/* On failure it changes nothing, and `error` names the word and lists the game's themes. */
bool theme_read(const char *word, const struct settings *settings, enum theme *theme,
                struct text *error);

/* The theme of the mover's win, whose line runs to the end of the game. The match is left as it
 * was. */
enum theme theme_of_win(struct match *match, const struct ttt_line *line);

#endif
