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
set_target_properties(fliptile-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(TARGETS fliptile-cli)
