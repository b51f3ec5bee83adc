/* Keeps a line for each game and level, and one for each grade. docs/formats.md has the format. */
#include "stats.h"

#include "ledger.h"

#include <stdlib.h>

static const char NAME[] = "record";

enum { RUN_FOR_ADVICE = 3 };

static bool take_counts(const char **words, const char *label, int counts[TTT_TIE + 1])
{
    return ledger_take(words, label) &&
           ledger_take_number(words, MAX_SCORE, &counts[TTT_ONE_WINS]) &&
           ledger_take_number(words, MAX_SCORE, &counts[TTT_TWO_WINS]) &&
           ledger_take_number(words, MAX_SCORE, &counts[TTT_TIE]);
}

static bool read_row(const char *words, struct stats_row *row)
{
    struct text error;
    *row = (struct stats_row){0};
    if (!ledger_take(&words, "games") || !ledger_take_game(&words, &row->settings) ||
        !settings_read_level(ledger_take_word(&words).at, &row->settings.level, &error) ||
        !take_counts(&words, "unaided", row->unaided) ||
        !take_counts(&words, "aided", row->aided) || !ledger_take(&words, "run")) {
        return false;
    }
    const bool is_losing = words[0] == '-';
    const bool is_sound = text_to_int(words + is_losing, 0, MAX_SCORE, &row->run);
    row->run *= is_losing ? -1 : 1;
    return is_sound;
}

/* The unit comes last, so that a line cut short is not read as a lower grade. */
static bool read_grade(const char *words, struct stats_grade *grade)
{
    return ledger_take(&words, "grade") && ledger_take_game(&words, &grade->settings) &&
           ledger_take_number(&words, MAX_SCORE, &grade->tenths) && text_equals(words, "tenths");
}

static int capped(int count)
{
    return count < MAX_SCORE ? count : MAX_SCORE;
}

static void add_counts(struct stats_row *row, const struct stats_row *more)
{
    for (enum ttt_result result = TTT_ONE_WINS; result <= TTT_TIE; result++) {
        row->unaided[result] = capped(row->unaided[result] + more->unaided[result]);
        row->aided[result] = capped(row->aided[result] + more->aided[result]);
    }
}

static int compare_games(const struct settings *a, const struct settings *b)
{
    const int differences[] = {(int)a->rules - (int)b->rules, a->board.width - b->board.width,
                               a->board.height - b->board.height,
                               a->board.win_length - b->board.win_length,
                               (int)a->level - (int)b->level};
    size_t i = 0;
    while (i + 1 < COUNT_OF(differences) && differences[i] == 0) {
        i++;
    }
    return differences[i];
}

static int compare_rows(const void *a, const void *b)
{
    return compare_games(&((const struct stats_row *)a)->settings,
                         &((const struct stats_row *)b)->settings);
}

static int compare_grades(const void *a, const void *b)
{
    return compare_games(&((const struct stats_grade *)a)->settings,
                         &((const struct stats_grade *)b)->settings);
}

static void list_row(struct stats *stats, const struct stats_row *row)
{
    for (size_t i = 0; i < stats->count; i++) {
        if (compare_rows(&stats->rows[i], row) == 0) {
            add_counts(&stats->rows[i], row);
            return;
        }
    }
    if (stats->count < MAX_STATS_ROWS) {
        stats->rows[stats->count++] = *row;
    }
}

static void list_grade(struct stats *stats, const struct stats_grade *grade)
{
    for (size_t i = 0; i < stats->grade_count; i++) {
        if (compare_grades(&stats->grades[i], grade) == 0) {
            return;
        }
    }
    if (stats->grade_count < MAX_STATS_ROWS) {
        stats->grades[stats->grade_count++] = *grade;
    }
}

/* From the end, where the latest lines are. */
void stats_read(struct stats *stats, struct text *notice)
{
    struct ledger ledger = ledger_read(NAME, notice);
    stats->count = stats->grade_count = 0;
    for (size_t i = ledger.count; i-- > 0;) {
        struct stats_row row;
        struct stats_grade grade;
        if (read_row(ledger.lines[i].words, &row)) {
            list_row(stats, &row);
        } else if (read_grade(ledger.lines[i].words, &grade)) {
            list_grade(stats, &grade);
        } else {
            ledger_report(NAME, &ledger.lines[i], notice);
        }
    }
    ledger_release(&ledger);
    qsort(stats->rows, stats->count, sizeof stats->rows[0], compare_rows);
    qsort(stats->grades, stats->grade_count, sizeof stats->grades[0], compare_grades);
}

/* An aided game can end a run, but adds nothing to one. */
static int run_after(int run, enum ttt_result result, bool is_aided)
{
    const int sign = (result == TTT_ONE_WINS) - (result == TTT_TWO_WINS);
    const int so_far = run * sign > 0 ? abs(run) : 0;
    return sign * capped(so_far + !is_aided);
}

static void print_counts(FILE *out, const char *label, const int counts[TTT_TIE + 1])
{
    fprintf(out, " %s %d %d %d", label, counts[TTT_ONE_WINS], counts[TTT_TWO_WINS],
            counts[TTT_TIE]);
}

struct counting {
    const struct match *match;
    int run; /* after it */
};

static void count_game(struct ledger *ledger, FILE *added, void *context)
{
    struct counting *counting = context;
    const struct match *match = counting->match;
    const enum ttt_result result = match_result(match);
    struct stats_row total = {.settings = match->settings};
    (match->is_aided ? total.aided : total.unaided)[result] = 1;
    for (size_t i = 0; i < ledger->count; i++) {
        struct stats_row row;
        if (read_row(ledger->lines[i].words, &row) && compare_rows(&row, &total) == 0) {
            add_counts(&total, &row);
            total.run = row.run;
            ledger->lines[i].is_removed = true;
        }
    }
    counting->run = run_after(total.run, result, match->is_aided);
    fprintf(added, "games %s %s", ledger_game(&total.settings).at,
            settings_level_name(total.settings.level));
    print_counts(added, "unaided", total.unaided);
    print_counts(added, "aided", total.aided);
    fprintf(added, " run %d\n", counting->run);
}

static struct text advice_after(int run, enum ttt_level level)
{
    const int next = (int)level + (run > 0 ? 1 : -1);
    if (abs(run) != RUN_FOR_ADVICE || next < TTT_EASY || next > TTT_EXPERT) {
        return (struct text){""};
    }
    return text_format("Three %s in a row. Try %s next.", run > 0 ? "wins" : "losses",
                       settings_level_name((enum ttt_level)next));
}

static bool counts_in_stats(const struct match *match)
{
    return opponent_in(&match->settings) == SEAT_COMPUTER && !match->is_set_up;
}

struct text stats_add(const struct match *match, struct text *notice)
{
    struct counting counting = {match, 0};
    const bool is_counted = match_waiting(match) == WAITING_FOR_RESTART && counts_in_stats(match) &&
                            ledger_update(NAME, count_game, &counting, notice);
    return advice_after(is_counted && !match->is_aided ? counting.run : 0, match->settings.level);
}

int stats_grade(const struct settings *settings)
{
    struct text unused;
    struct ledger ledger = ledger_read(NAME, &unused);
    int tenths = 0;
    for (size_t i = 0; i < ledger.count; i++) {
        struct stats_grade grade;
        if (read_grade(ledger.lines[i].words, &grade) && is_same_game(&grade.settings, settings)) {
            tenths = grade.tenths;
        }
    }
    ledger_release(&ledger);
    return tenths;
}

static void replace_grade(struct ledger *ledger, FILE *added, void *context)
{
    const struct stats_grade *latest = context;
    for (size_t i = 0; i < ledger->count; i++) {
        struct stats_grade grade;
        ledger->lines[i].is_removed = read_grade(ledger->lines[i].words, &grade) &&
                                      is_same_game(&grade.settings, &latest->settings);
    }
    fprintf(added, "grade %s %d tenths\n", ledger_game(&latest->settings).at, latest->tenths);
}

void stats_set_grade(const struct settings *settings, int tenths, struct text *notice)
{
    ledger_update(NAME, replace_grade, &(struct stats_grade){*settings, tenths}, notice);
}
