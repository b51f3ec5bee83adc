/* A whole frame. Drawing only reads the controller's state. */
#ifndef DRAW_H
#define DRAW_H

#include "controller.h"

void draw_screen(const struct controller *ui);

#endif
