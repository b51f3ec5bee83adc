# One target a layer. Each sees only the headers of the layers that it links, so includes can
# run only one way: cli -> tui -> app -> ai -> core.
add_compile_options(${TICTACTOE_STRICT_WARNINGS})
set(public_headers ${PROJECT_SOURCE_DIR}/include)

add_library(core OBJECT core/about.c core/game.c core/lines.c)
target_include_directories(core PUBLIC ${public_headers} core)
target_compile_definitions(core PRIVATE TTT_VERSION="${PROJECT_VERSION}")

