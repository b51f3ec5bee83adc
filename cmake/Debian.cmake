# Run by cpack on the staged files, to lay them out as Debian's policy asks.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${prefix}/share)
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

function(compress path)
  execute_process(COMMAND gzip -9 --no-name ${path} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/tictactoe/changelog
"tictactoe (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The changes are in CHANGELOG.md.gz.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
compress(${share}/doc/tictactoe/changelog)
configure_file(${CPACK_TICTACTOE_CHANGELOG} ${share}/doc/tictactoe/CHANGELOG.md
               COPYONLY NO_SOURCE_PERMISSIONS)
compress(${share}/doc/tictactoe/CHANGELOG.md)

if(EXISTS ${share}/man/man6/tictactoe.6)
  compress(${share}/man/man6/tictactoe.6)
  file(REMOVE ${share}/man/man6/pbrain-tictactoe.6)
  file(CREATE_LINK tictactoe.6.gz ${share}/man/man6/pbrain-tictactoe.6.gz SYMBOLIC)
endif()

# A cross-compiler's pkg-config looks only in its architecture's folder, which is one level deeper.
if(CPACK_TICTACTOE_ARCHITECTURE AND EXISTS ${prefix}/lib/pkgconfig/tictactoe.pc)
  file(READ ${prefix}/lib/pkgconfig/tictactoe.pc text)
  string(REPLACE "{pcfiledir}" "{pcfiledir}/.." text "${text}")
  file(WRITE ${prefix}/lib/${CPACK_TICTACTOE_ARCHITECTURE}/pkgconfig/tictactoe.pc "${text}")
  file(REMOVE_RECURSE ${prefix}/lib/pkgconfig)
endif()
