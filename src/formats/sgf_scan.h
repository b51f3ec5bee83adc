/* The syntax of SGF FF[4]: it finds the properties on the main line of the first game. */
#ifndef SGF_SCAN_H
#define SGF_SCAN_H

#include "import_parts.h"

#define SGF_NODE ";" /* the name that a visitor gets, with no value, as each node starts */

/* Gets one value, still escaped, of the property `name`. False stops the scan. */
typedef bool sgf_visitor(void *context, const char *name, const char *value);

/* Whether a game starts here, after any blanks. */
bool sgf_starts(const char *text);

/* The encoding that CA names, or "". */
struct text sgf_encoding(const char *text);

/* Checks the whole first game, keeps the source's line, and gives notice of what it leaves out. */
bool sgf_scan(struct source *source, sgf_visitor *visit, void *context);

#endif
