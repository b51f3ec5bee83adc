/* The names of shapes in the help view. */
#include "help.h"
#include "layout.h"
#include "playing.h"
#include "testing.h"

#include <stdio.h>
#include <string.h>

/* Its lines in the narrowest window, until the next call. */
static const char *help_for(struct settings settings, bool shows_shapes)
{
    static char text[MAX_HELP_LINES * (MIN_COLUMNS + 1)];
    static struct help help;
    struct controller ui;
    struct link no_link = {0};
    struct app *app = begin_with(settings, 1, NULL);
    controller_open(&ui, app, &no_link, (struct preferences){settings, true}, false);
    ui.window = (struct Point2D){MIN_COLUMNS, MIN_ROWS};
    ui.help_shows_shapes = shows_shapes && help_has_shapes(&ui);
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
    return help_for(settings_for(game, SEATING_TWO_PLAYERS, TTT_RANKED), true);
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
        assert_contains(help_for(settings, true), "shapes");
    }
}

TEST(help_lists_the_keys_of_a_game_and_not_those_of_practice)
{
    const char *keys = help_for(settings_for("3", SEATING_FIRST, TTT_RANKED), false);
    assert_true(strstr(keys, "redo") != NULL && strstr(keys, "1 to 9") != NULL);
    assert_true(strstr(keys, "puzzle") == NULL && strstr(keys, "resign") == NULL);
    assert_lacks(help_for(settings_for("15", SEATING_FIRST, TTT_RANKED), false), "1 to 9");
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
