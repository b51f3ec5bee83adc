/* A whole frame. Drawing only reads the controller's state. */
#ifndef FRAME_H
#define FRAME_H

#include "controller.h"

/* False if memory ran out. */
bool frame_draw(const struct controller *ui);

#endif
