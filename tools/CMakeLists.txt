# The programs that fit the weights in data/.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
include_directories($<TARGET_PROPERTY:tictactoe_ai,INTERFACE_INCLUDE_DIRECTORIES>)
link_libraries(tictactoe_static m)
add_compile_options(-march=native -ffast-math) # a fit runs where it is built, and needs the speed

add_executable(play_games play_games.c)
add_executable(fit_weights fit_weights.c model.c samples.c)

find_package(Threads REQUIRED)
add_executable(fit_ultimate fit_ultimate.c)
target_link_libraries(fit_ultimate PRIVATE Threads::Threads)
