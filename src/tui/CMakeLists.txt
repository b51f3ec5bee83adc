find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET GLOBAL ncursesw)
# Its flags may name an older POSIX than the project does, or one that hides SIGWINCH.
list(FILTER NCURSESW_CFLAGS_OTHER EXCLUDE REGEX "_XOPEN_SOURCE=")
set_target_properties(PkgConfig::NCURSESW PROPERTIES
  INTERFACE_COMPILE_OPTIONS "${NCURSESW_CFLAGS_OTHER}")

# The loop stands on three rooms, none of which can see it.
add_subdirectory(term)
add_subdirectory(draw)
add_subdirectory(menu)
add_layer(tui OVER menu term net SOURCES
  actions.c bindings.c controller.c cursor.c events.c exporting.c footer.c frame.c help.c
  menu_actions.c menu_captions.c menu_friend.c pasting.c tui.c)
