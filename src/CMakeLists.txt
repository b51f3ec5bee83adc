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
add_library(engine STATIC $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:ai>)
target_include_directories(engine INTERFACE ${public_headers})

add_library(app STATIC
  app/app.c app/coach.c app/hint.c app/match.c app/notation.c app/record.c app/settings.c
  app/survey.c app/text.c app/timer.c app/wording.c)
target_include_directories(app PUBLIC app)
target_link_libraries(app PUBLIC engine)

