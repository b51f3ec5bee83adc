add_tests(play practice analysis faults commands LINK terminal_support)
add_tests(slow_disk LINK terminal_support tictactoe_line tictactoe_tui)
add_tests(looks LINK terminal_support m)
add_tests(engine exam export import LINK terminal_support)
add_tests(terminals LINK terminal_support tictactoe_tui)
add_tests(ultimate LINK terminal_support)
add_tests(friend reunion strangers silence LINK terminal_support)
add_tests(leaving LINK terminal_support)

# The whole game, but on a clock that a test can put forward.
add_executable(hurried_game ${PROJECT_SOURCE_DIR}/src/cli/main.c hurried_clock.c)
target_link_libraries(hurried_game PRIVATE tictactoe_cli)
target_compile_definitions(e2e_silence PRIVATE HURRIED_GAME_PATH="$<TARGET_FILE:hurried_game>")
add_dependencies(e2e_silence hurried_game)
