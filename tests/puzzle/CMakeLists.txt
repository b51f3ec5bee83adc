add_tests(course exam LINK steady_clock)

add_library(puzzle_support STATIC puzzling.c)
target_link_libraries(puzzle_support PUBLIC app_support)
add_tests(puzzles themes verdicts LINK puzzle_support steady_clock)
target_sources(puzzle_themes PRIVATE theme_check.c)

if(NOT APPLE) # whose linker has no --wrap
  add_tests(new_rules LINK steady_clock)
  target_include_directories(puzzle_new_rules PRIVATE ${engine_internals})
  target_link_options(puzzle_new_rules PRIVATE LINKER:--wrap=ttt_rules_find)
endif()
