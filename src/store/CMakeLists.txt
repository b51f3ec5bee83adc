add_layer(store OVER formats SOURCES
  ledger.c memo_file.c menu_file.c mistakes.c named_save.c recent.c save_file.c state_folder.c
  stats.c store.c)
