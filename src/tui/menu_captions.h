/* The line under the menu, which says what the selected entry is or would do. */
#ifndef MENU_CAPTIONS_H
#define MENU_CAPTIONS_H

#include "controller.h"

struct text menu_caption(const struct controller *ui);

#endif
