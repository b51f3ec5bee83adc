add_tests(blame lessons ultimate words LINK steady_clock)
