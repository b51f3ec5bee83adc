/* Chooses the theme and the grade to look for. */
#include "puzzle_wish.h"

#include "shapes.h"

#include <stdlib.h>

enum { USUAL_WEIGHT = 100, WHOLE = 100 };

/* The grades at which a theme is found quickly. */
static const struct {
    int easiest, hardest;
} grades[THEMES] = {
    [THEME_ANY] = {MIN_GRADE, MAX_GRADE},
    [THEME_DEFEND] = {1, 5},
    [THEME_FINISH] = {1, 1},
    [THEME_FORK] = {2, 4},
    [THEME_OPEN_FOUR] = {2, 2},
    [THEME_DOUBLE_THREE] = {3, 6},
    [THEME_FOUR_THREE] = {3, 6},
    [THEME_DOUBLE_FOUR] = {2, 4},
    [THEME_CHAIN] = {4, 8},

    [THEME_FORBIDDEN] = {2, 5},
    [THEME_CAPTURE] = {2, 8},
    [THEME_SEND] = {2, 9},
    [THEME_SACRIFICE] = {3, 9},
    [THEME_SQUEEZE] = {2, 9},
};

static int within(int number, int least, int most)
{
    return number < least ? least : number > most ? most : number;
}

/* Where there are fours, a deep threat that few moves meet is too rare to wait long for. */
static int nearest_grade(enum theme theme, const struct settings *settings, int grade)
{
    const bool is_shallow = theme == THEME_DEFEND && shapes_applies(SHAPE_OPEN_FOUR, settings);
    return within(grade, grades[theme].easiest, is_shallow ? 3 : grades[theme].hardest);
}

uint64_t wish_draw(struct puzzle_maker *maker, uint64_t bound)
{
    maker->seed = hash_number(maker->seed, 0);
    return hash_number(maker->seed, 1) % bound;
}

static int weight_of(const struct puzzle_maker *maker, enum theme theme)
{
    return within(USUAL_WEIGHT + maker->leanings[theme], 1, 10 * USUAL_WEIGHT);
}

/* Draws among the game's themes of that grade, by their weights. */
static enum theme draw_win(struct puzzle_maker *maker, const struct settings *settings, int grade)
{
    enum theme drawn = THEME_ANY;
    int total = USUAL_WEIGHT / 2; /* for any win, as a long one may have no theme */
    for (enum theme theme = THEME_DEFEND + 1; theme < THEMES; theme++) {
        if (theme_applies(theme, settings) && nearest_grade(theme, settings, grade) == grade) {
            total += weight_of(maker, theme);
            drawn =
                (int)wish_draw(maker, (uint64_t)total) < weight_of(maker, theme) ? theme : drawn;
        }
    }
    return drawn;
}

struct wish wish_next(struct puzzle_maker *maker, const struct settings *settings, int grade)
{
    if (maker->theme != THEME_ANY) {
        return (struct wish){maker->theme, nearest_grade(maker->theme, settings, grade), NO_MATCH,
                             NO_MATCH};
    }
    const int weight = weight_of(maker, THEME_DEFEND);
    maker->defences_owed += WHOLE * weight / (weight + 2 * USUAL_WEIGHT);
    const bool defends = (int)wish_draw(maker, WHOLE) < maker->defences_owed;
    if (maker->keeps_grade) { /* any miss of the grade then counts for more */
        const bool can_defend = defends && nearest_grade(THEME_DEFEND, settings, grade) == grade;
        return (struct wish){can_defend ? THEME_DEFEND : draw_win(maker, settings, grade), grade, 1,
                             1};
    }
    const int least = grade > MIN_GRADE ? MIN_GRADE + 1 : MIN_GRADE; /* one move is too little */
    const int reach = grade < 4 ? 1 : 2; /* from there on, two grades share a length */
    const int stray = (int)wish_draw(maker, 2 * (uint64_t)reach + 1) - reach;
    const int strayed = within(grade + stray, least, MAX_GRADE);
    const enum theme theme = defends ? THEME_DEFEND : draw_win(maker, settings, strayed);
    return (struct wish){theme, nearest_grade(theme, settings, strayed), .task_miss = 5,
                         .theme_miss = 2};
}

int wish_miss(const struct wish *wish, enum theme theme, int grade)
{
    int miss = 2 * abs(grade - wish->grade);
    if ((theme == THEME_DEFEND) != (wish->theme == THEME_DEFEND)) {
        miss += wish->task_miss;
    } else if (theme != wish->theme && wish->theme != THEME_ANY) {
        miss += wish->theme_miss;
    }
    return within(miss, 0, NO_MATCH);
}

void wish_settle(struct puzzle_maker *maker, enum theme theme)
{
    if (maker->theme == THEME_ANY) {
        const int owed = maker->defences_owed - (theme == THEME_DEFEND ? WHOLE : 0);
        maker->defences_owed = within(owed, -WHOLE, WHOLE);
    }
}
