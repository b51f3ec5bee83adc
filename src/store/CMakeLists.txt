add_layer(store OVER formats SOURCES
  archive.c database.c held.c menu_choices.c mistakes.c named_save.c old_files.c old_lines.c
  old_rows.c progress.c recent.c rows.c save_file.c schema.c state_folder.c stats.c store.c writer.c)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
find_package(Threads REQUIRED)
target_link_libraries(tictactoe_store PUBLIC PkgConfig::SQLITE Threads::Threads)
