add_tests(friends mishaps mistakes progress recent saving stats LINK app_support)

if(NOT APPLE) # whose linker has no --wrap
  add_tests(syncing LINK app_support)
  target_link_options(store_syncing PRIVATE LINKER:--wrap=fsync,--wrap=rename)
endif()
add_tests(old_files LINK app_support)
