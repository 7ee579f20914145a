# What all of the project's targets share.

if(FLIPTILE_SANITIZE)
    add_compile_options(-fsanitize=${FLIPTILE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FLIPTILE_SANITIZE})
endif()

# Gives a target strict warnings and the two include roots, as in "solver/board.h" and "formats/reader.h".
function(fliptile_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app)
    target_compile_definitions(${target} PRIVATE FLIPTILE_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH
                                                 QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initializers leave fields at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FLIPTILE_WERROR}
                                               POSITION_INDEPENDENT_CODE ON)
endfunction()
