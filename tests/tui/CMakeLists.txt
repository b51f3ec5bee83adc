add_tests(input layout actions menu walk LINK steady_clock tictactoe_tui)
