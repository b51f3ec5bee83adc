add_layer(coach OVER match SOURCES
  blame.c clock.c coach.c hint.c lessons.c puzzle_judge.c puzzle_make.c puzzle_proof.c
  puzzle_task.c puzzle_words.c reasons_misere.c reasons_standard.c reasons_ultimate.c shapes.c
  survey.c timer.c)
