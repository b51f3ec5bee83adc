/* Where the game keeps what lasts between runs: $XDG_STATE_HOME/tictactoe. */
#ifndef STATE_FOLDER_H
#define STATE_FOLDER_H

#include <limits.h>
#include <stdbool.h>

/* The path of a file in it. False if the environment names no such place. */
bool state_folder_path(const char *name, char path[PATH_MAX]);

/* Makes the folders above a file. One that cannot be made shows when the file is written. */
void state_folder_make_for(const char *path);

#endif
