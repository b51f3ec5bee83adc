/* Every word of every lesson has room on the screen. */
#include "footer.h"
#include "lesson.h"
#include "playing.h"
#include "testing.h"

static int rows_for(const char *text, int columns)
{
    int rows = 0;
    for (; text != NULL && *text != '\0'; rows++) {
        text_take_line(&text, columns);
    }
    return rows;
}

/* Under the status, and above the footer. */
static void assert_room(const struct controller *ui, const char *text, const char *more)
{
    const int room = ui->window.y - footer_make(ui).rows - controller_layout(ui).message_row - 1;
    if (rows_for(text, ui->window.x) + rows_for(more, ui->window.x) > room) {
        fail_msg("no room in %d rows for \"%s\"", room, text);
    }
}

static void check_lesson(const struct controller *ui, const struct lesson *lesson)
{
    assert_room(ui, lesson->text, NULL);
    for (int i = 0; i < course_step_count(lesson); i++) {
        assert_room(ui, lesson->steps[i].words, NULL);
    }
    for (int i = 0; i < course_task_count(lesson); i++) {
        assert_room(ui, lesson->tasks[i].hint, lesson->tasks[i].ask);
        assert_room(ui, lesson->tasks[i].praise, NULL);
    }
}

TEST(a_lesson_can_be_read_in_full_at_80x24)
{
    static const char *const games[] = {"3",        "3 misere", "15",
                                        "15 exact", "15 renju", "9 ultimate"};
    int lessons = 0;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct settings settings = settings_for(games[i], SEATING_FIRST, TTT_MEDIUM);
        struct app *app = app_create(1, 1, NULL);
        struct link link = {0};
        struct controller ui;
        controller_open(&ui, app, &link, (struct preferences){settings, true}, true);
        ui.window = (struct Point2D){80, 24};
        for (int index = 0; index < course_count(&settings); index++, lessons++) {
            assert_int_equal(app_learn(app, &settings, index), APP_DONE);
            controller_show_game(&ui);
            check_lesson(&ui, course_lesson(&settings, index));
        }
        controller_close(&ui);
        app_destroy(app);
    }
    assert_true(lessons > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_can_be_read_in_full_at_80x24),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
