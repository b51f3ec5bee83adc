/* Saving on a simulated disk, which shows the order of calls and can fail, or be NFS or a Mac's. */
#include "files.h"
#include "testing.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each failure is an errno, or 0. */
static struct disk {
    struct text calls;
    int stat_failure;
    int readlink_failure;
    int sync_failure;
    int full_sync_failure;
} disk;

static int result_of(int failure)
{
    errno = failure;
    return failure != 0 ? -1 : 0;
}

static int note_sync(const char *kind, int descriptor, int failure)
{
    struct stat found;
    fstat(descriptor, &found);
    const char *what = found.st_size > 0 ? "text" : "nothing";
    disk.calls =
        text_format("%s %s-%s", disk.calls.at, kind, S_ISDIR(found.st_mode) ? "folder" : what);
    return result_of(failure);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
int __real_rename(const char *from, const char *to);

int __wrap_rename(const char *from, const char *to)
{
    disk.calls = text_format("%s rename", disk.calls.at);
    return __real_rename(from, to);
}

int __wrap_fsync(int descriptor)
{
    return note_sync("sync", descriptor, disk.sync_failure);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* NFS grants an exclusive lock only to a writer, and a shared one only to a reader. */
static int flock_on_nfs(int descriptor, int operation)
{
    const int refused = (operation & LOCK_EX) != 0 ? O_RDONLY : O_WRONLY;
    return (fcntl(descriptor, F_GETFL) & O_ACCMODE) == refused ? result_of(EBADF)
                                                               : flock(descriptor, operation);
}

/* The code under test is compiled here, since its lines for macOS are in no other build. */
#define F_FULLFSYNC
#define fcntl(descriptor, command) note_sync("full", descriptor, disk.full_sync_failure)
#define flock(descriptor, operation) flock_on_nfs(descriptor, operation)
#define stat(...) (result_of(disk.stat_failure) != 0 ? -1 : stat(__VA_ARGS__))
#define readlink(...) (result_of(disk.readlink_failure) != 0 ? -1 : readlink(__VA_ARGS__))
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "save_file.c"
#include "whole_file.c"
/* NOLINTEND(bugprone-suspicious-include) */

static int save_on(struct disk kind, const char *text)
{
    disk = kind;
    return whole_file_replace("game", text, strlen(text));
}

TEST(a_save_is_on_the_disk_before_it_takes_the_place_of_the_last)
{
    assert_int_equal(save_on((struct disk){0}, "first"), 0);
    assert_string_equal(disk.calls.at, " full-text rename full-folder");
    assert_int_equal(save_on((struct disk){.full_sync_failure = EIO}, "second"), EIO);
    assert_string_equal(read_file("game"), "first");
}

TEST(a_file_system_with_no_full_sync_gets_a_plain_one)
{
    assert_int_equal(save_on((struct disk){.full_sync_failure = ENOTSUP}, "first"), 0);
    assert_string_equal(disk.calls.at, " full-text sync-text rename full-folder sync-folder");
    const struct disk failing = {.full_sync_failure = ENOTSUP, .sync_failure = EIO};
    assert_int_equal(save_on(failing, "second"), EIO);
    assert_string_equal(read_file("game"), "first");
}

TEST(a_file_that_cannot_be_examined_is_not_taken_for_absent)
{
    static const int failures[] = {EIO, EOVERFLOW, EACCES};
    static struct save_file file;
    struct text error;
    write_file("game", "a letter");
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const int failure = failures[i];
        assert_int_equal(save_on((struct disk){.readlink_failure = failure}, "moves"), failure);
        assert_int_equal(save_on((struct disk){.stat_failure = failure}, "moves"), failure);
        assert_false(save_file_may_replace("game", &file, &error));
        assert_contains(error.at, strerror(failure));
        assert_false(save_file_inspect("game", &file, &error));
        assert_contains(error.at, strerror(failure));
        assert_true(whole_file_stamp("game") == WHOLE_FILE_UNKNOWN);
        assert_true(whole_file_time("game") == WHOLE_FILE_UNKNOWN);
    }
    assert_string_equal(read_file("game"), "a letter");

    disk = (struct disk){0};
    assert_true(save_file_may_replace("absent", &file, &error));
    assert_true(whole_file_stamp("absent") == 0 && whole_file_time("absent") == 0);
}

TEST(on_nfs_a_sweep_takes_an_abandoned_file_and_leaves_one_that_is_being_written)
{
    disk = (struct disk){0};
    struct replacement live = {0};
    assert_int_equal(begin(&live, "game"), 0);
    write_file(TEMPORARY_PREFIX "killed", "half");
    whole_file_sweep(".");
    assert_null(read_file(TEMPORARY_PREFIX "killed"));
    assert_int_equal(finish(&live, "whole", strlen("whole")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(a_save_is_on_the_disk_before_it_takes_the_place_of_the_last),
        in_scratch(a_file_system_with_no_full_sync_gets_a_plain_one),
        in_scratch(a_file_that_cannot_be_examined_is_not_taken_for_absent),
        in_scratch(on_nfs_a_sweep_takes_an_abandoned_file_and_leaves_one_that_is_being_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
