/*
 * Spaces the repeats as Leitner's boxes do. A changed line goes to the end of the file, so those at
 * the top have lain untouched longest. docs/formats.md has the format.
 */
#include "mistakes.h"

#include "ledger.h"
#include "notation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char NAME[] = "mistakes";

/* The wait on reaching each step. A mistake is on step 0 until it is first failed. */
static const int GAP_DAYS[] = {0, 1, 3, 7, 21};

enum { LAST_STEP = COUNT_OF(GAP_DAYS) - 1, DAY = 24 * 60 * 60, KEY_DIGITS = 16 };

struct entry {
    struct mistake mistake;
    int step;
    time_t due;
};

static bool take_schedule(const char **words, struct entry *entry)
{
    uint64_t due = 0;
    const bool is_sound = ledger_take(words, "step") &&
                          ledger_take_number(words, LAST_STEP, &entry->step) &&
                          ledger_take(words, "shown") &&
                          ledger_take_number(words, MAX_SCORE, &entry->mistake.showings) &&
                          ledger_take(words, "due") && text_scan_number(words, INT64_MAX, &due);
    entry->due = (time_t)due;
    return is_sound && **words == '\0';
}

static bool take_position(const char **words, struct match *match)
{
    struct settings settings;
    int first = 0;
    if (!ledger_take_game(words, &settings) || !ledger_take(words, "first") ||
        !ledger_take_number(words, 2, &first) || first == 0 || !ledger_take(words, "moves")) {
        return false;
    }
    settings_seat(&settings, SEATING_TWO_PLAYERS);
    settings.first = first == 1 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    bool is_legal = match_start(match, &settings) == TTT_OK;
    while (is_legal && strncmp(*words, "step", strlen("step")) != 0) {
        const int box = notation_read(settings.board, ledger_take_word(words).at);
        is_legal = match_play(match, box) == TTT_OK;
    }
    return is_legal && match_waiting(match) != WAITING_FOR_RESTART;
}

/* If it is true, the caller releases the match. */
static bool read_entry(const char *words, struct entry *entry)
{
    *entry = (struct entry){0};
    if (ledger_take(&words, "mistake") && take_position(&words, &entry->mistake.match) &&
        take_schedule(&words, entry)) {
        entry->mistake.id = match_key(&entry->mistake.match);
        return true;
    }
    match_release(&entry->mistake.match);
    return false;
}

static void print_entry(FILE *out, const struct entry *entry)
{
    const struct match *match = &entry->mistake.match;
    fprintf(out, "mistake %s first %d moves", ledger_game(&match->settings).at,
            match->settings.first == TTT_SIDE_ONE ? 1 : 2);
    for (int turn = 0; turn < match_turns(match); turn++) {
        fprintf(out, " %s", notation_name(match->settings.board, match_move_at(match, turn)).at);
    }
    fprintf(out, " step %d shown %d due %jd\n", entry->step, entry->mistake.showings,
            (intmax_t)entry->due);
}

/* These two give the key that a line of their kind holds, and are false for any other line. */
typedef bool key_reader(const char *words, uint64_t *key);

static bool read_seen(const char *words, uint64_t *key)
{
    if (!ledger_take(&words, "seen") || strlen(words) != KEY_DIGITS ||
        strspn(words, "0123456789abcdef") != KEY_DIGITS) {
        return false;
    }
    *key = strtoull(words, NULL, 16);
    return true;
}

static bool read_id(const char *words, uint64_t *key)
{
    struct entry entry;
    const bool is_sound = read_entry(words, &entry);
    *key = entry.mistake.id;
    match_release(&entry.mistake.match);
    return is_sound;
}

static bool holds(const struct ledger *ledger, key_reader *read_key, uint64_t wanted)
{
    for (size_t i = 0; i < ledger->count; i++) {
        uint64_t key = 0;
        if (read_key(ledger->lines[i].words, &key) && key == wanted) {
            return true;
        }
    }
    return false;
}

static void keep_latest(struct ledger *ledger, key_reader *read_key, size_t room)
{
    size_t count = 0;
    for (size_t i = ledger->count; i-- > 0;) {
        uint64_t key = 0;
        if (read_key(ledger->lines[i].words, &key) && ++count > room) {
            ledger->lines[i].is_removed = true;
        }
    }
}

bool mistakes_has_seen(const struct match *game)
{
    struct text unused;
    struct ledger ledger = ledger_read(NAME, &unused);
    const bool has_seen = holds(&ledger, read_seen, match_key(game));
    ledger_release(&ledger);
    return has_seen;
}

struct addition {
    const struct match *game;
    const int *turns;
    size_t count;
    time_t now;
};

static bool lists_turn(const struct addition *addition, int turn)
{
    for (size_t i = 0; i < addition->count; i++) {
        if (addition->turns[i] == turn) {
            return true;
        }
    }
    return false;
}

static void add_game(struct ledger *ledger, FILE *added, void *context)
{
    const struct addition *addition = context;
    struct entry entry = {.due = addition->now};
    struct match *position = &entry.mistake.match;
    if (match_copy(addition->game, position) != TTT_OK) {
        return;
    }
    size_t room = MAX_MISTAKES;
    for (int turn = 0; turn <= match_turns(addition->game) && room > 0; turn++) {
        match_seek(position, turn);
        if (lists_turn(addition, turn) && match_waiting(position) != WAITING_FOR_RESTART &&
            !holds(ledger, read_id, match_key(position))) {
            print_entry(added, &entry);
            room--;
        }
    }
    match_release(position);
    keep_latest(ledger, read_id, room);
    if (!holds(ledger, read_seen, match_key(addition->game))) {
        fprintf(added, "seen %0*" PRIx64 "\n", KEY_DIGITS, match_key(addition->game));
        keep_latest(ledger, read_seen, MAX_SEEN_GAMES - 1);
    }
}

void mistakes_add(const struct match *game, const int turns[], size_t count, time_t now,
                  struct text *notice)
{
    ledger_update(NAME, add_game, &(struct addition){game, turns, count, now}, notice);
}

/* A date beyond the longest gap came from a wrong clock, and must not hide the mistake for years.
 */
static bool is_due(const struct entry *entry, time_t now)
{
    return entry->due <= now || entry->due > now + (time_t)(GAP_DAYS[LAST_STEP] + 1) * DAY;
}

bool mistakes_next(const struct settings *settings, time_t now, struct mistake *mistake,
                   struct text *notice)
{
    struct ledger ledger = ledger_read(NAME, notice);
    struct entry best = {0};
    for (size_t i = 0; i < ledger.count; i++) {
        struct entry entry;
        uint64_t key = 0;
        if (!read_entry(ledger.lines[i].words, &entry)) {
            if (!read_seen(ledger.lines[i].words, &key)) {
                ledger_report(NAME, &ledger.lines[i], notice);
            }
        } else if (is_same_game(&entry.mistake.match.settings, settings) && is_due(&entry, now) &&
                   (best.mistake.match.game == NULL || entry.due < best.due)) {
            match_release(&best.mistake.match);
            best = entry;
        } else {
            match_release(&entry.mistake.match);
        }
    }
    ledger_release(&ledger);
    if (best.mistake.match.game != NULL) {
        *mistake = best.mistake;
    }
    return best.mistake.match.game != NULL;
}

struct note {
    uint64_t id;
    enum attempt attempt;
    time_t now;
};

/* False if it is not to come back. */
static bool reschedule(struct entry *entry, const struct note *note)
{
    int days = 1;
    switch (note->attempt) {
    case ATTEMPT_CLEAN:
        if (entry->step == 0 || entry->step == LAST_STEP) {
            return false;
        }
        days = GAP_DAYS[++entry->step];
        break;
    case ATTEMPT_FAILED:
        entry->step = 1;
        break;
    case ATTEMPT_SKIPPED:
        break;
    case ATTEMPT_UNFIT:
        return false;
    }
    entry->due = note->now + (time_t)days * DAY;
    entry->mistake.showings += entry->mistake.showings < MAX_SCORE;
    return true;
}

static void note_attempt(struct ledger *ledger, FILE *added, void *context)
{
    const struct note *note = context;
    bool is_noted = false;
    for (size_t i = ledger->count; i-- > 0;) {
        struct entry entry;
        if (read_entry(ledger->lines[i].words, &entry) && entry.mistake.id == note->id) {
            ledger->lines[i].is_removed = true;
            if (!is_noted && reschedule(&entry, note)) {
                print_entry(added, &entry);
            }
            is_noted = true;
        }
        match_release(&entry.mistake.match);
    }
}

void mistakes_note(uint64_t id, enum attempt attempt, time_t now, struct text *notice)
{
    ledger_update(NAME, note_attempt, &(struct note){id, attempt, now}, notice);
}
