add_tests(notation LINK app_support)
