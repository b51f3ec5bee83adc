add_layer(draw OVER app SOURCES
  draw_board.c draw_coaching.c draw_panel.c draw_scene.c draw_small_boards.c glyph.c layout.c
  paint.c)
target_compile_definitions(tictactoe_draw PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(tictactoe_draw PRIVATE PkgConfig::NCURSESW)
