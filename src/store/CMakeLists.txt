add_layer(store OVER formats SOURCES
  database.c rows.c schema.c ledger.c memo_file.c menu_file.c mistakes.c named_save.c recent.c save_file.c state_folder.c
  stats.c store.c)

find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(tictactoe_store PUBLIC SQLite::SQLite3 Threads::Threads)
target_sources(tictactoe_store PRIVATE old_files.c old_lines.c old_rows.c)
