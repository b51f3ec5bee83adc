/* The position that a command line gives: a file, moves, or a file and then moves. */
#ifndef POSITION_H
#define POSITION_H

#include "exit_status.h"
#include "options.h"

/*
 * Prints its notes on standard error. On failure `opened` holds no match, and the caller reports
 * `error` and ends with `status`.
 */
bool position_from_options(const struct options *options, struct opened *opened, struct text *error,
                           enum exit_status *status);

#endif
