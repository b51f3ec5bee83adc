add_layer(coach OVER match SOURCES
  blame.c clock.c coach.c hint.c reasons_misere.c reasons_standard.c reasons_ultimate.c
  lessons.c shapes.c puzzle_words.c survey.c timer.c)
