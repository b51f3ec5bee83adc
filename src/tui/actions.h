/* What a key does, once it is known to be meant. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include "controller.h"

void actions_press(struct controller *ui, struct input input);

/* Says what the last command or job has answered, and takes the cursor to a box that it names. */
void actions_show_answer(struct controller *ui);

#endif
