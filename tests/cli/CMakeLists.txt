set(program $<TARGET_FILE:fliptile-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR AND UNIX)
    # A program that qemu runs starts others without it.
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
    file(GENERATE OUTPUT emulated-cli CONTENT "#!/bin/sh\nexec ${emulator} '${program}' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/emulated-cli)
endif()

foreach(name commands contest published reference)
    fliptile_test(${name} LIBRARIES fliptile_solver)
    add_dependencies(tst_${name} fliptile-cli)
    set_property(TEST cli/${name} APPEND PROPERTY ENVIRONMENT FLIPTILE_CLI=${program})
endforeach()
if(FLIPTILE_SANITIZE OR CMAKE_CROSSCOMPILING_EMULATOR)
    set_property(TEST cli/commands APPEND PROPERTY ENVIRONMENT FLIPTILE_IS_INSTRUMENTED=1)
endif()
set_tests_properties(cli/published PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: PublishedTest::initTestCase" TIMEOUT 3600)
