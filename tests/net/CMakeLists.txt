add_library(protocol_ends OBJECT ends.c)
target_link_libraries(protocol_ends PUBLIC app_support tictactoe_net)

add_tests(invitation listener link LINK app_support tictactoe_net)
add_tests(protocol crossings LINK protocol_ends)
