add_tests(export import save_format LINK app_support)
