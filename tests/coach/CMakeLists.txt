add_tests(blame forbidden inquiry messages review_marks shapes ultimate LINK steady_clock)

add_library(contrast_support STATIC contrasts.c sentences.c)
target_include_directories(contrast_support PUBLIC .)
target_link_libraries(contrast_support PUBLIC app_support)
add_tests(contrasts LINK contrast_support)
add_library(reason_check STATIC reason_check.c)
target_include_directories(reason_check PUBLIC .)
target_link_libraries(reason_check PUBLIC app_support)
add_tests(reasons LINK reason_check steady_clock)

add_tests(story LINK steady_clock)
target_sources(coach_story PRIVATE story_check.c)
