add_tests(blame ultimate words LINK app_support)
