/* How to open a lesson. Front ends see it through the scene. */
#ifndef LESSON_H
#define LESSON_H

#include "app.h"
#include "course.h"

/*
 * Opens that lesson of the game's course, which may be the exam. The match, if there is one, waits.
 * APP_NOT_HERE if there is no such lesson.
 */
enum app_status app_learn(struct app *app, const struct settings *settings, int index);

#endif
