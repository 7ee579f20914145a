fliptile_library(fliptile_vision . cells grid later)
target_link_libraries(fliptile_vision PUBLIC fliptile_puzzle Qt6::Gui)
fliptile_compile_by_folder(fliptile_vision)

# Nearly all of it loops over pixels. Unoptimized, it is too slow for a debug build to be used or tested.
if(NOT MSVC)
    target_compile_options(fliptile_vision PRIVATE -O2)
endif()
