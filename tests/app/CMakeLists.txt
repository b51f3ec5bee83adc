add_tests(flow review LINK app_support)
