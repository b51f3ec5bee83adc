/* Runs both front ends, in this program's own child, over a disk that never answers. */
#include "line_mode.h"
#include "session.h"
#include "tui.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Takes the place of the system's. */
int fsync(int descriptor) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    (void)descriptor;
    return (int)sleep(100);
}

int fdatasync(int descriptor) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    return fsync(descriptor);
}

static enum app_status play_over_a_stalled_disk(bool full_screen)
{
    static struct store store = {.named.path = "named"};
    store_open(&store, &(struct text){""});
    struct app *app = app_create(1, 1, &store);
    const struct settings settings = settings_default();
    app_start(app, &settings);
    return full_screen ? tui_run(app, &(struct tui_options){.preferences.settings = settings,
                                                            .link = &(struct link){0}})
                       : line_mode_run(app, &(struct link){0}, settings, false, stdin, stdout);
}

TEST(a_whole_game_is_played_while_nothing_is_saved)
{
    static const char *const modes[][3] = {{"full", "1. X 1", "879"},
                                           {"line", " X | 2 | 3", "8\n7\n9\n"}};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        start_shell(text_format("exec \"$SELF\" %s", modes[i][0]).at);
        expect("X to move");
        type("1\n");
        expect(modes[i][1]);
        type(modes[i][2]);
        expect("X wins");
    }
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return play_over_a_stalled_disk(strcmp(argv[1], "full") == 0) != APP_DONE;
    }
    char self[PATH_MAX];
    if (realpath(argv[0], self) == NULL || setenv("SELF", self, 1) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        with_session(a_whole_game_is_played_while_nothing_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
