add_layer(coach OVER match SOURCES
  blame.c
  coach.c
  forbidden.c
  hint.c
  inquiry.c
  reason.c
  reasons_misere.c
  reasons_standard.c
  reasons_ultimate.c
  review_marks.c
  shapes.c
  story.c
  story_misere.c
  story_standard.c
  story_ultimate.c
  survey.c
)
