add_tests(line_mode LINK steady_clock tictactoe_line)
