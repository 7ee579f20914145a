fliptile_library(fliptile_geometry .)
target_link_libraries(fliptile_geometry PUBLIC fliptile_puzzle Qt6::Core)
fliptile_compile_by_folder(fliptile_geometry)
