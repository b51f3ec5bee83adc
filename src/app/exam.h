/* The exam on 3x3: a source of tasks, which proves whether the pupil's way of playing can lose. */
#ifndef EXAM_H
#define EXAM_H

#include "app.h"

/* Opens it at its first question. The match, if there is one, waits. */
enum app_status app_exam(struct app *app);

#endif
