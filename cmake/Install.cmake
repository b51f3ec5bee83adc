# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)

install(TARGETS libtictactoe EXPORT tictactoe INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tictactoe TYPE INCLUDE)
if(TICTACTOE_GAME)
  install(TARGETS tictactoe)
  install(PROGRAMS $<TARGET_FILE_DIR:tictactoe>/pbrain-tictactoe TYPE BIN)
  file(CREATE_LINK tictactoe.6 ${PROJECT_BINARY_DIR}/pbrain-tictactoe.6 SYMBOLIC)
  install(FILES docs/tictactoe.6 ${PROJECT_BINARY_DIR}/pbrain-tictactoe.6
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES scripts/completion.bash
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME tictactoe)
endif()

# The exported target counts folders up from where it is read. Through /lib, a link to /usr/lib,
# that would end at /include, so it is read from its real folder.
install(EXPORT tictactoe NAMESPACE tictactoe:: FILE tictactoe-targets.cmake
        DESTINATION ${package_dir})
file(WRITE ${PROJECT_BINARY_DIR}/package/tictactoe-config.cmake [[
get_filename_component(_tictactoe_targets "${CMAKE_CURRENT_LIST_DIR}/tictactoe-targets.cmake" REALPATH)
include("${_tictactoe_targets}")
unset(_tictactoe_targets)
]])
install(FILES ${PROJECT_BINARY_DIR}/package/tictactoe-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tictactoe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/tictactoe-config-version.cmake DESTINATION ${package_dir})

# Paths start from the .pc file itself, so they hold for whatever prefix the install is given.
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/tictactoe.pc.in tictactoe.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tictactoe.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Building and installing need only CMake 3.18, but cpack runs Debian.cmake from 3.19 on.
if(NOT stands_alone OR CMAKE_VERSION VERSION_LESS 3.19)
  return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tictactoe maintainers <>" CACHE STRING
    "Who makes the package, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION
    "K in a row on boards from 3x3 to 20x20, with computer opponents, a coach\nand a solver. Includes the C library and its headers.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's section "games" is for /usr/games, which is often not on the PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Debian.cmake)
set(CPACK_TICTACTOE_CHANGELOG ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
set(CPACK_TICTACTOE_ARCHITECTURE ${CMAKE_LIBRARY_ARCHITECTURE})
include(CPack)
