/* What the menu remembers between runs. No game depends on it, so a fault is not reported. */
#ifndef MENU_FILE_H
#define MENU_FILE_H

#include "settings.h"

/* Changes nothing unless the whole file is sound. */
void menu_file_load(struct preferences *preferences);

void menu_file_write(const struct preferences *preferences);

#endif
