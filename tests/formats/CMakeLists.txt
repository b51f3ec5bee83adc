add_tests(export import import_game save_format LINK app_support)
