/* A state machine that reads escape sequences a byte at a time. */
#include "input.h"

#include "text.h"

#include <string.h>

enum {
    BELL = 7,
    OLD_MOUSE_OFFSET = 32,
    MOTION_BUTTON = 35,
    WHEEL_BUTTON = 64, /* turned up; the next one is down */
    MODIFIER_BITS = 4 | 8 | 16,
    UTF8_CONTINUATION = 0x80,
    UTF8_LEAD = 0xC0,
    SS3_8_BIT = 0x8F,
    CSI_8_BIT = 0x9B,
    TERMINFO_ZERO = 0x80 /* terminfo keeps C strings, and so writes a zero byte as this */
};

enum key_match { MATCH_NONE, MATCH_PARTIAL, MATCH_WHOLE };

static struct input key_of(int key)
{
    return (struct input){.key = (enum key)key};
}

static struct input enter_state(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->bytes[0] = '\0';
    return key_of(INPUT_NONE);
}

static struct input finish(struct decoder *decoder, struct input input)
{
    enter_state(decoder, BETWEEN_KEYS);
    /* No ESC comes with a report of motion, so that one was typed while the mouse moved. */
    return decoder->with_alt ? key_of(input.key == INPUT_MOTION ? INPUT_ESCAPE : INPUT_NONE)
                             : input;
}

static struct input between_keys(struct decoder *decoder, int byte)
{
    decoder->with_alt = false;
    enter_state(decoder, byte == INPUT_ESCAPE ? AFTER_ESCAPE : BETWEEN_KEYS);
    if (byte == INPUT_ESCAPE || (byte >= UTF8_CONTINUATION && byte < UTF8_LEAD)) {
        return key_of(INPUT_NONE);
    }
    if (byte == '\n') {
        return key_of(decoder->after_return ? INPUT_NONE : INPUT_ENTER);
    }
    return key_of(byte >= UTF8_LEAD || byte == '\0' ? INPUT_OTHER : byte);
}

static struct input after_escape(struct decoder *decoder, int byte)
{
    decoder->introducer = byte;
    if (byte == INPUT_ESCAPE) {
        decoder->with_alt = true;
        return key_of(INPUT_NONE);
    }
    if (byte == '[' || byte == 'O') {
        return enter_state(decoder, IN_SEQUENCE);
    }
    return enter_state(decoder,
                       byte == ']' || byte == 'P' || byte == '_' ? IN_STRING : BETWEEN_KEYS);
}

/* Only motion, the wheel and a press of the left button count. The terminal counts from 1. */
static struct input click(int button, int x, int y)
{
    button &= ~MODIFIER_BITS;
    if (button == WHEEL_BUTTON || button == WHEEL_BUTTON + 1) {
        return key_of(button == WHEEL_BUTTON ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN);
    }
    if (button != 0 && button != MOTION_BUTTON) {
        return key_of(INPUT_NONE);
    }
    return (struct input){.key = button == 0 ? INPUT_CLICK : INPUT_MOTION, .at = {x - 1, y - 1}};
}

/* "button;x;y" */
static struct input read_mouse_report(const char *cursor)
{
    uint64_t numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!text_scan_number(&cursor, INT16_MAX, &numbers[i]) ||
            *cursor++ != (i + 1 < COUNT_OF(numbers) ? ';' : '\0')) {
            return key_of(INPUT_NONE);
        }
    }
    return click((int)numbers[0], (int)numbers[1], (int)numbers[2]);
}

/* ESC [ 1 ~ to ESC [ 8 ~ are Home, Delete and their neighbours. */
static int editing_key(char digit)
{
    switch (digit) {
    case '3':
        return INPUT_DELETE;
    case '5':
        return INPUT_PAGE_UP;
    case '6':
        return INPUT_PAGE_DOWN;
    default:
        return digit >= '1' && digit <= '8' ? INPUT_OTHER : INPUT_NONE;
    }
}

static struct input read_sequence(const struct decoder *decoder, int final)
{
    const char *parameters = decoder->bytes;
    const bool is_shifted = strcmp(parameters, "1;2") == 0 || strcmp(parameters, "2") == 0;
    if (final >= 'A' && final <= 'D' && (decoder->length == 0 || is_shifted)) {
        return key_of(INPUT_UP + final - 'A');
    }
    if (decoder->length > 0) {
        if (parameters[0] == '<' && final == 'M') {
            return read_mouse_report(parameters + 1);
        }
        return key_of(final == '~' && decoder->length == 1 ? editing_key(*parameters) : INPUT_NONE);
    }
    if (decoder->introducer == '[' && final >= 'a' && final <= 'd') {
        return key_of(INPUT_UP + final - 'a'); /* with Shift, on rxvt */
    }
    if (decoder->introducer == 'O' && final >= 'p' && final <= 'y') {
        return key_of('0' + final - 'p');
    }
    if (decoder->introducer == '[' && final == 'P') {
        return key_of(INPUT_DELETE); /* on st, while keypad mode is off */
    }
    if (final == 'M') {
        return key_of(INPUT_ENTER);
    }
    return key_of(final == 'H' || final == 'F' ? INPUT_OTHER : INPUT_NONE);
}

static void keep(struct decoder *decoder, int byte)
{
    if (decoder->length + 1 < sizeof decoder->bytes) {
        decoder->bytes[decoder->length++] = (char)byte;
        decoder->bytes[decoder->length] = '\0';
    }
}

static struct input in_sequence(struct decoder *decoder, int byte)
{
    if (decoder->introducer == '[' && decoder->length == 0 && (byte == '[' || byte == 'M')) {
        return enter_state(decoder, byte == '[' ? IN_LINUX_F_KEY : IN_OLD_MOUSE);
    }
    /* rxvt ends a shifted key with '$', which elsewhere can be followed by more. */
    if (byte >= '@' || (byte == '$' && decoder->length > 0 && decoder->bytes[0] != '?')) {
        return finish(decoder, read_sequence(decoder, byte));
    }
    keep(decoder, byte);
    return key_of(INPUT_NONE);
}

static struct input in_old_mouse(struct decoder *decoder, int byte)
{
    keep(decoder, byte);
    if (decoder->length < 3) {
        return key_of(INPUT_NONE);
    }
    const unsigned char *bytes = (const unsigned char *)decoder->bytes;
    return finish(decoder, click(bytes[0] - OLD_MOUSE_OFFSET, bytes[1] - OLD_MOUSE_OFFSET,
                                 bytes[2] - OLD_MOUSE_OFFSET));
}

static struct input decode(struct decoder *decoder, int byte)
{
    /* No sequence holds a control character, so one breaks it off and counts as a key. */
    const bool breaks_off = byte < ' ';
    switch (decoder->state) {
    case BETWEEN_KEYS:
        break;
    case AFTER_ESCAPE:
        return after_escape(decoder, byte);
    case IN_SEQUENCE:
        return breaks_off ? between_keys(decoder, byte) : in_sequence(decoder, byte);
    case IN_LINUX_F_KEY:
        return breaks_off ? between_keys(decoder, byte) : enter_state(decoder, BETWEEN_KEYS);
    case IN_OLD_MOUSE:
        return byte == INPUT_ESCAPE ? between_keys(decoder, byte) : in_old_mouse(decoder, byte);
    case IN_STRING:
        if (byte == BELL) {
            return enter_state(decoder, BETWEEN_KEYS);
        }
        if (!breaks_off) {
            keep(decoder, byte);
            return key_of(INPUT_NONE);
        }
        break;
    }
    return between_keys(decoder, byte);
}

/* Found apart from `decode`, so that nothing in a paste can hide its end. */
static void watch_for_paste_bracket(struct decoder *decoder, int byte)
{
    const char *bracket = decoder->is_in_paste ? PASTE_CLOSING : PASTE_OPENING;
    const bool goes_on = byte == bracket[decoder->bracket_matched];
    decoder->bracket_matched = goes_on ? decoder->bracket_matched + 1 : byte == INPUT_ESCAPE;
    if (bracket[decoder->bracket_matched] == '\0') {
        decoder->is_in_paste = !decoder->is_in_paste;
        decoder->bracket_matched = 0;
        enter_state(decoder, BETWEEN_KEYS);
    }
}

static void gather(struct decoder *decoder, bool was_in_paste, int byte)
{
    if (!was_in_paste) {
        paste_begin(decoder->paste);
        return;
    }
    paste_add(decoder->paste, (char)byte);
    if (!decoder->is_in_paste) {
        paste_end(decoder->paste);
    }
}

static struct input decode_ansi(struct decoder *decoder, int byte)
{
    const bool was_in_paste = decoder->is_in_paste;
    const struct input input = was_in_paste ? key_of(INPUT_NONE) : decode(decoder, byte);
    decoder->after_return = byte == '\r';
    watch_for_paste_bracket(decoder, byte);
    if (!was_in_paste && !decoder->is_in_paste) {
        return input;
    }
    if (decoder->paste != NULL) {
        gather(decoder, was_in_paste, byte);
    }
    return (struct input){.key = decoder->is_in_paste ? INPUT_NONE : INPUT_PASTE,
                          .paste = decoder->paste};
}

/* A tilde is not: Hazeltine terminals use it as others use ESC. */
static bool is_ordinary_typing(const char *bytes)
{
    return (*bytes >= ' ' && *bytes < '~') || *bytes == '\r' || strcmp(bytes, "\033") == 0;
}

static bool one_begins_the_other(const char *a, const char *b)
{
    return strncmp(a, b, strlen(a)) == 0 || strncmp(a, b, strlen(b)) == 0;
}

void key_strings_add(struct key_strings *strings, const char *bytes, enum key key)
{
    const size_t length = strlen(bytes);
    if (strings->count == MAX_KEY_STRINGS || length == 0 || length >= KEY_STRING_SIZE ||
        is_ordinary_typing(bytes)) {
        return;
    }
    for (size_t i = 0; i < strings->count; i++) {
        if (one_begins_the_other(bytes, strings->known[i].bytes)) {
            return;
        }
    }
    struct key_string *added = &strings->known[strings->count++];
    memcpy(added->bytes, bytes, length + 1);
    added->key = key;
}

/* Sets *key on a whole match. After that, or after none, the next byte starts afresh. */
static enum key_match key_strings_feed(struct key_strings *strings, unsigned char byte,
                                       enum key *key)
{
    strings->so_far[strings->matched] = (char)(byte == '\0' ? TERMINFO_ZERO : byte);
    const size_t length = strings->matched + 1;
    strings->matched = 0;
    for (size_t i = 0; i < strings->count; i++) {
        const struct key_string *known = &strings->known[i];
        if (strncmp(known->bytes, strings->so_far, length) != 0) {
            continue;
        }
        if (known->bytes[length] == '\0') {
            *key = known->key;
            return MATCH_WHOLE;
        }
        strings->matched = length;
        return MATCH_PARTIAL;
    }
    return MATCH_NONE;
}

/* Both readings see every byte, so none has to be read again when the terminal's own fails. */
struct input decoder_feed(struct decoder *decoder, unsigned char byte)
{
    enum key own_key = INPUT_NONE;
    const bool may_be_own =
        !decoder->is_in_paste && (decoder->state == BETWEEN_KEYS || decoder->own_keys.matched > 0);
    const enum key_match match =
        may_be_own ? key_strings_feed(&decoder->own_keys, byte, &own_key) : MATCH_NONE;

    if (decoder->has_8_bit_controls && decoder->state != IN_OLD_MOUSE &&
        (byte == CSI_8_BIT || byte == SS3_8_BIT)) {
        decode_ansi(decoder, INPUT_ESCAPE);
        byte = byte == CSI_8_BIT ? '[' : 'O';
    }
    const struct input input = decode_ansi(decoder, byte);
    if (match == MATCH_WHOLE) {
        enter_state(decoder, BETWEEN_KEYS);
    }
    return match == MATCH_NONE ? input : (struct input){.key = own_key};
}

/*
 * Alt+], Alt+Shift+P and Alt+_ send what opens a reply. A reply comes in one burst, so until two
 * more bytes have come it may be one of those, and the key after it.
 */
static bool may_be_alt_key(const struct decoder *decoder)
{
    return decoder->state == IN_STRING && decoder->length < 2;
}

enum awaited decoder_awaits(const struct decoder *decoder)
{
    if (decoder->is_in_paste) {
        return AWAITS_END_OF_PASTE;
    }
    if (decoder->state == BETWEEN_KEYS && decoder->own_keys.matched < 2) {
        return decoder->own_keys.matched == 0 ? AWAITS_NOTHING : AWAITS_KEY_OR_SEQUENCE;
    }
    return decoder->state == AFTER_ESCAPE || may_be_alt_key(decoder) ? AWAITS_KEY_OR_SEQUENCE
                                                                     : AWAITS_REST_OF_SEQUENCE;
}

struct input decoder_time_out(struct decoder *decoder)
{
    struct input input = key_of(decoder->state == AFTER_ESCAPE ? INPUT_ESCAPE : INPUT_NONE);
    if (may_be_alt_key(decoder) && decoder->length == 1) {
        input = between_keys(decoder, (unsigned char)decoder->bytes[0]);
    }
    const bool was_in_paste = decoder->is_in_paste;
    enter_state(decoder, BETWEEN_KEYS);
    decoder->own_keys.matched = 0;
    decoder->bracket_matched = 0;
    decoder->is_in_paste = false;
    return was_in_paste ? key_of(INPUT_NONE) : input;
}
