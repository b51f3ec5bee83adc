add_layer(line OVER net SOURCES
  commands.c dialogue.c line_board.c line_friend.c line_mode.c line_paste.c line_record.c line_scene.c
  questions.c)
