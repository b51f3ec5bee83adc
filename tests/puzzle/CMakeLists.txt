add_tests(puzzles LINK steady_clock)
