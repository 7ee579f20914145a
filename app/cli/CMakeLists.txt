add_executable(fliptile-cli
    arguments.cpp
    check.cpp
    console.cpp
    convert.cpp
    generate.cpp
    loading.cpp
    main.cpp
    searcher.cpp
    solve.cpp
)
fliptile_target(fliptile-cli)
target_link_libraries(fliptile-cli PRIVATE fliptile_formats)
# Most of the time to compile these small files goes to the same Qt and standard headers. Tools that read the
# compilation database need each file on its own.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    set_target_properties(fliptile-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
install(TARGETS fliptile-cli)
