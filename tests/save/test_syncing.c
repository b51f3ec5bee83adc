/* The linker routes fsync and rename through here, to show their order and to make them fail. */
#include "files.h"
#include "playing.h"
#include "save_file.h"
#include "testing.h"

#include <errno.h>
#include <sys/stat.h>

static struct text calls;
static bool syncing_fails;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
int __real_rename(const char *from, const char *to);

int __wrap_rename(const char *from, const char *to)
{
    calls = text_format("%s rename", calls.at);
    return __real_rename(from, to);
}

int __wrap_fsync(int descriptor)
{
    struct stat found;
    fstat(descriptor, &found);
    const char *what = found.st_size > 0 ? "text" : "nothing";
    calls = text_format("%s sync-%s", calls.at, S_ISDIR(found.st_mode) ? "folder" : what);
    errno = EIO;
    return syncing_fails ? -1 : 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(a_save_is_on_the_disk_before_it_takes_the_place_of_the_last)
{
    struct app *app = begin("3", SEATING_TWO_PLAYERS, TTT_RANKED);
    struct text error;
    play(app, "1");
    assert_true(save_file_write("game", app_match(app), &error));
    assert_string_equal(calls.at, " sync-text rename sync-folder");

    syncing_fails = true;
    play(app, "2");
    assert_false(save_file_write("game", app_match(app), &error));
    assert_contains(read_file("game"), "moves: 1\n");
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scratch(a_save_is_on_the_disk_before_it_takes_the_place_of_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
