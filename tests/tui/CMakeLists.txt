add_tests(input layout actions help menu stats_page walk LINK steady_clock tictactoe_tui)
