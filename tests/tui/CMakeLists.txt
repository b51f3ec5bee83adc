add_tests(input layout chart actions help menu record_page walk LINK steady_clock tictactoe_tui)
