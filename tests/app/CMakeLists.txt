add_tests(analysis chart exam flow practice review scene LINK steady_clock)
