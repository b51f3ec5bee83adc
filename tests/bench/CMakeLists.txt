add_executable(bench_terminal bench_terminal.c)
target_link_libraries(bench_terminal PRIVATE terminal_support)
add_executable(bench_floor floor.c)
target_link_libraries(bench_floor PRIVATE PkgConfig::NCURSESW)

add_executable(bench_solve bench_solve.c)
target_link_libraries(bench_solve PRIVATE tictactoe_app)

add_executable(bench_levels bench_levels.c)
target_link_libraries(bench_levels PRIVATE match_support)

add_executable(bench_boards bench_boards.c)
target_link_libraries(bench_boards PRIVATE match_support)

add_executable(bench_slips bench_slips.c)
target_link_libraries(bench_slips PRIVATE app_support)

add_executable(bench_contrasts bench_contrasts.c)
target_link_libraries(bench_contrasts PRIVATE contrast_support)
add_executable(bench_reasons bench_reasons.c)
target_link_libraries(bench_reasons PRIVATE reason_check tictactoe_line)

add_executable(bench_puzzles bench_puzzles.c ../puzzle/theme_check.c)
target_include_directories(bench_puzzles PRIVATE ../puzzle)
target_link_libraries(bench_puzzles PRIVATE app_support)

add_executable(bench_defences bench_defences.c)
target_link_libraries(bench_defences PRIVATE app_support)

add_executable(bench_wins bench_wins.c)
target_link_libraries(bench_wins PRIVATE library_support)

add_executable(bench_endings bench_endings.c)
target_link_libraries(bench_endings PRIVATE library_support)

add_executable(bench_chances bench_chances.c)
target_link_libraries(bench_chances PRIVATE library_support)

add_executable(bench_ultimate bench_ultimate.c)
target_include_directories(bench_ultimate PRIVATE ${engine_internals})
target_link_libraries(bench_ultimate PRIVATE library_support m)

add_executable(bench_friend bench_friend.c)
target_link_libraries(bench_friend PRIVATE terminal_support)

add_executable(bench_history bench_history.c)
target_link_libraries(bench_history PRIVATE terminal_support)

add_executable(bench_stories bench_stories.c ../coach/story_check.c)
target_include_directories(bench_stories PRIVATE ../coach)
target_link_libraries(bench_stories PRIVATE app_support)
