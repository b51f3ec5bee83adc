/* Turns a survey of the boxes into labels and a legend that fit. */
#ifndef CHART_H
#define CHART_H

#include "coach.h"

/* As many as have a digit for their rank. */
enum { MAX_RANKED = 9 };

/* How a box compares with the best one. */
enum emphasis { EMPHASIS_LOST, EMPHASIS_POOR, EMPHASIS_FAIR, EMPHASIS_GOOD, EMPHASIS_BEST };

struct chart {
    const struct match *match;
    const struct survey *survey;
    int playable;
    int proven[OUTCOME_WIN + 1]; /* how many boxes lead to each outcome */
    int estimated;
    int ranked[BOARD_MAX_BOXES]; /* the boxes with an estimate, the best first */
    int best_chances;
    int best_count;
};

struct chart chart_make(const struct match *match, const struct survey *outcomes);

/* For a playable box, in at most `width` columns. Empty if the box is to stay plain. */
struct text chart_label(const struct chart *chart, int box, int width);
enum emphasis chart_emphasis(const struct chart *chart, int box);

/* Lists up to so many boxes that are worth naming, the best first, and gives their number. */
int chart_best(const struct chart *chart, int boxes[], int most);

/* "X can force a win." or the like, if the position's value is proven; otherwise empty. */
struct text chart_verdict(const struct chart *chart);

/* Explains the labels of that width. It lists ranked boxes as far as a row of `columns` allows. */
struct text chart_legend(const struct chart *chart, int width, int columns);

#endif
