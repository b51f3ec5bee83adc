add_library(tictactoe_core OBJECT
  about.c exact.c fouls.c game.c lines.c misere.c renju.c rules.c standard.c ultimate.c)
target_include_directories(tictactoe_core PUBLIC ${public_headers} .)
target_compile_definitions(tictactoe_core PRIVATE TTT_VERSION="${PROJECT_VERSION}")
