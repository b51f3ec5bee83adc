/* The record, and the progress in one game, in sentences. */
#ifndef LINE_RECORD_H
#define LINE_RECORD_H

#include "app.h"

#include <stdio.h>

void line_record_print(struct app *app, FILE *out);
void line_record_print_progress(struct app *app, const struct settings *settings, FILE *out);

#endif
