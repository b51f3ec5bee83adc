/* Follows the XDG base directory specification. */
#include "state_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool state_folder_path(const char *name, char path[PATH_MAX])
{
    const char *state = getenv("XDG_STATE_HOME");
    const bool uses_home = state == NULL || state[0] != '/'; /* a relative path is to be ignored */
    const char *base = uses_home ? getenv("HOME") : state;
    return base != NULL && base[0] != '\0' &&
           snprintf(path, PATH_MAX, "%s%s/tictactoe/%s", base, uses_home ? "/.local/state" : "",
                    name) < PATH_MAX;
}

void state_folder_make_for(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    char *slash = strrchr(folder, '/');
    if (slash == NULL || slash == folder) {
        return;
    }
    *slash = '\0';
    if (access(folder, F_OK) != 0) {
        state_folder_make_for(folder);
        mkdir(folder, 0700);
    }
}
