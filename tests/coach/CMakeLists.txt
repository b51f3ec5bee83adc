add_tests(blame ultimate words LINK steady_clock)
