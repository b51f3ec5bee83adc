add_layer(net OVER app SOURCES
  dialler.c game_state.c greeting.c invitation.c link.c link_messages.c listener.c lookup.c memo.c
  protocol.c protocol_guest.c protocol_host.c sockets.c)

find_package(Threads REQUIRED)
target_link_libraries(tictactoe_net PRIVATE Threads::Threads)
