/* Takes each line apart word by word, as release 1.2 did. docs/formats.md has the formats. */
#include "old_lines.h"

#include "decode.h"
#include "notation.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, LAST_STEP = 4, KEY_DIGITS = 16, MAX_MEMO_LENGTH = 399 };

/* Each of these takes its words off the front of a line, and is false if they are not there. */

static struct text next_word(const char **words)
{
    const size_t length = strcspn(*words, " ");
    const struct text word = text_format("%.*s", (int)length, *words);
    *words += length + ((*words)[length] == ' ');
    return word;
}

static bool take(const char **words, const char *expected)
{
    const char *rest = *words;
    const bool found = text_equals(next_word(&rest).at, expected);
    *words = found ? rest : *words;
    return found;
}

static bool take_number(const char **words, int max, int *number)
{
    return text_to_int(next_word(words).at, 0, max, number);
}

static bool take_key(const char **words, uint64_t *key)
{
    const struct text word = next_word(words);
    *key = strtoull(word.at, NULL, 16);
    return strlen(word.at) == KEY_DIGITS && strspn(word.at, "0123456789abcdefABCDEF") == KEY_DIGITS;
}

static bool take_game(const char **words, struct settings *settings)
{
    struct text error;
    *settings = settings_default();
    return settings_read_rules(next_word(words).at, settings, &error) &&
           settings_read_size(next_word(words).at, settings, &error) &&
           settings_read_win_length(next_word(words).at, &settings->board, &error) &&
           settings_check(settings, &error);
}

static bool take_counts(const char **words, const char *label, int counts[TTT_TIE + 1])
{
    return take(words, label) && take_number(words, MAX_SCORE, &counts[TTT_ONE_WINS]) &&
           take_number(words, MAX_SCORE, &counts[TTT_TWO_WINS]) &&
           take_number(words, MAX_SCORE, &counts[TTT_TIE]);
}

static bool take_position(const char **words, struct match *match)
{
    struct settings settings;
    int first = 0;
    if (!take_game(words, &settings) || !take(words, "first") || !take_number(words, 2, &first) ||
        first == 0 || !take(words, "moves")) {
        return false;
    }
    settings_seat(&settings, SEATING_TWO_PLAYERS);
    settings.first = first == 1 ? TTT_SIDE_ONE : TTT_SIDE_TWO;
    bool is_legal = match_start(match, &settings) == TTT_OK;
    while (is_legal && !take(words, "step")) {
        is_legal = match_play(match, notation_read(settings.board, next_word(words).at)) == TTT_OK;
    }
    return is_legal && match_result(match) == TTT_PLAYING;
}

static bool read_totals(const char *words, struct old_line *line)
{
    struct text error;
    if (!take_game(&words, &line->settings) ||
        !settings_read_level(next_word(&words).at, &line->settings.level, &error) ||
        !take_counts(&words, "unaided", line->unaided) ||
        !take_counts(&words, "aided", line->aided) || !take(&words, "run")) {
        return false;
    }
    const bool is_losing = words[0] == '-';
    const bool is_sound = text_to_int(words + is_losing, 0, MAX_SCORE, &line->run);
    line->run *= is_losing ? -1 : 1;
    return is_sound;
}

static bool read_record(const char *words, struct old_line *line)
{
    if (take(&words, "games")) {
        line->kind = OLD_TOTALS;
        return read_totals(words, line);
    }
    line->kind = OLD_GRADE;
    return take(&words, "grade") && take_game(&words, &line->settings) &&
           take_number(&words, MAX_SCORE, &line->tenths) && text_equals(words, "tenths");
}

static bool read_mistake(const char *words, struct old_line *line)
{
    if (take(&words, "seen")) {
        line->kind = OLD_SEEN;
        return take_key(&words, &line->key) && *words == '\0';
    }
    uint64_t due = 0;
    const bool is_sound = take(&words, "mistake") && take_position(&words, &line->position) &&
                          take_number(&words, LAST_STEP, &line->step) && take(&words, "shown") &&
                          take_number(&words, MAX_SCORE, &line->showings) && take(&words, "due") &&
                          text_scan_number(&words, INT64_MAX, &due) && *words == '\0';
    line->kind = OLD_MISTAKE;
    line->due = (time_t)due;
    return is_sound;
}

static bool read_invitation(const char *words, struct old_line *line)
{
    bool is_sound = take_key(&words, &line->key) && *words != '\0';
    for (size_t i = 0; is_sound && words[i] != '\0'; i++) {
        is_sound = i < MAX_MEMO_LENGTH && words[i] >= ' ' && words[i] <= '~';
    }
    line->kind = OLD_INVITATION;
    line->memo = words;
    return is_sound;
}

/* Its five lines make one. */
static bool read_menu(const char *text, struct old_line *line)
{
    struct {
        char rules[16], board[16], win[16], level[16], alternate[16];
    } words;
    if (sscanf(text, "rules: %15s board: %15s win: %15s level: %15s alternate: %15s", words.rules,
               words.board, words.win, words.level, words.alternate) != 5) {
        return false;
    }
    struct settings *settings = &line->settings;
    struct text error;
    *line = (struct old_line){.kind = OLD_MENU, .settings = settings_default()};
    line->level_is_picked = !text_equals(words.level, "usual");
    settings->alternate = text_equals(words.alternate, "yes");
    return settings_read_rules(words.rules, settings, &error) &&
           settings_read_size(words.board, settings, &error) &&
           settings_read_win_length(words.win, &settings->board, &error) &&
           settings_check(settings, &error) &&
           (!line->level_is_picked || settings_read_level(words.level, &settings->level, &error));
}

/* 0 unless the line is a header. Joined files have several. */
static int version_in(const char *words, const char *name)
{
    int version = 0;
    return take(&words, "tictactoe") && take(&words, name) && take_number(&words, INT_MAX, &version)
               ? version
               : 0;
}

/* Leaves a run of tidy strings, some empty, up to the end. False if the version is newer. */
static bool cut_into_lines(char *text, size_t length, const char *name)
{
    bool is_known = true;
    for (size_t at = 0, end = 0; at < length; at = end + 1) {
        end = at + strcspn(text + at, "\r\n");
        text[end] = '\0';
        text_tidy(text + at);
        const int version = version_in(text + at, name);
        const size_t kept = version == 0 && text[at] != '#' ? strlen(text + at) : 0;
        memset(text + at + kept, 0, end - at - kept);
        is_known &= version <= VERSION;
    }
    return is_known;
}

static const struct {
    const char *name;
    bool (*read)(const char *words, struct old_line *line);
} FORMATS[] = {[OLD_RECORD_FILE] = {"record", read_record},
               [OLD_MISTAKES_FILE] = {"mistakes", read_mistake},
               [OLD_FRIENDS_FILE] = {"friends", read_invitation},
               [OLD_MENU_FILE] = {"menu", read_menu}};

bool old_lines_format(const char *file_name, enum old_format *format)
{
    for (*format = OLD_RECORD_FILE; *format <= OLD_MENU_FILE; (*format)++) {
        if (strcmp(file_name, text_format("%s.txt", FORMATS[*format].name).at) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_line(enum old_format format, const char *words, old_line_taker *taker,
                      void *context)
{
    struct old_line line = {0};
    const bool is_sound = FORMATS[format].read(words, &line);
    if (is_sound && taker != NULL) {
        taker(&line, context);
    }
    match_release(&line.position);
    return is_sound;
}

/* False if there are lines, and none is understood. No message quotes an invitation. */
static bool read_lines(enum old_format format, const char *text, size_t length,
                       old_line_taker *taker, void *context, struct text *trouble)
{
    bool has_sound_line = false;
    *trouble = (struct text){""};
    for (const char *words = text; words < text + length; words += strlen(words) + 1) {
        if (*words == '\0') {
            continue;
        }
        if (read_line(format, words, taker, context)) {
            has_sound_line = true;
        } else if (format == OLD_FRIENDS_FILE) {
            *trouble = text_format("a line is not understood");
        } else {
            *trouble = text_format("a line is not understood: %s", text_quote(words).at);
        }
    }
    return has_sound_line || trouble->at[0] == '\0';
}

bool old_lines_read(enum old_format format, const char *bytes, size_t length, old_line_taker *taker,
                    void *context, struct text *trouble)
{
    char *text = decode_text(bytes, &length, trouble);
    if (text == NULL) {
        return false;
    }
    bool is_usable = true;
    if (format == OLD_MENU_FILE) {
        is_usable = read_line(format, text, taker, context);
        *trouble = text_format("%s", is_usable ? "" : "it is not understood");
    } else if (!cut_into_lines(text, length, FORMATS[format].name)) {
        is_usable = false;
        *trouble = text_format("its version is newer than this program");
    } else {
        is_usable = read_lines(format, text, length, taker, context, trouble);
    }
    free(text);
    return is_usable;
}
