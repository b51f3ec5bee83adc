/* What input, news from a friend, and the end of a job do to the controller. `now` is in seconds,
 * on any clock. */
#ifndef EVENTS_H
#define EVENTS_H

#include "controller.h"

void events_handle(struct controller *ui, struct input input, double now);

void events_hear(struct controller *ui, unsigned news, double now);
void events_job_ended(struct controller *ui, enum job job, enum app_status status, double now);

#endif
