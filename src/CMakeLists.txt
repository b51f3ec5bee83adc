# One target a layer. Each sees only the headers of the layers that it links, so includes can
# run only one way: cli -> tui -> app -> ai -> core.
add_compile_options(${TICTACTOE_STRICT_WARNINGS})
set(public_headers ${PROJECT_SOURCE_DIR}/include)

add_library(core OBJECT core/about.c core/game.c core/lines.c)
target_include_directories(core PUBLIC ${public_headers} core)
target_compile_definitions(core PRIVATE TTT_VERSION="${PROJECT_VERSION}")

add_library(ai OBJECT
  ai/ai.c ai/easy.c ai/expert.c ai/ranked.c ai/table.c
  ai/prove/pairing.c ai/prove/position.c ai/prove/prover.c ai/prove/refine.c ai/prove/solver.c
  ai/prove/symmetry.c ai/prove/tactics.c
  ai/search/field.c ai/search/fours.c ai/search/profile.c ai/search/search.c ai/search/shape.c
  ai/search/weights.c)
target_include_directories(ai PUBLIC ai)
target_link_libraries(ai PUBLIC core)

# The installed library, static unless BUILD_SHARED_LIBS is on.
add_library(libtictactoe $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:ai>)
target_include_directories(libtictactoe INTERFACE
  $<BUILD_INTERFACE:${public_headers}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(libtictactoe PROPERTIES
  OUTPUT_NAME tictactoe EXPORT_NAME tictactoe
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The same, always static, so that the game runs wherever it is copied.
add_library(static_library STATIC $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:ai>)
target_include_directories(static_library INTERFACE ${public_headers})

add_library(app STATIC
  app/app.c app/coach.c app/hint.c app/match.c app/notation.c app/record.c app/settings.c
  app/survey.c app/text.c app/timer.c app/wording.c)
target_include_directories(app PUBLIC app)
target_link_libraries(app PUBLIC static_library)

pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET GLOBAL ncursesw)
# Its flags may ask for an older POSIX than the project does.
list(FILTER NCURSESW_CFLAGS_OTHER EXCLUDE REGEX "_XOPEN_SOURCE=")
set_target_properties(PkgConfig::NCURSESW PROPERTIES
  INTERFACE_COMPILE_OPTIONS "${NCURSESW_CFLAGS_OTHER}")
add_library(tui STATIC
  tui/bindings.c tui/draw.c tui/draw_board.c tui/draw_game.c tui/draw_menu.c tui/draw_panel.c
  tui/glyph.c tui/help.c tui/input.c tui/layout.c tui/menu.c tui/paint.c tui/screen.c
  tui/signals.c tui/terminal.c tui/tui.c)
target_include_directories(tui PUBLIC tui)
target_link_libraries(tui PUBLIC app PRIVATE PkgConfig::NCURSESW)

add_library(cli STATIC
  cli/gomocup.c cli/line_mode.c cli/line_reader.c cli/options.c cli/play.c cli/save_file.c
  cli/solve.c cli/store.c)
target_include_directories(cli PUBLIC cli)
target_link_libraries(cli PUBLIC tui)

add_executable(tictactoe cli/main.c)
target_link_libraries(tictactoe PRIVATE cli)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
