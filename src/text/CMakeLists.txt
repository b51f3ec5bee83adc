add_layer(text OVER static SOURCES
  blocks.c notation.c text.c)
