add_layer(line OVER net SOURCES
  dialogue.c line_board.c line_friend.c line_mode.c line_reader.c words.c)
