# An outside project, built against an installed copy of the library by scripts/check-install.
cmake_minimum_required(VERSION 3.18)
project(client LANGUAGES C)
find_package(tictactoe 1.0 REQUIRED)
add_executable(client client.c)
target_link_libraries(client PRIVATE tictactoe::tictactoe)
