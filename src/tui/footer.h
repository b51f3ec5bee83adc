/* The keys that work now, named at the foot of a view. They are its buttons too. */
#ifndef FOOTER_H
#define FOOTER_H

#include "controller.h"

struct footer {
    int rows;
    size_t count;
    struct footer_entry {
        struct binding binding;
        struct rect rect; /* of height 0 while its place is only kept */
    } entries[MAX_BINDINGS];
};

struct footer footer_make(const struct controller *ui);

/* The key that a click stands for: INPUT_CLICK above the footer, INPUT_NONE between its entries. */
enum key footer_key_at(const struct controller *ui, struct Point2D point);

#endif
