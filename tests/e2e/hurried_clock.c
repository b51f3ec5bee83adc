/* Takes the place of the real clock, and is ahead of it by the seconds in the file "skipped". */
#include "timer.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double timer_now(void)
{
    static double skipped;
    char line[32];
    FILE *file = fopen("skipped", "r");
    if (file != NULL) {
        skipped = fgets(line, sizeof line, file) != NULL ? strtod(line, NULL) : skipped;
        fclose(file);
    }
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9 + skipped;
}
