add_tests(blame lessons puzzles shapes ultimate words LINK steady_clock)
