add_layer(net OVER app SOURCES
  invitation.c link.c link_messages.c listener.c memo.c protocol.c sockets.c)
