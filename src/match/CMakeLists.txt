add_layer(match OVER base SOURCES
  games.c match.c messages.c notation.c settings.c setup.c small_boards.c)
