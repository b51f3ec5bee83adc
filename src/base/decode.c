#include "decode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Gives errno, or 0. */
static int convert(const char *encoding, char *bytes, size_t *length, char *text, size_t room)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return ENOTSUP;
    }
    char *end = text;
    const int failure = iconv(converter, &bytes, length, &end, &room) == (size_t)-1 ? EILSEQ : 0;
    iconv_close(converter);
    *length = (size_t)(end - text);
    return failure;
}

char *decode_text(const char *bytes, size_t *length, struct text *cause)
{
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    const size_t skipped = starts_with(bytes, *length, utf8_mark) ? strlen(utf8_mark) : 0;
    const bool is_utf16 =
        starts_with(bytes, *length, "\xFF\xFE") || starts_with(bytes, *length, "\xFE\xFF");
    *length -= skipped;
    char *text = calloc(*length + 1, 1);
    int failure = text != NULL ? 0 : ENOMEM;
    if (text != NULL) {
        memcpy(text, bytes + skipped, *length);
    }
    if (text != NULL && is_utf16) {
        char *utf16 = text;
        const size_t room = *length / 2 * 3; /* two bytes become three at most */
        text = calloc(room + 1, 1);
        failure = text != NULL ? convert("UTF-16", utf16, length, text, room) : ENOMEM;
        free(utf16);
    }
    if (failure == 0) {
        return text;
    }
    *cause =
        text_format("%s", failure == EILSEQ ? "it is binary or damaged UTF-16" : strerror(failure));
    free(text);
    return NULL;
}

char *decode_from(const char *encoding, char *bytes)
{
    size_t length = strlen(bytes);
    const size_t room = length * 3; /* a byte becomes three at most */
    char *text = *encoding != '\0' ? calloc(room + 1, 1) : NULL;
    /* Strict Shift JIS has a yen sign for the backslash, which its writers use as a backslash. */
    const bool is_shift_jis = text_equals(encoding, "Shift_JIS") ||
                              text_equals(encoding, "Shift-JIS") || text_equals(encoding, "SJIS");
    if (text != NULL &&
        convert(is_shift_jis ? "CP932" : encoding, bytes, &length, text, room) != 0) {
        free(text);
        return NULL;
    }
    return text;
}
