/* The commands that give games back: `games` and `export`. */
#ifndef GAMES_OUT_H
#define GAMES_OUT_H

#include "exit_status.h"
#include "options.h"

enum exit_status games_out_run(const struct options *options);

#endif
