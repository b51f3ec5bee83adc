/* The views that draw.c puts above the footer, and their parts. `area` is what that leaves. */
#ifndef VIEWS_H
#define VIEWS_H

#include "canvas.h"
#include "paint.h"

void draw_game(const struct controller *ui, struct rect area);
void draw_menu(const struct controller *ui, struct rect area);
void draw_recent(const struct controller *ui, struct rect area);
void draw_record(const struct controller *ui, struct rect area);

/* The invitation, or the host being called. */
void draw_waiting(const struct controller *ui, struct rect area);
void draw_join(const struct controller *ui, struct rect area);

/* In a corner of any view that does not speak of it. */
void draw_request(const struct controller *ui);

/* The layers of a board, from the bottom up, and the column beside it. */
void draw_small_boards(const struct canvas *canvas);
void draw_board(const struct canvas *canvas);
void draw_coaching(const struct canvas *canvas);
void draw_panel(const struct canvas *canvas);
void draw_analysis_panel(const struct canvas *canvas);
void draw_practice_panel(const struct canvas *canvas);

struct label {
    struct text text;
    enum style style;
};

/* What the coach writes in a free box. The text is empty if it has nothing to say there. */
struct label coaching_label(const struct canvas *canvas, int box);

#endif
