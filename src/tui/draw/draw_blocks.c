/* Draws the borders between blocks, the decided blocks, and frames for where play goes on. */
#include "views.h"

#include "blocks.h"
#include "paint.h"

/* Some blocks in which a side may play, and how they are framed. */
struct marking {
    unsigned blocks;
    char mark;
    enum symbol across;
    enum symbol down;
    const char *word; /* follows the mark in a caption, or NULL for none */
    bool is_captioned_below;
};

static bool are_several(unsigned blocks)
{
    return (blocks & (blocks - 1)) != 0;
}

static void draw_borders(const struct layout *layout)
{
    const struct rect board = layout->board;
    const struct Point2D step = {layout->block.x + layout->gutter.x,
                                 layout->block.y + layout->gutter.y};
    const struct Point2D first = {board.x + layout->block.x + layout->gutter.x / 2,
                                  board.y + layout->block.y};
    for (int y = first.y; y < board.y + board.height; y += step.y) {
        paint_fill((struct rect){board.x, y, board.width, 1}, STYLE_FAINT, SYMBOL_HEAVY_ACROSS);
    }
    for (int x = first.x; x < board.x + board.width; x += step.x) {
        paint_fill((struct rect){x, board.y, 1, board.height}, STYLE_FAINT, SYMBOL_HEAVY_DOWN);
        for (int y = first.y; y < board.y + board.height; y += step.y) {
            paint_symbol(x, y, STYLE_FAINT, SYMBOL_HEAVY_CROSSING);
        }
    }
}

static void draw_result(const struct match *match, const struct layout *layout, int corner)
{
    const struct Point2D center = ttt_game_boxes(match->game)[corner].center;
    const enum ttt_result result = ttt_game_block_winner(match->game, corner);
    if (result == TTT_TIE) {
        const struct rect inside = layout_block_inside(layout, center);
        paint_fill(inside, STYLE_FAINT, SYMBOL_SHADE);
        paint_label(inside, STYLE_FAINT, " tie ");
    } else if (result != TTT_PLAYING) {
        const char mark = match_mark(match, result == TTT_ONE_WINS ? TTT_SIDE_ONE : TTT_SIDE_TWO);
        const bool wins = ttt_game_is_winning_box(match->game, corner);
        paint_mark(layout_block(layout, center),
                   style_of_mark(mark, wins ? STYLE_X_WINNING : STYLE_X), mark);
    }
}

static struct rect edge_of(struct rect block, bool is_bottom)
{
    return (struct rect){block.x, is_bottom ? block.y + block.height - 1 : block.y, block.width, 1};
}

/* The top and left show one marking, the bottom and right another. Small ones are only sides. */
static void draw_frame(const struct layout *layout, struct rect block, const struct marking *upper,
                       const struct marking *lower)
{
    const enum style upper_ink = style_of_mark(upper->mark, STYLE_X);
    const enum style lower_ink = style_of_mark(lower->mark, STYLE_X);
    const int right = block.x + block.width - 1;
    const int bottom = block.y + block.height - 1;
    paint_fill((struct rect){block.x, block.y, 1, block.height}, upper_ink, upper->down);
    paint_fill((struct rect){right, block.y, 1, block.height}, lower_ink, lower->down);
    if (layout->margin.y > 0) {
        paint_fill(edge_of(block, false), upper_ink, upper->across);
        paint_fill(edge_of(block, true), lower_ink, lower->across);
        paint_symbol(block.x, block.y, upper_ink, SYMBOL_ROUND_TOP_LEFT);
        paint_symbol(right, block.y, upper_ink, SYMBOL_ROUND_TOP_RIGHT);
        paint_symbol(block.x, bottom, upper_ink, SYMBOL_ROUND_BOTTOM_LEFT);
        paint_symbol(right, bottom, lower_ink, SYMBOL_ROUND_BOTTOM_RIGHT);
    }
}

/* Round a large box the cursor runs along the block's edge, and a caption moves out of its way. */
static void draw_caption(const struct controller *ui, const struct layout *layout,
                         struct rect block, const struct marking *marking)
{
    const int framed = controller_framed_box(ui);
    bool is_below = marking->is_captioned_below;
    if (framed != TTT_NO_BOX && layout->box.y > 1) {
        const struct rect box =
            layout_box(layout, ttt_game_boxes(app_shown(ui->app)->game)[framed].center);
        const struct Point2D on_frame = {box.x, is_below ? box.y + box.height : box.y - 1};
        is_below = is_below != rect_holds(edge_of(block, is_below), on_frame);
    }
    paint_label(edge_of(block, is_below), style_of_mark(marking->mark, STYLE_X),
                text_format(" %c %s ", marking->mark, marking->word).at);
}

void draw_blocks(const struct controller *ui, const struct layout *layout)
{
    const struct match *match = app_shown(ui->app);
    const struct ttt_game *game = match->game;
    const unsigned playable = blocks_playable(game);
    const unsigned sent_to = blocks_playable_after(game, controller_aimed_box(ui));
    const struct marking now = {.blocks = playable,
                                .mark = match_mark(match, ttt_game_player(game)->currentPlayer),
                                .across = SYMBOL_ACROSS,
                                .down = SYMBOL_DOWN,
                                .word = are_several(playable) ? NULL : "here"};
    const struct marking next = {.blocks = sent_to,
                                 .mark = match_mark(match, ttt_game_player(game)->nextPlayer),
                                 .across = SYMBOL_DASHED_ACROSS,
                                 .down = SYMBOL_DASHED_DOWN,
                                 .word = are_several(sent_to) ? "free" : "next",
                                 .is_captioned_below = true};
    draw_borders(layout);
    for (int block = 0; block < blocks_count(game); block++) {
        const int corner = blocks_corner(game, block);
        const struct rect rect = layout_block(layout, ttt_game_boxes(game)[corner].center);
        const bool is_now = (now.blocks >> block & 1) != 0;
        const bool is_next = (next.blocks >> block & 1) != 0;
        draw_result(match, layout, corner);
        if (is_now || is_next) {
            draw_frame(layout, rect, is_now ? &now : &next, is_next ? &next : &now);
        }
        if (is_now && now.word != NULL && layout->margin.y > 0) {
            draw_caption(ui, layout, rect, &now);
        }
        if (is_next && layout->margin.y > 0) {
            draw_caption(ui, layout, rect, &next);
        }
    }
}
