/* The least that an ncursesw game could cost: it moves a highlight, and quits on ESC. */
#include <curses.h>
#include <locale.h>

int main(void)
{
    setlocale(LC_ALL, "");
    initscr();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    int selected = 1;
    for (int key = 0; key != 27 && key != ERR; key = getch()) {
        selected += (key == KEY_RIGHT) - (key == KEY_LEFT);
        for (int i = 0; i < 3; i++) {
            attrset(i == selected ? A_REVERSE : A_NORMAL);
            mvprintw(10, 34 + 4 * i, " %d ", i + 1);
        }
        mvaddstr(23, 0, "Esc quit");
    }
    endwin();
    return 0;
}
