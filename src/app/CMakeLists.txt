add_layer(app OVER puzzle store SOURCES
  analysis.c app.c app_status.c ask_coach.c friend.c jobs.c play.c practice.c practice_jobs.c
  review.c state.c)
