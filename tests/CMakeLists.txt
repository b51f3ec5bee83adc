pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
pkg_check_modules(VTERM IMPORTED_TARGET vterm)
if(NOT CMOCKA_FOUND OR NOT VTERM_FOUND)
  message(FATAL_ERROR "The tests need cmocka and libvterm. Run scripts/test to install them, "
                      "or configure with -DBUILD_TESTING=OFF.")
endif()

add_library(support STATIC
  support/console.c support/files.c support/naive.c support/playing.c support/session.c
  support/testing.c)
target_include_directories(support PUBLIC support)
target_link_libraries(support PUBLIC cli PkgConfig::CMOCKA PkgConfig::VTERM)
target_compile_definitions(support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" GAME_PATH="$<TARGET_FILE:tictactoe>")
add_dependencies(support tictactoe)

# tests/LAYER/test_NAME.c becomes the test LAYER_NAME.
function(add_tests layer)
  foreach(name IN LISTS ARGN)
    add_executable(${layer}_${name} ${layer}/test_${name}.c)
    target_link_libraries(${layer}_${name} PRIVATE support)
    add_test(NAME ${layer}_${name} COMMAND ${layer}_${name})
    set_tests_properties(${layer}_${name} PROPERTIES TIMEOUT 600)
  endforeach()
endfunction()

add_tests(core game tree)
add_tests(ai simple expert solve search)
add_tests(app notation flow coach record)
add_tests(tui input layout screen)
add_tests(cli options line_mode gomocup saving)
add_tests(e2e play faults commands)
if(NOT APPLE) # whose linker has no --wrap
  add_tests(ai no_memory)
  target_link_options(ai_no_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc)
endif()

# All other tests know the library only by its public headers.
set(engine_internals $<TARGET_PROPERTY:ai,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(ai_search PRIVATE ${engine_internals})

add_executable(compat_client compat/client.c)
target_link_libraries(compat_client PRIVATE libtictactoe)
add_test(NAME compat_client COMMAND compat_client)

foreach(name solve terminal)
  add_executable(bench_${name} bench/bench_${name}.c)
  target_link_libraries(bench_${name} PRIVATE support)
endforeach()
add_executable(bench_floor bench/floor.c)
target_link_libraries(bench_floor PRIVATE PkgConfig::NCURSESW)
add_executable(fit_weights bench/fit_weights.c)
target_include_directories(fit_weights PRIVATE ${engine_internals})
target_link_libraries(fit_weights PRIVATE static_library m)

# Without libFuzzer they are still compiled, so that they keep up with the code.
foreach(name engine keys moves save)
  if(TICTACTOE_FUZZ)
    add_executable(fuzz_${name} fuzz/fuzz_${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz/fuzz_${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE cli)
endforeach()
