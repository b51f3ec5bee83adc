#include "sharing.h"

#include <stdlib.h>
#include <string.h>

enum export_result sharing_write(const struct match *match, enum export_format format,
                                 const char *name, bool overwrite, struct text *outcome)
{
    const char *home = getenv("HOME");
    const bool is_at_home = strncmp(name, "~/", 2) == 0 && home != NULL;
    const struct text path = text_format("%s%s", is_at_home ? home : "", name + is_at_home);
    struct text error;
    const enum export_result result = export_file(match, format, path.at, overwrite, &error);
    if (result == EXPORT_WRITTEN) {
        char *whole_path = realpath(path.at, NULL); /* the screen does not show the folder */
        *outcome =
            text_format("Saved as %s", text_printable(whole_path != NULL ? whole_path : name).at);
        free(whole_path);
    } else if (result == EXPORT_FAILED) {
        *outcome = text_format("Not saved: %s.", error.at);
    }
    return result;
}
