add_tests(flow review LINK steady_clock)
