/* What input, news from a friend, and the end of a job do to the controller. `now` is in seconds,
 * on any clock. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include "controller.h"

void actions_handle(struct controller *ui, struct input input, double now);

/* Takes back a refuted move once its time is up. True if it did. */
bool actions_pass_time(struct controller *ui, double now);

void actions_hear(struct controller *ui, unsigned news, double now);
void actions_job_ended(struct controller *ui, enum job job, enum app_status status, double now);

#endif
