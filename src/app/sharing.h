/* Lets a game out, to a file that the player has named. */
#ifndef SHARING_H
#define SHARING_H

#include "export.h"

/*
 * `name` is as typed, so it may start with "~/". A file that exists is touched only with
 * `overwrite`. Any other result fills `outcome` with a sentence that is safe to print.
 */
enum export_result sharing_write(const struct match *match, enum export_format format,
                                 const char *name, bool overwrite, struct text *outcome);

#endif
