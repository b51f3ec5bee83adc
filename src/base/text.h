/* Short messages passed by value, and the tolerant reading of what people type. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { TEXT_SIZE = 1024 };

struct text {
    char at[TEXT_SIZE];
};

__attribute__((format(printf, 1, 2))) struct text text_format(const char *format, ...);

/* Adds to a list of choices such as "a, b or c". */
void text_list(struct text *list, const char *choice, bool is_last);

/* Makes outside input safe to show: '?' for what cannot be printed, or would reorder the line. */
struct text text_printable(const char *input);

/* The same, in quotes and cut short, for naming a bad value. */
struct text text_quote(const char *input);

/* Takes the words that fit in `width` bytes off the front of the text. Wraps a paragraph. */
struct text text_take_line(const char **text, int width);

/*
 * In place: drops invisible characters, makes each run of blanks and byte-order marks one space,
 * and drops those at the ends.
 */
void text_tidy(char *line);

/* Unlike tolower and strcasecmp, these match "QUIT" with "quit" in a Turkish locale too. */
int text_lower(char letter);
bool text_equals(const char *a, const char *b);

/* Of ASCII only, in every locale. */
bool text_is_letter(char character);
bool text_is_digit(char character);

/* Folds a number, or a text, into a hash of those before it. */
uint64_t hash_number(uint64_t hash, uint64_t number);
uint64_t hash_text(uint64_t hash, const char *text);

/* Reads digits at *cursor and moves past them. False if there are none or they exceed `max`. */
bool text_scan_number(const char **cursor, uint64_t max, uint64_t *number);

/* False unless the whole word is digits that make a number from min to max. */
bool text_to_int(const char *word, int min, int max, int *number);

#endif
