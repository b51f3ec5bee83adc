add_layer(coach OVER match SOURCES
  blame.c coach.c forced_win.c hint.c reasons_misere.c reasons_standard.c reasons_ultimate.c
  survey.c timer.c)
