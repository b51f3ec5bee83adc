add_layer(puzzle OVER coach SOURCES
  exam_questions.c
  course.c course_classic.c course_five.c course_misere.c course_renju.c course_ultimate.c
  puzzle_defence.c puzzle_judge.c puzzle_make.c puzzle_messages.c puzzle_task.c puzzle_wish.c theme.c)
