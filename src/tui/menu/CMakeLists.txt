add_layer(menu OVER draw SOURCES
  export_page.c menu.c menu_draw.c menu_layout.c recent_list.c stats_page.c)
