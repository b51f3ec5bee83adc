/* The solve command. */
#ifndef SOLVE_H
#define SOLVE_H

#include "options.h"
#include "status.h"

enum exit_status solve_run(const struct options *options);

#endif
