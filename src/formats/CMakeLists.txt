add_layer(formats OVER match SOURCES
  export.c export_list.c export_sgf.c import.c import_diagram.c import_heading.c import_list.c
  import_parts.c import_psq.c import_rules.c import_sgf.c move_list.c save_format.c
  save_lines.c sgf_scan.c)
find_package(Iconv REQUIRED) # part of libc, except on macOS
target_link_libraries(tictactoe_formats PRIVATE Iconv::Iconv)
