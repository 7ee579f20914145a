find_package(benchmark CONFIG REQUIRED)

# The peer: the least that a Qt Widgets program can be.
add_executable(empty-window emptywindow.cpp)
fliptile_target(empty-window)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

# Qt loads this into either program, so that neither needs a line of code for being measured.
add_library(paintprobe MODULE paintprobe.cpp)
fliptile_target(paintprobe)
set_target_properties(paintprobe PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generic)
target_link_libraries(paintprobe PRIVATE Qt6::Gui)

add_executable(fliptile-window-bench windowbench.cpp)
fliptile_target(fliptile-window-bench)
target_compile_definitions(fliptile-window-bench PRIVATE PROBE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(fliptile-window-bench PRIVATE fliptile_ui benchmark::benchmark)
add_dependencies(fliptile-window-bench fliptile empty-window paintprobe)

add_executable(fliptile-sound-bench soundbench.cpp)
fliptile_target(fliptile-sound-bench)
target_link_libraries(fliptile-sound-bench PRIVATE fliptile_ui benchmark::benchmark)

add_executable(fliptile-store-bench storebench.cpp)
fliptile_target(fliptile-store-bench)
target_link_libraries(fliptile-store-bench PRIVATE fliptile_game benchmark::benchmark)

add_executable(fliptile-watch-bench watchbench.cpp)
fliptile_target(fliptile-watch-bench)
target_link_libraries(fliptile-watch-bench PRIVATE fliptile_ui benchmark::benchmark)
