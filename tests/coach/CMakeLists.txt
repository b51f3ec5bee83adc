add_tests(blame forbidden inquiry messages review_marks shapes ultimate LINK steady_clock)
