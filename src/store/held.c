#include "held.h"

#include "state_folder.h"
#include "text.h"

#include <fcntl.h>
#include <unistd.h>

static const char FILE_NAME[] = "friends.lock";

/* Such a lock is the whole process's, and closing any descriptor of the file ends it. */
static int holder = -1;
static uint64_t held_id;

static struct flock byte_of(uint64_t id)
{
    const off_t place = (off_t)(hash_number(0, id) % INT32_MAX);
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
}

void held_let_go(void)
{
    if (holder >= 0) {
        close(holder);
    }
    holder = -1;
    held_id = 0;
}

void held_take(uint64_t id)
{
    char path[PATH_MAX];
    if (id != held_id && state_folder_path(FILE_NAME, path)) {
        struct flock byte = byte_of(id);
        held_let_go();
        state_folder_make_for(path);
        holder = open(path, O_RDWR | O_CREAT | O_NONBLOCK, 0600);
        held_id = holder >= 0 && fcntl(holder, F_SETLK, &byte) == 0 ? id : 0;
    }
}

bool held_elsewhere(uint64_t id)
{
    char path[PATH_MAX];
    struct flock byte = byte_of(id);
    int file = holder;
    if (file < 0 && state_folder_path(FILE_NAME, path)) {
        file = open(path, O_RDONLY | O_NONBLOCK);
    }
    const bool is_held = file >= 0 && fcntl(file, F_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
    if (file >= 0 && file != holder) {
        close(file);
    }
    return is_held;
}
