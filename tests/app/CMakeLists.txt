add_tests(analysis flow practice review LINK steady_clock)
