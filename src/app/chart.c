/* Labels a proof with a word or a letter, and an estimate with a figure or a rank. */
#include "chart.h"

#include "bounds.h"
#include "notation.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIGURE_WIDTH = 2,
    MAX_LOSS_LABELS = 16, /* more would be a wall that hides the other boxes */
    GOOD_WITHIN = 4,      /* points of the best box's chances */
    FAIR_WITHIN = 12,
    MIN_LISTED = 3
};

static enum ttt_side mover_in(const struct chart *chart)
{
    return ttt_game_player(chart->match->game)->currentPlayer;
}

static int chances_of(const struct chart *chart, int box)
{
    return survey_chances(chart->survey, box, mover_in(chart));
}

static void rank(struct chart *chart, int box)
{
    int place = chart->estimated++;
    while (place > 0 && chances_of(chart, chart->ranked[place - 1]) < chances_of(chart, box)) {
        chart->ranked[place] = chart->ranked[place - 1];
        place--;
    }
    chart->ranked[place] = box;
}

struct chart chart_make(const struct match *match, const struct survey *outcomes)
{
    struct chart chart = {.match = match, .survey = outcomes};
    for (int box = 0; box < ttt_game_box_count(match->game); box++) {
        if (ttt_game_check_move(match->game, box) != TTT_OK) {
            continue;
        }
        const int chances = chances_of(&chart, box);
        chart.playable++;
        if (outcomes->at[box].proven) {
            chart.proven[outcome_of(outcomes->at[box].result, mover_in(&chart))]++;
        } else if (chances != NO_CHANCES) {
            rank(&chart, box);
        }
        if (chances > chart.best_chances) {
            chart.best_chances = chances;
            chart.best_count = 0;
        }
        chart.best_count += chances == chart.best_chances;
    }
    return chart;
}

/* Where the length of the game is known, even lost boxes differ. */
static bool all_lose_alike(const struct chart *chart)
{
    return chart->proven[OUTCOME_LOSS] == chart->playable &&
           !board_is_always_solved(chart->match->settings.board);
}

static bool has_many_losses(const struct chart *chart)
{
    return chart->proven[OUTCOME_LOSS] > MAX_LOSS_LABELS;
}

static int unrated_in(const struct chart *chart)
{
    return chart->playable - chart->estimated - chart->proven[OUTCOME_LOSS] -
           chart->proven[OUTCOME_TIE] - chart->proven[OUTCOME_WIN];
}

/* Among many losses, the last few boxes are worth pointing out even without a rating. */
static bool points_out_unrated(const struct chart *chart)
{
    return has_many_losses(chart) && unrated_in(chart) > 0 &&
           chart->playable - chart->proven[OUTCOME_LOSS] <= MAX_RANKED;
}

static bool touches_a_mark(const struct chart *chart, int box)
{
    const struct BoardBox *boxes = ttt_game_boxes(chart->match->game);
    const int box_width = 2; /* in the units of a centre */
    for (int other = 0; other < ttt_game_box_count(chart->match->game); other++) {
        if (boxes[other].value != TTT_FREE &&
            abs(boxes[other].center.x - boxes[box].center.x) <= box_width &&
            abs(boxes[other].center.y - boxes[box].center.y) <= box_width) {
            return true;
        }
    }
    return false;
}

/* On an open board, nobody needs telling that a box far from the play loses. */
static bool tells_of_loss(const struct chart *chart, int box)
{
    return !has_many_losses(chart) &&
           (chart->playable <= MAX_LOSS_LABELS || touches_a_mark(chart, box) ||
            ttt_game_block_size(chart->match->game) > 0);
}

static bool is_proven_loss(const struct chart *chart, int box)
{
    return ttt_game_check_move(chart->match->game, box) == TTT_OK &&
           chart->survey->at[box].proven && chances_of(chart, box) == 0;
}

static bool labels_a_loss(const struct chart *chart)
{
    for (int box = 0; box < ttt_game_box_count(chart->match->game); box++) {
        if (is_proven_loss(chart, box) && tells_of_loss(chart, box)) {
            return true;
        }
    }
    return false;
}

static struct text estimate_label(const struct chart *chart, int box, int width)
{
    if (width >= FIGURE_WIDTH) {
        return text_format("%d%s", chances_of(chart, box), width > FIGURE_WIDTH ? "%" : "");
    }
    for (int place = 0; place < min(chart->estimated, MAX_RANKED); place++) {
        if (chart->ranked[place] == box) {
            return text_format("%d", place + 1);
        }
    }
    return (struct text){""};
}

struct text chart_label(const struct chart *chart, int box, int width)
{
    const int chances = chances_of(chart, box);
    if (chances == NO_CHANCES || all_lose_alike(chart)) {
        return text_format("%s", points_out_unrated(chart) ? "?" : "");
    }
    if (!chart->survey->at[box].proven) {
        return estimate_label(chart, box, width);
    }
    return chances == 0 && !tells_of_loss(chart, box)
               ? (struct text){""}
               : coach_outcome(chart->match, &chart->survey->at[box], width);
}

/* No box is tinted if the best ones are most of the board and do not win. */
enum emphasis chart_emphasis(const struct chart *chart, int box)
{
    const int chances = chances_of(chart, box);
    if (chances == NO_CHANCES) {
        return chart->best_chances == 0 ? EMPHASIS_BEST : EMPHASIS_POOR;
    }
    if (chances == 0) {
        return EMPHASIS_LOST;
    }
    const bool stands_out = chart->proven[OUTCOME_WIN] > 0 || chart->best_count == 1 ||
                            2 * chart->best_count <= chart->playable;
    const int behind = chart->best_chances - chances;
    if (behind == 0) {
        return stands_out ? EMPHASIS_BEST : EMPHASIS_POOR;
    }
    if (!stands_out || behind > FAIR_WITHIN) {
        return EMPHASIS_POOR;
    }
    return behind > GOOD_WITHIN ? EMPHASIS_FAIR : EMPHASIS_GOOD;
}

int chart_best(const struct chart *chart, int boxes[], int most)
{
    int count = survey_best(chart->survey, chart->match->game, boxes, most);
    while (count > 0 && is_proven_loss(chart, boxes[count - 1]) &&
           !tells_of_loss(chart, boxes[count - 1])) {
        count--;
    }
    return count;
}

struct text chart_verdict(const struct chart *chart)
{
    const enum ttt_side mover = mover_in(chart);
    const bool wins = chart->proven[OUTCOME_WIN] > 0;
    if (wins || chart->proven[OUTCOME_LOSS] == chart->playable) {
        return text_format("%c can force a win.",
                           match_mark(chart->match, wins ? mover : rival_of(mover)));
    }
    const bool ties = chart->proven[OUTCOME_TIE] + chart->proven[OUTCOME_LOSS] == chart->playable;
    return text_format("%s", ties ? "Best play ties." : "");
}

/* Names only the signs that are on the board. */
static struct text key_to_proofs(const struct chart *chart, int width)
{
    static const char *const verbs[] = {"loses", "ties", "wins"};
    struct text signs = {""};
    bool has_words = false;
    for (int outcome = OUTCOME_WIN; outcome >= OUTCOME_LOSS; outcome--) {
        const bool is_shown =
            outcome == OUTCOME_LOSS ? labels_a_loss(chart) : chart->proven[outcome] > 0;
        if (is_shown && width >= OUTCOME_WORD_WIDTH) {
            has_words = true;
        } else if (is_shown) {
            signs = text_format("%s%s %c %s", signs.at, signs.at[0] != '\0' ? "," : "",
                                "LTW"[outcome], verbs[outcome]);
        }
    }
    if (signs.at[0] == '\0') {
        return text_format("%s", has_words ? " Words are proven." : "");
    }
    return text_format(" Proven:%s.", signs.at);
}

/* Many losses have no labels, so a sentence speaks for them. */
static struct text key_to_losses(const struct chart *chart, int width)
{
    const bool labels_the_rest = (unrated_in(chart) == 0 || points_out_unrated(chart)) &&
                                 (width >= FIGURE_WIDTH || chart->estimated <= MAX_RANKED);
    if (!has_many_losses(chart)) {
        return (struct text){""};
    }
    return labels_the_rest ? text_format(" All other boxes lose.")
                           : text_format(" %d boxes lose.", chart->proven[OUTCOME_LOSS]);
}

static struct text key_to_estimates(const struct chart *chart, int width, int columns)
{
    if (width >= FIGURE_WIDTH) {
        return text_format("Figures: %c's chances in %%, estimated.",
                           match_mark(chart->match, mover_in(chart)));
    }
    struct text list = {"Estimates:"};
    for (int place = 0; place < min(chart->estimated, MAX_RANKED); place++) {
        const int box = chart->ranked[place];
        const struct text longer = text_format(
            "%s%s %d %s %d%%", list.at, place > 0 ? "," : "", place + 1,
            notation_name(chart->match->settings.board, box).at, chances_of(chart, box));
        if (place >= MIN_LISTED && (int)strlen(longer.at) >= columns) {
            break;
        }
        list = longer;
    }
    return text_format("%s.", list.at);
}

struct text chart_legend(const struct chart *chart, int width, int columns)
{
    if (board_is_always_solved(chart->match->settings.board)) {
        return text_format(width >= OUTCOME_SENTENCE_WIDTH
                               ? "What each box leads to, if both sides then play their best."
                               : "Win, Tie or Loss with best play, in so many moves.");
    }
    if (all_lose_alike(chart)) {
        return text_format("Proven: every box loses for %c against best play.",
                           match_mark(chart->match, mover_in(chart)));
    }
    const struct text rest = text_format("%s%s%s", key_to_proofs(chart, width).at,
                                         points_out_unrated(chart) ? " A ? may hold." : "",
                                         key_to_losses(chart, width).at);
    if (chart->estimated == 0) {
        return text_format("%s", rest.at[0] != '\0' ? rest.at + 1 : "No box has a rating.");
    }
    return text_format("%s%s", key_to_estimates(chart, width, columns - (int)strlen(rest.at)).at,
                       rest.at);
}
