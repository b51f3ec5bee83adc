add_layer(save OVER match SOURCES
  ledger.c memo_file.c menu_file.c named_save.c queue.c reader.c reader_diagram.c reader_list.c
  reader_parts.c reader_psq.c reader_sgf.c sgf_scan.c
  recent.c record.c save_file.c save_format.c
  save_lines.c state_folder.c store.c whole_file.c)
find_package(Iconv REQUIRED) # part of libc, except on macOS
target_link_libraries(tictactoe_save PRIVATE Iconv::Iconv)
