#include "files.h"

#include "import.h"
#include "testing.h"

#include <dirent.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static struct text scratch;

int scratch_enter(void **state)
{
    (void)state;
    scratch = text_format("/tmp/tictactoe-test-XXXXXX");
    return mkdtemp(scratch.at) == NULL || chdir(scratch.at) != 0 ||
           setenv("XDG_STATE_HOME", scratch.at, 1) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    return chdir("/") != 0 || nftw(scratch.at, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

struct text scratch_path(const char *name)
{
    return text_format("%s/%s", scratch.at, name);
}

void write_file(const char *path, const char *content)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
}

const char *read_file(const char *path)
{
    static char content[1 << 17];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    content[fread(content, 1, sizeof content - 1, file)] = '\0';
    fclose(file);
    return content;
}

int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return 0;
    }
    int count = -2; /* for . and .. */
    while (readdir(listing) != NULL) {
        count++;
    }
    closedir(listing);
    return count;
}

const char *read_recent_game(void)
{
    glob_t found;
    assert_int_equal(glob("tictactoe/game-*.txt", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *text = read_file(found.gl_pathv[0]);
    globfree(&found);
    return text;
}

bool load_save(const char *path, struct match *match, struct text *error)
{
    struct opened opened = {0};
    struct import_error refusal;
    if (!import_file(path, &(struct import_hints){.settings = settings_default()}, &opened,
                     &refusal)) {
        *error = refusal.text;
        return false;
    }
    assert_true(opened.is_save);
    match_release(match);
    *match = opened.match;
    return true;
}
