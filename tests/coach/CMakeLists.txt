add_tests(blame forbidden inquiry messages review_marks shapes ultimate LINK steady_clock)

add_library(contrast_support STATIC contrasts.c sentences.c)
target_include_directories(contrast_support PUBLIC .)
target_link_libraries(contrast_support PUBLIC app_support)
add_tests(contrasts LINK contrast_support)
