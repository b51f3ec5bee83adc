/* Opens a record that is pasted at a question, where the scene takes one. */
#ifndef LINE_PASTE_H
#define LINE_PASTE_H

#include "dialogue.h"

/* False if the answer cannot be the start of one. */
bool line_paste_open(struct dialogue *dialogue);

#endif
