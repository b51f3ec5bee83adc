/* Names the themes, and tells which of them a win shows. */
#include "theme.h"

#include "story.h"

static const struct {
    const char *name;
    const char *summary;
    enum shape shape; /* that decides, if the theme is named after one */
} themes[THEMES] = {
    [THEME_ANY] = {"any", "a mix of all the themes", SHAPE_NONE},
    [THEME_DEFEND] = {"defend", "find a move that does not lose", SHAPE_NONE},
    [THEME_FINISH] = {"finish", "win with one move", SHAPE_NONE},
    [THEME_FORK] = {"fork", "win by two threats at once", SHAPE_FORK},
    [THEME_OPEN_FOUR] = {"open-four", "make a four that is open at both ends", SHAPE_OPEN_FOUR},
    [THEME_DOUBLE_THREE] = {"double-three", "win by two open threes at once", SHAPE_DOUBLE_THREE},
    [THEME_FOUR_THREE] = {"four-three", "win by a four and an open three at once",
                          SHAPE_FOUR_THREE},
    [THEME_DOUBLE_FOUR] = {"double-four", "win by two fours at once", SHAPE_DOUBLE_FOUR},
    [THEME_CHAIN] = {"chain", "force every reply, from the first move to the last", SHAPE_NONE},
    [THEME_FORBIDDEN] = {"forbidden", "make a four that X is forbidden to block", SHAPE_FORBIDDEN},
    [THEME_CAPTURE] = {"capture", "start by winning the right small board", SHAPE_NONE},
    [THEME_SEND] = {"send", "win by where you send the reply", SHAPE_NONE},
    [THEME_SACRIFICE] = {"sacrifice", "give up a small board to win the game", SHAPE_NONE},
    [THEME_SQUEEZE] = {"squeeze", "make the other side run out of safe boxes first", SHAPE_NONE},
};

const char *theme_name(enum theme theme)
{
    return themes[theme].name;
}

const char *theme_summary(enum theme theme)
{
    return themes[theme].summary;
}

bool theme_applies(enum theme theme, const struct settings *settings)
{
    const struct ttt_traits *traits = settings_traits(settings);
    switch (theme) {
    case THEME_ANY:
    case THEME_DEFEND:
    case THEME_FINISH:
        return true;
    case THEME_FORK:
        return shapes_applies(SHAPE_FORK, settings);
    case THEME_CHAIN:
        return shapes_applies(SHAPE_FOUR, settings);
    case THEME_CAPTURE:
    case THEME_SEND:
    case THEME_SACRIFICE:
        return traits->small_board_size > 0;
    case THEME_SQUEEZE:
        return traits->line_loses;
    default: /* at other lengths, these shapes have other names */
        return settings->board.win_length == 5 && shapes_applies(themes[theme].shape, settings);
    }
}

bool theme_read(const char *word, const struct settings *settings, enum theme *theme,
                struct text *error)
{
    struct text names = {""};
    for (enum theme known = THEME_ANY; known < THEMES; known++) {
        if (!theme_applies(known, settings)) {
            continue;
        }
        if (text_equals(word, theme_name(known))) {
            *theme = known;
            return true;
        }
        if (known != THEME_ANY) {
            text_list(&names, theme_name(known), false);
        }
    }
    text_list(&names, theme_name(THEME_ANY), true);
    *error = text_format("%s is not a theme of this game; use %s", text_quote(word).at, names.at);
    return false;
}

/* Whether the mover can complete a line, which in Ultimate wins a small board. */
static bool can_complete(const struct ttt_game *game)
{
    bool can = false;
    for (int box = 0; box < ttt_game_box_count(game); box++) {
        can |= ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer);
    }
    return can;
}

static enum theme theme_in_ultimate(struct ttt_game *game, int box)
{
    if (ttt_game_would_win(game, box, ttt_game_player(game)->currentPlayer)) {
        return THEME_CAPTURE;
    }
    ttt_game_play(game, box);
    const bool gives_board = can_complete(game);
    ttt_game_undo(game);
    return gives_board ? THEME_SACRIFICE : THEME_SEND;
}

static enum theme theme_of_shape(enum shape shape)
{
    for (enum theme theme = THEME_ANY; theme < THEMES; theme++) {
        if (themes[theme].shape == shape) {
            return theme;
        }
    }
    return THEME_ANY;
}

static enum theme theme_of_threats(struct match *match, const struct ttt_line *line)
{
    const struct story_idea idea = story_idea(match, line);
    const bool ends_in_fours = idea.shape == SHAPE_FOUR_THREE || idea.shape == SHAPE_DOUBLE_FOUR ||
                               idea.shape == SHAPE_OPEN_FOUR;
    if (ends_in_fours && idea.fours >= 2 && idea.others == 0) {
        return THEME_CHAIN;
    }
    /* Most wins end in an open four, and after two free replies the shape is a matter of chance. */
    const bool is_late = idea.shape == SHAPE_OPEN_FOUR
                             ? idea.box != line->boxes[0]
                             : idea.others > 1 && idea.shape != SHAPE_FORK;
    return is_late ? THEME_ANY : theme_of_shape(idea.shape);
}

enum theme theme_of_win(struct match *match, const struct ttt_line *line)
{
    const struct ttt_traits *traits = ttt_game_traits(match->game);
    const enum theme theme = line->length <= 2    ? THEME_FINISH
                             : traits->line_loses ? THEME_SQUEEZE
                             : traits->small_board_size > 0
                                 ? theme_in_ultimate(match->game, line->boxes[0])
                                 : theme_of_threats(match, line);
    return theme_applies(theme, &match->settings) ? theme : THEME_ANY;
}
