add_layer(line OVER net SOURCES
  commands.c dialogue.c line_analysis.c line_board.c line_friend.c line_mode.c line_practice.c
  questions.c)
