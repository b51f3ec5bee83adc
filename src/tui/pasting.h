/* What becomes of a paste: a box at the prompt, a record on the analysis board, or nothing. */
#ifndef PASTING_H
#define PASTING_H

#include "controller.h"

/* It leaves its answer in the message. The one failure is APP_NO_MEMORY. */
enum app_status pasting_take(struct controller *ui, const struct paste *paste);

#endif
