add_tests(blame lessons shapes ultimate words LINK steady_clock)
