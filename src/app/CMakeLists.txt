add_layer(app OVER coach save SOURCES
  app.c app_status.c jobs.c review.c saver.c)
