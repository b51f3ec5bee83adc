add_tests(blame messages review_marks shapes ultimate LINK steady_clock)
