add_layer(cli OVER line tui SOURCES
  games_out.c gomocup.c gomocup_input.c option_table.c options.c play.c position.c solve.c)

add_executable(tictactoe main.c)
target_link_libraries(tictactoe PRIVATE tictactoe_cli)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Under this name it is the engine.
add_custom_command(TARGET tictactoe POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE_NAME:tictactoe>
          $<TARGET_FILE_DIR:tictactoe>/pbrain-tictactoe)
