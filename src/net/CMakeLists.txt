add_layer(net OVER app SOURCES
  door.c invitation.c link.c protocol.c sockets.c)
