add_tests(blame inquiry messages review_marks shapes ultimate LINK steady_clock)
