add_tests(input layout actions games_list help keys lesson_room menu stats_page walk LINK steady_clock tictactoe_tui)
