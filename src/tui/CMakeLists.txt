find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET GLOBAL ncursesw)
# Its flags may name an older POSIX than the project does, or one that hides SIGWINCH.
list(FILTER NCURSESW_CFLAGS_OTHER EXCLUDE REGEX "_XOPEN_SOURCE=")
set_target_properties(PkgConfig::NCURSESW PROPERTIES
  INTERFACE_COMPILE_OPTIONS "${NCURSESW_CFLAGS_OTHER}")

add_layer(tui OVER net SOURCES
  actions.c bindings.c controller.c cursor.c pasting.c tui.c
  draw/canvas.c draw/chart.c draw/draw.c draw/draw_small_boards.c draw/draw_board.c
  draw/draw_coaching.c draw/draw_friend.c draw/draw_game.c draw/draw_menu.c draw/draw_panel.c
  draw/footer.c draw/glyph.c draw/help.c draw/layout.c draw/paint.c
  menu/menu.c menu/menu_actions.c menu/menu_friend.c menu/menu_layout.c menu/recent_list.c menu/stats_page.c
  term/input.c term/paste.c term/signals.c term/terminal.c term/terminfo.c)
target_compile_definitions(tictactoe_tui PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(tictactoe_tui PRIVATE PkgConfig::NCURSESW)
