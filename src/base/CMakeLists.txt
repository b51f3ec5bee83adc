add_layer(base OVER static SOURCES
  clock.c line_reader.c text.c timer.c waiting.c whole_file.c)
