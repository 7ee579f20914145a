add_library(fliptile_drawn_pictures STATIC drawnpicture.cpp scenery.cpp)
fliptile_target(fliptile_drawn_pictures)
target_link_libraries(fliptile_drawn_pictures PUBLIC fliptile_vision)

foreach(name IN ITEMS picturefile readcells findgrid knowngame realpictures)
    fliptile_test(${name} HEADERS_FROM fliptile_gui_test_headers LIBRARIES fliptile_drawn_pictures)
endforeach()
