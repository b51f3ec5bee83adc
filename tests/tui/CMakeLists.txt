add_tests(help input layout actions menu walk LINK steady_clock tictactoe_tui)
