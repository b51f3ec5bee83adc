add_tests(decode line_reader text LINK library_support tictactoe_base)
