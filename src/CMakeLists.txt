# One target a layer. Each sees only the headers of the layers that it links, so includes can
# run only one way. docs/architecture.md draws them.
add_compile_options(${TICTACTOE_STRICT_WARNINGS})
set(public_headers ${PROJECT_SOURCE_DIR}/include)

add_subdirectory(core)
add_subdirectory(ai)
set(library_objects $<TARGET_OBJECTS:tictactoe_core> $<TARGET_OBJECTS:tictactoe_ai>)

# The installed library, static unless BUILD_SHARED_LIBS is on.
add_library(libtictactoe ${library_objects})
add_library(tictactoe::tictactoe ALIAS libtictactoe)
target_include_directories(libtictactoe INTERFACE $<BUILD_INTERFACE:${public_headers}>)
set_target_properties(libtictactoe PROPERTIES
  OUTPUT_NAME tictactoe EXPORT_NAME tictactoe
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The same, always static, so that the game runs wherever it is copied.
add_library(tictactoe_static STATIC EXCLUDE_FROM_ALL ${library_objects})
target_include_directories(tictactoe_static INTERFACE ${public_headers})

# A layer of the game, and those that it stands on.
function(add_layer name)
  cmake_parse_arguments(arg "" "" "OVER;SOURCES" ${ARGN})
  list(TRANSFORM arg_OVER PREPEND tictactoe_)
  add_library(tictactoe_${name} STATIC ${arg_SOURCES})
  target_include_directories(tictactoe_${name} PUBLIC .)
  target_link_libraries(tictactoe_${name} PUBLIC ${arg_OVER})
  if(TICTACTOE_QUICK_BUILD)
    target_compile_options(tictactoe_${name} PRIVATE -Og)
  endif()
endfunction()

if(TICTACTOE_GAME)
  foreach(layer base match coach puzzle formats store app net line tui cli)
    add_subdirectory(${layer})
  endforeach()
endif()
