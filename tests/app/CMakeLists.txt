add_tests(analysis chart exam flow lesson practice review scene LINK steady_clock)
