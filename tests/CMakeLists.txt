find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck CONFIG REQUIRED)

# Qt's test headers take longer to compile than most tests, so the tests share one precompiled copy. Qt::Test
# would spoil it by defining each folder's path as a macro; the tests run from the project's root instead.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(fliptile_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
fliptile_target(fliptile_test_headers)
target_link_libraries(fliptile_test_headers PRIVATE Qt6::Test)
target_precompile_headers(fliptile_test_headers PRIVATE <QTest> <QSignalSpy> <QTemporaryDir> <QProcess>)

add_library(fliptile_test_exit OBJECT support/windowsexit.cpp)
fliptile_target(fliptile_test_exit)
target_link_options(fliptile_test_exit INTERFACE LINKER:--wrap=exit)

# Builds tst_NAME.cpp and registers it as FOLDER/NAME. Tests labelled `threads` also run under ThreadSanitizer.
function(fliptile_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS_FROM" "LIBRARIES;SOURCES;LABELS")
    if(NOT arg_HEADERS_FROM)
        set(arg_HEADERS_FROM fliptile_test_headers)
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    add_executable(tst_${name} tst_${name}.cpp ${arg_SOURCES})
    fliptile_target(tst_${name})
    # Position-independent code, not -fPIE: a precompiled header is only valid under the flags that built it.
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE OFF
                                                 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_compile_options(tst_${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    target_link_libraries(tst_${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    if(MINGW)
        target_link_libraries(tst_${name} PRIVATE fliptile_test_exit)
    endif()
    target_precompile_headers(tst_${name} REUSE_FROM ${arg_HEADERS_FROM})
    # Each test includes its own moc file. That leaves this one empty, and loading the headers would take a second.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tst_${name}_autogen/mocs_compilation.cpp
                                PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    add_test(NAME ${folder}/${name} COMMAND tst_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${folder}/${name} PROPERTIES LABELS "${arg_LABELS}" ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    # A test that skips for want of ../shared names that folder. It then shows as skipped, unless a part of it failed.
    set_tests_properties(${folder}/${name} PROPERTIES
                         SKIP_REGULAR_EXPRESSION "SKIP [^\n]*\\.\\./shared.*Totals: [0-9]+ passed, 0 failed")
endfunction()

# Qt Gui defines a macro, so the tests that link it have headers of their own.
add_library(fliptile_gui_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
fliptile_target(fliptile_gui_test_headers)
target_link_libraries(fliptile_gui_test_headers PRIVATE Qt6::Test Qt6::Gui)
target_precompile_headers(fliptile_gui_test_headers PRIVATE <QTest> <QPainter>)

add_subdirectory(solver)
add_subdirectory(geometry)
add_subdirectory(formats)
add_subdirectory(vision)
add_subdirectory(cli)
add_subdirectory(game)
add_subdirectory(ui)
if(FLIPTILE_FUZZERS)
    add_subdirectory(fuzz)
endif()
if(FLIPTILE_BENCHMARKS)
    add_subdirectory(bench)
    add_subdirectory(bench/window)
endif()
