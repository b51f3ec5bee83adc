add_tests(input layout chart actions menu walk LINK steady_clock tictactoe_tui)
