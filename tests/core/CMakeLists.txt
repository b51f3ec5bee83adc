add_tests(game renju rules tree ultimate LINK library_support)
