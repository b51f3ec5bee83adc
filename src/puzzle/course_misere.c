/* The course for misere on 3x3. */
#include "course.h"

const struct lesson misere_lessons[] = {
    {0},
};
