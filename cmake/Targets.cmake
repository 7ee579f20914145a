# What all of the project's targets share.

if(FLIPTILE_SANITIZE)
    add_compile_options(-fsanitize=${FLIPTILE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Instrumented, GCC 12 raises this warning inside std::stop_source's own constructor. The other builds keep it.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FLIPTILE_SANITIZE})
endif()

if(MINGW)
    # GCC 12's own semaphore can miss its wake-up here (GCC bug 106183), and a std::stop_callback then hangs for ever.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
endif()

# Gives a target strict warnings and the two include roots, as in "solver/solve.h" and "formats/reader.h".
function(fliptile_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app)
    target_compile_definitions(${target} PRIVATE FLIPTILE_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH
                                                 QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initializers leave fields at their defaults on purpose.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra -Wpedantic -Wshadow -Wconversion
            -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            -Wno-missing-field-initializers>)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FLIPTILE_WERROR}
                                               POSITION_INDEPENDENT_CODE ON)
endfunction()

# Gives a program its icon, version and manifest on Windows. The description is its name in the Task Manager.
function(fliptile_program target description)
    fliptile_target(${target})
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
endfunction()

# A static library of all the source files in the folders that follow its name.
function(fliptile_library target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER sources EXCLUDE REGEX "(^|/)main\\.cpp$")
    add_library(${target} STATIC ${sources})
    fliptile_target(${target})
endfunction()

# Compiles each folder of a target as one unit, since most of the time for a small file goes to the same Qt headers.
# Tools that read the compilation database need each file on its own.
function(fliptile_compile_by_folder target)
    if(CMAKE_EXPORT_COMPILE_COMMANDS)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "^(([a-z]+/)*)[a-z]+\\.cpp$")
            string(MAKE_C_IDENTIFIER "folder_${CMAKE_MATCH_1}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()
