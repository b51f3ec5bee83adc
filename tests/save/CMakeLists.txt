add_tests(friends queue reader recent record save_format saving LINK app_support)

if(NOT APPLE) # whose linker has no --wrap
  add_tests(syncing LINK app_support)
  target_link_options(save_syncing PRIVATE LINKER:--wrap=fsync,--wrap=rename)
endif()
