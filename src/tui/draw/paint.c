/* Writes characters through ncurses, in Unicode where that works. */
#include "paint.h"

#include "bounds.h"
#include "glyph.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static struct {
    bool ascii;
    bool has_full_font; /* the Linux console's lacks quarter blocks, curves and dashes */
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
    [SYMBOL_LAST_MOVE] = {L'•', L'*'},
    [SYMBOL_VACANT] = {L'·', L'.'},
    [SYMBOL_HEAVY_DOWN] = {L'┃', L'#'},
    [SYMBOL_FORBIDDEN] = {L'#', L'#'},
    [SYMBOL_BAR] = {L'█', L'#'},
    [SYMBOL_FAULT] = {L'?', L'?'},
    [SYMBOL_OPEN] = {L'[', L'['},
    [SYMBOL_CLOSE] = {L']', L']'},
    [SYMBOL_UPRIGHT] = {L'┃', L'|'},
    [SYMBOL_FALLING] = {L'╲', L'\\'},
    [SYMBOL_RISING] = {L'╱', L'/'},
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

/* As in "linux", "linux-16color" and "screen.linux". */
static bool is_linux_console(void)
{
    return strstr(termname(), "linux") != NULL;
}

void paint_set_up(bool ascii, bool color)
{
    look.ascii =
        ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || !drawing_characters_are_narrow();
    look.has_full_font = !look.ascii && !is_linux_console();
    palette_set_up(color);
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
    palette_use(style, false);
    mvaddnwstr(y, x, &character, 1);
}

static wchar_t character_of(enum symbol symbol)
{
    const bool is_rare = symbol >= SYMBOL_FALLING && symbol <= SYMBOL_DASHED_DOWN;
    return symbols[symbol][is_rare ? !look.has_full_font : look.ascii];
}

void paint_symbol(int x, int y, enum style style, enum symbol symbol)
{
    paint_character(x, y, style, character_of(symbol));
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

void paint_tile(struct rect row, const struct tile *tile)
{
    const int length = max((int)strlen(tile->text.at), 1);
    const int start = length == 1 || tile->right != SYMBOL_BLANK ? (row.width - length) / 2
                                                                 : (row.width - length + 1) / 2;
    palette_use(tile->style, tile->is_underlined);
    for (int x = 0; x < row.width; x++) {
        const enum symbol side = x < start ? tile->left : tile->right;
        const bool is_beside = x == start - 1 || x == start + length;
        wchar_t character = is_beside || side == SYMBOL_HEAVY_ACROSS ? character_of(side) : L' ';
        if (x >= start && x < start + length) {
            character = tile->text.at[0] != '\0' ? (wchar_t)tile->text.at[x - start]
                                                 : character_of(tile->symbol);
        }
        mvaddnwstr(row.y, row.x + x, &character, 1);
    }
}

void paint_halves(struct rect row, enum style upper, enum style lower)
{
    const bool has_upper = palette_is_filled(upper);
    const bool has_lower = palette_is_filled(lower);
    if (has_upper && has_lower && (upper == lower || !palette_has_color())) {
        paint_fill(row, upper, SYMBOL_BLANK);
    } else if ((has_upper || has_lower) && !look.ascii) {
        palette_use_halves(upper, lower);
        for (int x = row.x; x < row.x + row.width; x++) {
            mvaddwstr(row.y, x, L"▀"); /* in some fonts the lower half stops short of the edge */
        }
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
    const bool fills_box = palette_is_filled(style);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const wchar_t piece = piece_of(mark, size, (struct Point2D){x, y});
            if (piece != L' ' || fills_box) {
                paint_character(box.x + x, box.y + y, style, piece);
            }
        }
    }
}

static wchar_t piece_of_stroke(const struct glyph_stroke *stroke, struct Point2D cell)
{
    unsigned covered = 0;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const bool is_inked =
            glyph_stroke_covers(stroke, (struct Point2D){2 * cell.x + i % 2, 2 * cell.y + i / 2});
        covered |= (unsigned)is_inked << i;
        count += is_inked;
    }
    if (look.has_full_font) {
        return blocks[covered];
    }
    return count >= 2 ? character_of(SYMBOL_BAR) : L' ';
}

void paint_stroke(struct rect from, struct rect to, double part)
{
    const struct glyph_stroke stroke = {{2 * from.x + from.width, 2 * from.y + from.height},
                                        {2 * to.x + to.width, 2 * to.y + to.height},
                                        2 * from.height,
                                        part};
    for (int y = min(from.y, to.y); y < max(from.y, to.y) + from.height; y++) {
        for (int x = min(from.x, to.x); x < max(from.x, to.x) + from.width; x++) {
            const wchar_t piece = piece_of_stroke(&stroke, (struct Point2D){x, y});
            if (piece != L' ') {
                paint_character(x, y, STYLE_WIN_LINE, piece);
            }
        }
    }
}
