add_tests(flow practice review LINK steady_clock)
