# An outside project: examples/play.c, built against an installed copy of the library.
# scripts/check-install puts the two side by side.
cmake_minimum_required(VERSION 3.18)
project(client LANGUAGES C)
find_package(tictactoe 2.0 REQUIRED)
add_executable(client play.c)
target_link_libraries(client PRIVATE tictactoe::tictactoe)
