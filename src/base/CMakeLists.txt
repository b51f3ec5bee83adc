add_layer(base OVER static SOURCES
  clock.c decode.c line_reader.c text.c timer.c waiting.c whole_file.c)
