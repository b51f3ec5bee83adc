#include "lesson.h"

#include "state.h"

enum app_status app_learn(struct app *app, const struct settings *settings, int index)
{
    return course_lesson(settings, index) == NULL ? APP_NOT_HERE : app_practise(app, settings);
}
