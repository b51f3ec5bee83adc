/* The names of shapes in the help view. */
#include "help.h"
#include "layout.h"
#include "playing.h"
#include "testing.h"

#include <stdio.h>
#include <string.h>

/* Its lines in the narrowest window, until the next call. */
static const char *help_for(struct settings settings)
{
    static char text[MAX_HELP_LINES * (MIN_COLUMNS + 1)];
    static struct help help;
    struct controller ui;
    struct link no_link = {0};
    struct app *app = begin_with(settings, 1, NULL);
    controller_open(&ui, app, &no_link, (struct preferences){settings, true}, false);
    ui.window = (struct Point2D){MIN_COLUMNS, MIN_ROWS};
    help_compose(&help, &ui);
    FILE *out = fmemopen(text, sizeof text, "w");
    for (int i = 0; i < help.count; i++) {
        assert_true(strlen(help.lines[i].text) <= MIN_COLUMNS);
        fprintf(out, "%s\n", help.lines[i].text);
    }
    fclose(out);
    app_destroy(app);
    return text;
}

static const char *help_of(const char *game)
{
    return help_for(settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED));
}

TEST(help_pictures_the_shapes_of_this_game_and_no_others)
{
    assert_contains(help_of("3"), "\n  * X .\n  X . .\n  . . .\n");
    assert_lacks(help_of("3"), "open");
    assert_contains(help_of("15"), "\nAn open three is");
    assert_contains(help_of("15"), "\n  . X X * . .\n");
    assert_lacks(help_of("15"), "fork");
    assert_lacks(help_of("3 misere"), "shapes");
}

TEST(the_pictures_fit_the_narrowest_window_at_any_win_length)
{
    struct settings settings = settings_for("20", SEATING_TWO_PLAYERS, TTT_RANKED);
    for (int length = 3; length <= BOARD_MAX_SIDE; length++) {
        settings.board.win_length = length;
        assert_contains(help_for(settings), "shapes");
    }
}

TEST(help_lists_the_keys_of_a_game_and_not_those_of_practice)
{
    assert_contains(help_of("3"), "redo");
    assert_lacks(help_of("3"), "puzzle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_pictures_the_shapes_of_this_game_and_no_others),
        cmocka_unit_test(help_lists_the_keys_of_a_game_and_not_those_of_practice),
        cmocka_unit_test(the_pictures_fit_the_narrowest_window_at_any_win_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
