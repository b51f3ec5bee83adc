add_layer(draw OVER app SOURCES
  draw_grid.c draw_large_boxes.c draw_panel.c draw_scene.c draw_small_boards.c draw_tiles.c glyph.c
  layout.c paint.c palette.c vacancy.c win_line.c)
target_compile_definitions(tictactoe_draw PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(tictactoe_draw PRIVATE PkgConfig::NCURSESW m)
