/* The keys named at the foot of a view, which are its buttons too. */
#ifndef FOOTER_H
#define FOOTER_H

#include "bindings.h"
#include "layout.h"

struct footer {
    int rows;
    size_t count;
    struct footer_entry {
        const struct binding *binding;
        struct rect rect;
    } entries[16];
};

struct footer footer_make(enum view view, struct Point2D window);

/* The key that a click stands for: INPUT_CLICK above the footer, INPUT_NONE between its entries. */
enum key footer_key_at(enum view view, struct Point2D window, struct Point2D point);

#endif
