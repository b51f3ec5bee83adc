add_tests(analysis chart flow practice review scene LINK steady_clock)
