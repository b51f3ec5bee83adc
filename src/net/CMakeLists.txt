add_layer(net OVER app SOURCES
  door.c invitation.c link.c link_words.c memo.c protocol.c sockets.c)
