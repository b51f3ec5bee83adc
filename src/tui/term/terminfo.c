/* Picks the terminal's entry, and reads its keys. */
#include "terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static bool load(const char *name)
{
    int failure = 0; /* given a place for this, ncurses neither prints nor exits */
    return setupterm(name, STDOUT_FILENO, &failure) == OK;
}

static bool begins_with(const char *string, const char *start)
{
    return string != NULL && strncmp(string, start, strlen(start)) == 0;
}

const char *terminfo_choose(struct text *why_not)
{
    static const char stand_in[] = "xterm-256color";
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0') {
        *why_not = text_format("TERM is not set");
        return NULL;
    }
    if (!load(name)) {
        if (!begins_with(name, "xterm-") || !load(stand_in)) {
            *why_not = text_format("terminfo has no usable entry for TERM %s", text_quote(name).at);
            return NULL;
        }
        name = stand_in;
    }
    const bool addresses_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    if (!addresses_cursor) {
        *why_not = text_format("TERM %s cannot address the cursor", text_quote(name).at);
        return NULL;
    }
    return name;
}

static bool is_control_sequence(const char *string)
{
    return begins_with(string, "\033[") || begins_with(string, "\233");
}

/*
 * A key of no use must not come apart into keys that have one, as wy50's F1 would: ^A @ Enter. The
 * decoder needs no help with single bytes or with ANSI's forms, which include the keypad's digits.
 */
static void teach_keys_to_ignore(struct decoder *decoder)
{
    for (size_t i = 0; strnames[i] != NULL; i++) {
        /* By number, as term.h's macros do: looking each up by name would slow the start. */
        const char *string = strnames[i][0] == 'k' ? CUR Strings[i] : NULL;
        if (string != NULL && strlen(string) > 1 && !is_control_sequence(string) &&
            !begins_with(string, "\033O") && !begins_with(string, "\217")) {
            key_strings_add(&decoder->own_keys, string, INPUT_NONE);
        }
    }
}

void terminfo_teach_keys(struct decoder *decoder)
{
    const struct {
        const char *string;
        enum key key;
    } keys[] = {
        {key_up, INPUT_UP},       {key_down, INPUT_DOWN},     {key_right, INPUT_RIGHT},
        {key_left, INPUT_LEFT},   {key_sright, INPUT_RIGHT},  {key_sleft, INPUT_LEFT},
        {key_enter, INPUT_ENTER}, {key_ppage, INPUT_PAGE_UP}, {key_npage, INPUT_PAGE_DOWN},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].string != NULL) {
            key_strings_add(&decoder->own_keys, keys[i].string, keys[i].key);
        }
    }
    teach_keys_to_ignore(decoder);
    decoder->has_8_bit_controls = begins_with(key_up, "\233") || begins_with(key_up, "\217");
}

bool terminfo_is_ansi(void)
{
    return is_control_sequence(cursor_address);
}

/* DEC's form of the request, ESC =, is never needed for that, and costs the keypad its digits. */
bool terminfo_wants_keypad_mode(void)
{
    return keypad_xmit != NULL && strstr(keypad_xmit, "\033=") == NULL;
}

bool terminfo_is_arrow(int byte)
{
    const char *const arrows[] = {key_up, key_down, key_right, key_left};
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        if (arrows[i] != NULL && (unsigned char)arrows[i][0] == byte) {
            return true;
        }
    }
    return false;
}
