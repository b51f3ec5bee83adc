add_layer(puzzle OVER coach SOURCES
  puzzle_defence.c puzzle_judge.c puzzle_make.c puzzle_messages.c puzzle_task.c theme.c)
