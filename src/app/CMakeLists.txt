add_layer(app OVER coach save SOURCES
  analysis.c app.c app_status.c consult.c friend.c jobs.c play.c practice.c practice_jobs.c
  review.c state.c)
