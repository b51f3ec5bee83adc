/* Builds, cleans and compares short texts, the same way in every locale. */
#include "text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { QUOTE_LENGTH = 40, PRINTABLE_LENGTH = TEXT_SIZE * 3 / 4 };

struct text text_format(const char *format, ...)
{
    struct text text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.at, sizeof text.at, format, arguments);
    va_end(arguments);
    return text;
}

void text_list(struct text *list, const char *choice, bool is_last)
{
    const char *joint = is_last ? " or " : ", ";
    *list = text_format("%s%s%s", list->at, list->at[0] != '\0' ? joint : "", choice);
}

/* Locales count these as printable, but they reorder or break the line that they stand in. */
static bool steers_layout(wchar_t character)
{
    return character == 0x061C || character == 0x200E ||
           character == 0x200F ||                          /* direction marks */
           (character >= 0x2028 && character <= 0x202E) || /* separators, embeddings, overrides */
           (character >= 0x2066 && character <= 0x2069);   /* isolates */
}

static struct text printable_start(const char *input, size_t limit)
{
    struct text text = {""};
    size_t used = 0;
    while (*input != '\0' && used < limit) {
        mbstate_t state = {0};
        wchar_t character = 0;
        const size_t left = strlen(input);
        const size_t length = mbrtowc(&character, input, left, &state);
        if (length <= left && iswprint((wint_t)character) && !steers_layout(character)) {
            memcpy(text.at + used, input, length);
            used += length;
        } else {
            text.at[used++] = '?';
        }
        input += length <= left ? length : 1;
    }
    return text_format("%s%s", text.at, *input != '\0' ? "..." : "");
}

struct text text_printable(const char *input)
{
    return printable_start(input, PRINTABLE_LENGTH);
}

struct text text_quote(const char *input)
{
    return text_format("'%s'", printable_start(input, QUOTE_LENGTH).at);
}

struct text text_take_line(const char **text, int width)
{
    const char *start = *text;
    int length = (int)strnlen(start, (size_t)width);
    if (start[length] != '\0') {
        int space = length;
        while (space > 0 && start[space] != ' ') {
            space--;
        }
        length = space > 0 ? space : length;
    }
    while ((start[length] & 0xC0) == 0x80) { /* never inside a UTF-8 character */
        length++;
    }
    *text += (size_t)length + strspn(start + length, " ");
    return text_format("%.*s", length, start);
}

/* What mail and web pages put into text. The ends of a range differ only in their last byte. */
static const struct spacing {
    const char *first, *last;
    bool is_blank; /* or else it has no width */
} spacings[] = {
    {" ", " ", true},
    {"\t", "\r", true},
    {"\u00A0", "\u00A0", true},              /* no-break space */
    {"\u00AD", "\u00AD", false},             /* soft hyphen */
    {"\u061C", "\u061C", false},             /* Arabic letter mark */
    {"\u2000", "\u200A", true},              /* spaces of set widths */
    {"\u200B", "\u200F", false},             /* zero-width space, joiners and direction marks */
    {"\u2028", "\u2029", true},              /* line and paragraph separators */
    {"\xE2\x80\xAA", "\xE2\x80\xAE", false}, /* NOLINT(misc-misleading-bidirectional): embeddings */
    {"\u202F", "\u202F", true},              /* narrow no-break space */
    {"\u205F", "\u205F", true},              /* mathematical space */
    {"\u2060", "\u206F", false},             /* word joiner and direction isolates */
    {"\u3000", "\u3000", true},              /* ideographic space */
    {"\uFE00", "\uFE0F", false},             /* variation selectors */
    {"\uFEFF", "\uFEFF", true},              /* byte-order mark */
};

/* NULL if the text starts with a visible character. */
static const struct spacing *spacing_at(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(spacings); i++) {
        const size_t length = strlen(spacings[i].first);
        if (strncmp(text, spacings[i].first, length) >= 0 &&
            strncmp(text, spacings[i].last, length) <= 0) {
            return &spacings[i];
        }
    }
    return NULL;
}

void text_tidy(char *line)
{
    char *kept = line;
    bool after_blank = false;
    for (const char *next = line; *next != '\0';) {
        const struct spacing *spacing = spacing_at(next);
        if (spacing != NULL) {
            after_blank |= spacing->is_blank;
            next += strlen(spacing->first);
            continue;
        }
        if (after_blank && kept > line) {
            *kept++ = ' ';
        }
        *kept++ = *next++;
        after_blank = false;
    }
    *kept = '\0';
}

int text_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equals(const char *a, const char *b)
{
    while (*a != '\0' && text_lower(*a) == text_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool text_is_letter(char character)
{
    return text_lower(character) >= 'a' && text_lower(character) <= 'z';
}

bool text_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

uint64_t hash_number(uint64_t hash, uint64_t number)
{
    hash = (hash + number + 1) * UINT64_C(0x9e3779b97f4a7c15); /* Fibonacci hashing */
    return hash ^ hash >> 29;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = hash_number(hash, (unsigned char)*text);
    }
    return hash;
}

bool text_scan_number(const char **cursor, uint64_t max, uint64_t *number)
{
    if (!text_is_digit(**cursor)) { /* strtoumax would take blanks and a sign */
        return false;
    }
    char *next = NULL;
    errno = 0;
    const uintmax_t value = strtoumax(*cursor, &next, 10);
    if (errno == ERANGE || value > max) {
        return false;
    }
    *cursor = next;
    *number = value;
    return true;
}

bool text_to_int(const char *word, int min, int max, int *number)
{
    uint64_t value = 0;
    if (!text_scan_number(&word, (uint64_t)max, &value) || *word != '\0' || (int)value < min) {
        return false;
    }
    *number = (int)value;
    return true;
}
