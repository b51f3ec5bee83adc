add_tests(exam puzzles LINK steady_clock)

if(NOT APPLE) # whose linker has no --wrap
  add_tests(new_rules LINK steady_clock)
  target_include_directories(puzzle_new_rules PRIVATE ${engine_internals})
  target_link_options(puzzle_new_rules PRIVATE LINKER:--wrap=ttt_rules_find)
endif()

add_tests(themes LINK steady_clock)
target_sources(puzzle_themes PRIVATE theme_check.c)

add_tests(course LINK steady_clock)
