# The language, warnings and instrumentation of every target.
option(TICTACTOE_WERROR "Fail on any warning in src/" OFF)
option(TICTACTOE_SANITIZE "Build with assertions, ASan and UBSan" OFF)
option(TICTACTOE_QUICK_BUILD "Optimise only the library, where the game spends its time" OFF)
option(TICTACTOE_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a layer compiles without waiting for those below it

# POSIX 2008, and the BSD additions that every Unix has, such as SIGWINCH. The BSDs show both
# unless a standard is named, and naming one hides the additions.
if(NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly")
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
endif()
add_compile_definitions(_FILE_OFFSET_BITS=64) # or, on 32 bits, stat fails on a large file
add_compile_options(-Wall -Wextra)

set(TICTACTOE_STRICT_WARNINGS
    -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual
    -Wformat=2 -Wundef -Wvla -Wwrite-strings $<$<BOOL:${TICTACTOE_WERROR}>:-Werror>)

if(TICTACTOE_SANITIZE OR TICTACTOE_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TICTACTOE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
