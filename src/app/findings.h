/* What the coach has found out. Front ends see it only through the scene. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "app.h"
#include "coach.h"

/* What the coach has found out about one position. */
struct findings {
    uint64_t key; /* of that position, from match_key */
    bool has_hint;
    struct hint hint;
    bool has_outcomes; /* until then they are in part */
    struct survey outcomes;
    bool has_win;
    int win_starts_with; /* the box that the coach had named, or TTT_NO_BOX */
    struct ttt_line win; /* empty if none is proven */
};

/* The same about a whole game. */
struct game_findings {
    uint64_t key;
    bool has_turning_point;
    struct text turning_point;
    bool has_review; /* until then the history is in part */
    struct survey history;
    bool has_harvest;
    size_t mistakes; /* that it gave to practice */
    int deepenings;
    struct survey deeper; /* takes the place of the history once that disturbs nobody */
};

/* The whole game of which the position shown is a part. */
const struct match *app_whole(const struct app *app);

/* About that game and the position shown, and never about any other. */
const struct findings *app_findings(const struct app *app);
const struct game_findings *app_game_findings(const struct app *app);

/* What the player has asked for and the coach has found, or NULL. A win may be empty. */
const struct hint *app_hint(const struct app *app);
const struct survey *app_outcomes(const struct app *app);
const struct ttt_line *app_win(const struct app *app);

/* Whether the hint or the reviewed move speaks of a proven win, which DO_WIN would show. */
bool app_knows_win(const struct app *app);

/* The coach's word on a finished game: empty if it has none, or none yet. */
struct text app_closing_line(const struct app *app);

/* After a finished game: the level to try next, or how to practise what went wrong; or "". */
struct text app_advice(const struct app *app);

#endif
