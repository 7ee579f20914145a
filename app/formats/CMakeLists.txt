add_library(fliptile_formats STATIC
    alphabet.cpp
    blocks.cpp
    cells.cpp
    decode.cpp
    document.cpp
    faults.cpp
    flipid.cpp
    flipsave.cpp
    headers.cpp
    input.cpp
    interlude.cpp
    judge.cpp
    layout.cpp
    names.cpp
    native.cpp
    pieces.cpp
    plans.cpp
    prose.cpp
    reader.cpp
    savefile.cpp
    sheet.cpp
    source.cpp
    tables.cpp
    wording.cpp
    writer.cpp
)
fliptile_target(fliptile_formats)
target_link_libraries(fliptile_formats PUBLIC fliptile_solver Qt6::Core)
# Most of the time to compile these small files goes to the same Qt and standard headers. Tools that read the
# compilation database need each file on its own.
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    set_target_properties(fliptile_formats PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 13)
endif()
