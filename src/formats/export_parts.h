/* The writers of the several forms. Others use export.h. */
#ifndef EXPORT_PARTS_H
#define EXPORT_PARTS_H

#include "match.h"

#include <stdio.h>

void export_list(const struct match *match, FILE *out);
void export_sgf(const struct match *match, FILE *out);

#endif
