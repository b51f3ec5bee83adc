add_layer(term OVER base SOURCES input.c paste.c signals.c terminal.c terminfo.c)
target_compile_definitions(tictactoe_term PRIVATE NCURSES_WIDECHAR=1)
target_link_libraries(tictactoe_term PRIVATE PkgConfig::NCURSESW)
