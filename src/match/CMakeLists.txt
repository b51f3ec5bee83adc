add_layer(match OVER text SOURCES
  games.c match.c settings.c setup.c wording.c)
