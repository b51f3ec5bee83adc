/* Walks an SGF game tree in one pass. The main line is all that comes before the first ')'. */
#include "sgf_scan.h"

#include <string.h>

enum { MAX_NAME = 15 };

static const char BLANKS[] = " \t\r\n\v\f";

bool sgf_starts(const char *text)
{
    text += strspn(text, BLANKS);
    return *text == '(' && text[1 + strspn(text + 1, BLANKS)] == ';';
}

struct text sgf_encoding(const char *text)
{
    const char *found = strstr(text, "CA[");
    const char *name = found != NULL ? found + strlen("CA[") : "";
    return text_format("%.*s", (int)strcspn(name, "]/"), name);
}

static void advance(struct source *source, size_t count)
{
    for (; count > 0; count--, source->rest++) {
        const char *at = source->rest;
        source->line += at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
    }
}

static char peek(struct source *source)
{
    advance(source, strspn(source->rest, BLANKS));
    return *source->rest;
}

static bool refuse_syntax(struct source *source)
{
    return source_fail(source,
                       *source->rest == '\0'
                           ? text_format("the SGF is cut short before its last ')'")
                           : text_format("%s is out of place in SGF", text_quote(source->rest).at));
}

/* Programs leave the first ']' of "PB[name[3d]]" unescaped. No '[' comes between it and the next.
 */
static bool ends_value(const char *at)
{
    return *at == '\0' || (*at == ']' && at[1 + strcspn(at + 1, "[];")] != ']');
}

/* Whether the value has lost its own end, and so taken that of a move, as in "C[text;B[hh]". */
static bool runs_into_move(const char *value)
{
    const char *node = strrchr(value, ';');
    return node != NULL && strlen(node) == strlen(";B[hh") && strchr("BW", node[1]) != NULL &&
           node[2] == '[';
}

/* Cuts off the value in the brackets that come next. NULL on failure. */
static const char *take_value(struct source *source)
{
    char *value = source->rest + 1;
    char *end = value;
    for (; !ends_value(end); end++) {
        end += *end == '\\' && end[1] != '\0';
    }
    if (*end == '\0') {
        source_fail(source, text_format("a '[' has no ']', so the SGF is cut short"));
        return NULL;
    }
    advance(source, (size_t)(end + 1 - source->rest));
    *end = '\0';
    if (runs_into_move(value)) {
        source_fail(source,
                    text_format("a text runs into the move after it; it lacks its ']', or CA "
                                "does not name its encoding"));
        return NULL;
    }
    return value;
}

static bool scan_property(struct source *source, sgf_visitor *visit, void *context)
{
    char name[MAX_NAME + 1] = "";
    size_t length = 0;
    char *start = source->rest;
    for (; text_is_letter(*source->rest); source->rest++) {
        /* Before FF[4], AB could be written AddBlack. */
        if (*source->rest <= 'Z' && length < MAX_NAME) {
            name[length++] = *source->rest;
        }
    }
    if (length == 0 || peek(source) != '[') {
        source->rest = *source->rest == '\0' ? source->rest : start;
        return refuse_syntax(source);
    }
    while (peek(source) == '[') {
        const char *value = take_value(source);
        if (value == NULL || (visit != NULL && !visit(context, name, value))) {
            return false;
        }
    }
    return true;
}

bool sgf_scan(struct source *source, sgf_visitor *visit, void *context)
{
    int depth = 0;
    bool has_variations = false;
    bool after_branch = false; /* where only another branch, or the end, may come */
    source->line = 1;
    do {
        const char next = peek(source);
        if (next == '(' && sgf_starts(source->rest)) {
            has_variations |= after_branch;
            depth++;
        } else if (next == ')') {
            visit = NULL;
            depth--;
        } else if (after_branch) {
            return refuse_syntax(source);
        } else if (next != ';') {
            if (!scan_property(source, visit, context)) {
                return false;
            }
            continue;
        } else if (visit != NULL) {
            visit(context, SGF_NODE, "");
        }
        if (depth > IMPORT_MAX_NESTING) {
            return source_fail(
                source, text_format("its variations are nested over %d deep", IMPORT_MAX_NESTING));
        }
        after_branch = next == ')';
        advance(source, 1);
    } while (depth > 0);

    if (has_variations) {
        source_notify(source, "It has variations; this is the main line.");
    }
    if (peek(source) == ';' || *source->rest == ')') {
        return refuse_syntax(source); /* a stray ')' has ended the game early */
    }
    if (strchr(source->rest, '(') != NULL) {
        source_notify(source, MORE_GAMES);
    }
    return true;
}
