/* Writes characters through ncurses, in colour and Unicode where they work. */
#include "paint.h"

#include "glyph.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum pair { PAIR_DEFAULT, PAIR_X, PAIR_O, PAIR_FAINT };

/*
 * Only six of the 256 colours have the 4.5:1 contrast that WCAG asks of small text, on white and on
 * black alike: 29, 63, 98, 131, 163 and 243. Blue and brick red stay apart to colour-blind eyes.
 */
enum { BLUE_256 = 63, BRICK_256 = 131, GREY_256 = 243, OWN_COLOR = -1 };

static struct {
    bool ascii;
    bool has_full_font; /* the Linux console's lacks quarter blocks, curves and dashes */
    attr_t styles[STYLES];
} look;

static const wchar_t symbols[SYMBOLS][2] = {
    [SYMBOL_ACROSS] = {L'─', L'-'},
    [SYMBOL_DOWN] = {L'│', L'|'},
    [SYMBOL_CROSSING] = {L'┼', L'+'},
    [SYMBOL_TOP_LEFT] = {L'┏', L'#'},
    [SYMBOL_TOP_RIGHT] = {L'┓', L'#'},
    [SYMBOL_BOTTOM_LEFT] = {L'┗', L'#'},
    [SYMBOL_BOTTOM_RIGHT] = {L'┛', L'#'},
    [SYMBOL_HEAVY_ACROSS] = {L'━', L'='},
    [SYMBOL_RAIL_LEFT] = {L'┣', L'#'},
    [SYMBOL_RAIL_RIGHT] = {L'┫', L'#'},
    [SYMBOL_LAST_MOVE] = {L'•', L'*'},
    [SYMBOL_VACANT] = {L'·', L'.'},
    [SYMBOL_HEAVY_DOWN] = {L'┃', L'#'},
    [SYMBOL_FORBIDDEN] = {L'#', L'#'},
    [SYMBOL_BAR] = {L'█', L'#'},
    [SYMBOL_OPEN_TOP] = {L'⎛', L'/'},
    [SYMBOL_OPEN_BOTTOM] = {L'⎝', L'\\'},
    [SYMBOL_CLOSE_TOP] = {L'⎞', L'\\'},
    [SYMBOL_CLOSE_BOTTOM] = {L'⎠', L'/'},
    [SYMBOL_ROUND_TOP_LEFT] = {L'╭', L'+'},
    [SYMBOL_ROUND_TOP_RIGHT] = {L'╮', L'+'},
    [SYMBOL_ROUND_BOTTOM_LEFT] = {L'╰', L'+'},
    [SYMBOL_ROUND_BOTTOM_RIGHT] = {L'╯', L'+'},
    [SYMBOL_DASHED_DOWN] = {L'┆', L':'},
    [SYMBOL_HEAVY_CROSSING] = {L'╋', L'#'},
    [SYMBOL_BLANK] = {L' ', L' '},
    [SYMBOL_SHADE] = {L'░', L'/'},
    [SYMBOL_PLAYABLE] = {L'•', L'_'},
};

/* Unicode has a block for every set of a character's four quarters. */
static const wchar_t blocks[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/* Most of these have an ambiguous width, which East Asian locales may settle as two columns. */
static bool drawing_characters_are_narrow(void)
{
    bool narrow = true;
    for (size_t i = 0; i < SYMBOLS; i++) {
        narrow &= wcwidth(symbols[i][0]) == 1;
    }
    for (const wchar_t *block = blocks; *block != L'\0'; block++) {
        narrow &= wcwidth(*block) == 1;
    }
    return narrow;
}

/* A terminal that cannot keep the user's own background gets no colour at all. */
static bool start_colors(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal != NULL && refusal[0] != '\0') || !has_colors() || use_default_colors() != OK ||
        start_color() != OK) {
        return false;
    }
    const bool has_256 = COLORS == 256; /* with more, the numbers are red, green and blue values */
    /* Of the basic colours, only magenta can be read on both white and black. */
    init_pair(PAIR_X, has_256 ? BLUE_256 : OWN_COLOR, OWN_COLOR);
    init_pair(PAIR_O, has_256 ? BRICK_256 : COLOR_MAGENTA, OWN_COLOR);
    init_pair(PAIR_FAINT, has_256 ? GREY_256 : OWN_COLOR, OWN_COLOR);
    return true;
}

void paint_set_up(bool ascii, bool color)
{
    look.ascii =
        ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || !drawing_characters_are_narrow();
    look.has_full_font = !look.ascii && strcmp(termname(), "linux") != 0;
    const bool colored = color && start_colors();
    look.styles[STYLE_FAINT] = colored && COLORS == 256 ? COLOR_PAIR(PAIR_FAINT) : A_DIM;
    look.styles[STYLE_STRONG] = A_BOLD;
    look.styles[STYLE_SELECTED] = A_REVERSE;
    for (const char *mark = "XO"; *mark != '\0'; mark++) {
        const attr_t ink = colored ? COLOR_PAIR(*mark == 'X' ? PAIR_X : PAIR_O) : A_NORMAL;
        /* Bold would turn a basic colour into its pale twin. */
        const attr_t weight = colored && COLORS != 256 && *mark == 'O' ? A_NORMAL : A_BOLD;
        look.styles[style_of_mark(*mark, STYLE_X)] = ink | weight;
        look.styles[style_of_mark(*mark, STYLE_X_LAST)] = ink | weight | A_UNDERLINE;
        look.styles[style_of_mark(*mark, STYLE_X_WINNING)] = ink | A_REVERSE;
    }
}

void paint_begin(void)
{
    erase();
}

void paint_end(void)
{
    move(LINES - 1, 0); /* out of the way, where the cursor cannot be hidden */
    refresh();
}

void paint_all_next_time(void)
{
    clearok(curscr, TRUE);
}

static void paint_character(int x, int y, enum style style, wchar_t character)
{
    attrset((int)look.styles[style]);
    mvaddnwstr(y, x, &character, 1);
}

void paint_symbol(int x, int y, enum style style, enum symbol symbol)
{
    const bool is_rare = symbol >= SYMBOL_OPEN_TOP && symbol <= SYMBOL_DASHED_DOWN;
    paint_character(x, y, style, symbols[symbol][is_rare ? !look.has_full_font : look.ascii]);
}

void paint_fill(struct rect area, enum style style, enum symbol symbol)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            paint_symbol(x, y, style, symbol);
        }
    }
}

void paint_bar(struct rect row, enum style style, int percent)
{
    static const wchar_t eighths[] = L" ▏▎▍▌▋▊▉";
    const int parts = look.has_full_font ? 8 : 1;
    const int length = (row.width * parts * percent + 50) / 100;
    paint_fill((struct rect){row.x, row.y, length / parts, 1}, style, SYMBOL_BAR);
    if (length % parts > 0) {
        paint_character(row.x + length / parts, row.y, style, eighths[length % parts]);
    }
}

void paint_strengthen(int x, int y)
{
    if ((mvinch(y, x) & A_ATTRIBUTES) == look.styles[STYLE_FAINT]) {
        mvchgat(y, x, 1, look.styles[STYLE_STRONG], PAIR_DEFAULT, NULL);
    }
}

/* Reads one character, as it will be shown, and moves past it. Only a file's name is not ASCII. */
static wchar_t next_character(const char **text)
{
    mbstate_t state = {0};
    wchar_t character = L'?';
    const size_t length = mbrtowc(&character, *text, MB_CUR_MAX, &state);
    *text += length <= MB_CUR_MAX ? length : 1;
    return wcwidth(character) < 0 || (look.ascii && character > L'~') ? L'?' : character;
}

static int width_of(const char *text)
{
    int width = 0;
    while (*text != '\0') {
        width += wcwidth(next_character(&text));
    }
    return width;
}

void paint_text(int x, int y, enum style style, const char *text)
{
    while (*text != '\0') {
        const wchar_t character = next_character(&text);
        paint_character(x, y, style, character);
        x += wcwidth(character);
    }
}

void paint_centered(int y, enum style style, const char *text)
{
    paint_text((COLS - width_of(text)) / 2, y, style, text);
}

void paint_label(struct rect area, enum style style, const char *label)
{
    paint_text(area.x + (area.width - width_of(label)) / 2, area.y + (area.height - 1) / 2, style,
               label);
}

int paint_paragraph(struct rect area, enum style style, const char *text)
{
    int rows = 0;
    for (; *text != '\0' && rows < area.height; rows++) {
        paint_centered(area.y + rows, style, text_take_line(&text, area.width).at);
    }
    return rows;
}

static wchar_t quarters_of(char mark, struct Point2D box, struct Point2D cell)
{
    const struct Point2D area = {2 * box.x, 2 * box.y};
    unsigned covered = 0;
    for (int i = 0; i < 4; i++) {
        const struct Point2D pixel = {2 * cell.x + i % 2, 2 * cell.y + i / 2};
        covered |= (unsigned)glyph_covers(mark, area, pixel) << i;
    }
    return blocks[covered];
}

static wchar_t piece_of(char mark, struct Point2D box, struct Point2D cell)
{
    if (look.has_full_font && box.y > 1) {
        return quarters_of(mark, box, cell);
    }
    const bool is_middle = cell.x == (box.x - 1) / 2 && cell.y == (box.y - 1) / 2;
    const bool is_inked = box.y < GLYPH_MIN_ROWS ? is_middle : glyph_covers(mark, box, cell);
    return is_inked ? (wchar_t)mark : L' ';
}

void paint_mark(struct rect box, enum style style, char mark)
{
    const struct Point2D size = {box.width, box.height};
    const bool fills_box = (look.styles[style] & A_REVERSE) != 0;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const wchar_t piece = piece_of(mark, size, (struct Point2D){x, y});
            if (piece != L' ' || fills_box) {
                paint_character(box.x + x, box.y + y, style, piece);
            }
        }
    }
}
