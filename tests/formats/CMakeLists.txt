add_tests(import save_format LINK app_support)
