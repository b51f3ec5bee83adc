add_layer(app OVER puzzle store SOURCES
  analysis.c app.c app_status.c ask_coach.c boards.c chart.c exam.c friend.c history.c jobs.c
  lesson.c pasting.c play.c practice.c practice_ahead.c practice_jobs.c review.c scene.c sharing.c
  standing.c state.c steps.c task.c task_scene.c)
