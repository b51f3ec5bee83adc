#include "menu_captions.h"

#include "games.h"
#include "menu_friend.h"
#include "messages.h"

static struct text describe_resume(const struct controller *ui, const char *remark)
{
    const struct match *match = controller_resumable(ui);
    const struct text stage = match_result(match) == TTT_PLAYING
                                  ? text_format("Move %d", match_turns(match) + 1)
                                  : text_format("Between games");
    const bool has_memo = match == &ui->shelved && ui->memo.at[0] != '\0';
    const bool can_play_here = has_memo && match_is_resumable(match);
    return text_format("%s on %s; %s.%s%s%s", stage.at, message_game(&match->settings).at,
                       message_opponent(match), has_memo ? " " : remark,
                       has_memo ? link_describe_memo(ui->memo.at).at : "",
                       can_play_here ? " To play on at one keyboard, see Recent games." : "");
}

/* What an entry does while a friend is there. */
static const char *describe_with_friend(const struct controller *ui)
{
    if (menu_friend_changes_game(ui, ui->menu.selected)) {
        return "Changes the game. The invitation and the score stay.";
    }
    if (ui->menu.selected != MENU_RESUME) {
        return "Opening another game ends the one with your friend.";
    }
    if (menu_friend_shows_other_game(ui) && ui->link->is_host) {
        return "Back to the game with your friend. You can change it once it is over.";
    }
    return "Back to the game with your friend.";
}

/* Whether the level shown is not that of the game to resume. */
static bool resume_keeps_its_level(const struct controller *ui)
{
    const struct settings *resumed = &controller_resumable(ui)->settings;
    return ui->menu.can_resume && opponent_in(resumed) == SEAT_COMPUTER &&
           resumed->level != ui->menu.preferences.settings.level;
}

static const char *line_on_level(enum ttt_level level)
{
    static const char *const lines[] = {
        [TTT_EASY] = "Easy plays almost at random.",
        [TTT_RANKED] = "Ranked follows a fixed list of boxes: trick it.",
        [TTT_MEDIUM] = "Medium sees one move ahead, like a casual player.",
        [TTT_HARD] = "Hard sets and spots traps, but misses deep ones.",
        [TTT_STRONG] = "Strong sees deeper traps than hard, but can be beaten.",
        [TTT_EXPERT] = "Expert thinks hard. On 3x3 it never loses.",
    };
    return lines[level];
}

static struct text describe_level(const struct controller *ui)
{
    const char *line = line_on_level(ui->menu.preferences.settings.level);
    return resume_keeps_its_level(ui)
               ? text_format("%s Resume will stay at %s.", line,
                             settings_level_name(controller_resumable(ui)->settings.level))
               : text_format("%s", line);
}

static struct text describe_lesson(const struct lesson *lesson)
{
    const int tasks = course_task_count(lesson);
    return lesson->is_exam
               ? text_format("Proves whether your way of playing can be beaten.")
               : text_format("A demonstration, and %d task%s.", tasks, tasks == 1 ? "" : "s");
}

struct text menu_caption(const struct controller *ui)
{
    const struct menu *menu = &ui->menu;
    const struct settings *settings = &menu->preferences.settings;
    const struct menu_row *row = menu_row(menu->selected);
    if (link_has_friend(ui->link) && row->kind == ROW_ACTION && menu->selected != MENU_RECORD &&
        menu->selected != MENU_PROGRESS) {
        return text_format("%s", describe_with_friend(ui));
    }
    if (menu->selected == MENU_FIRST || menu->selected == MENU_SECOND) {
        return text_format("%s %s", row->summary, line_on_level(settings->level));
    }
    if (row->summary != NULL) {
        return text_format("%s", row->summary);
    }
    if (menu->selected >= MENU_LESSON) {
        return describe_lesson(menu_lesson(menu, menu->selected));
    }
    switch (menu->selected) {
    case MENU_THEME:
        return menu->theme == THEME_ANY
                   ? text_format("A mix, with more of what you find hard.")
                   : text_format("In each puzzle, %s.", theme_summary(menu->theme));
    case MENU_GRADE:
        return text_format(menu->grade > 0 ? "Puzzles of that grade. Your own stays as it is."
                                           : "Puzzles get harder as you solve them.");
    case MENU_RESUME:
        return describe_resume(ui, resume_keeps_its_level(ui) ? " It keeps that level." : "");
    case MENU_CUSTOM:
        return text_format("Now %s.", message_game(settings).at);
    case MENU_LEVEL:
        return describe_level(ui);
    case MENU_GAME:
        return menu->is_custom
                   ? text_format("%s. Change it in the next row.", message_game(settings).at)
                   : text_format("%s", games_at(games_find(settings)).summary);
    case MENU_ALTERNATE:
        return text_format(settings->alternate ? "The other side starts each new game."
                                               : "The same side starts every game.");
    default:
        return text_format("These rules take %s.", ttt_rules_boards(settings->rules));
    }
}
