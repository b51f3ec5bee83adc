/* What the keys do on the export page, and at its questions. */
#ifndef EXPORTING_H
#define EXPORTING_H

#include "controller.h"

/* The game on the board, or the one selected in the list; NULL if there is none to export. */
const struct match *exporting_subject(const struct controller *ui);

void exporting_open(struct controller *ui);

/* Takes the selected way, writes to the name typed, or overwrites: whichever is being asked. */
void exporting_confirm(struct controller *ui);

#endif
