/* What the menu remembers between runs. */
#ifndef MENU_CHOICES_H
#define MENU_CHOICES_H

#include "archive.h"

/* Changes nothing unless all of them are sound. */
void menu_choices_read(struct archive *archive, struct preferences *preferences);

void menu_choices_write(struct archive *archive, const struct preferences *preferences);

#endif
