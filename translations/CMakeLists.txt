# Each fliptile_LANGUAGE.ts here is compiled into the program. English has a catalogue only for its plurals.
if(QT_HOST_PATH)
    # A build for another system runs this one's tools.
    find_package(Qt6LinguistTools REQUIRED PATHS ${QT_HOST_PATH_CMAKE_DIR} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
else()
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
endif()

file(GLOB catalogues CONFIGURE_DEPENDS fliptile_*.ts)

set(entries "")
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${name}.qm
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${name}.qm
        DEPENDS ${catalogue} VERBATIM)
    string(APPEND entries "<file>${name}.qm</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT [[<RCC><qresource prefix="/translations">@entries@</qresource></RCC>]] @ONLY)
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
add_library(fliptile_translations STATIC ${sources})
set_target_properties(fliptile_translations PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Brings the catalogues in line with the source. The command line is never translated.
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/app
    -tr-function-alias QT_TRANSLATE_NOOP+=translatable ${PROJECT_SOURCE_DIR}/solver/puzzle
    ${PROJECT_SOURCE_DIR}/app/geometry ${PROJECT_SOURCE_DIR}/app/formats ${PROJECT_SOURCE_DIR}/app/vision
    ${PROJECT_SOURCE_DIR}/app/game ${PROJECT_SOURCE_DIR}/app/ui campaignwords.cpp)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/fliptile_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/resources/levels/campaign.json -DOUTPUT=campaignwords.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/campaignwords.cmake
    COMMAND ${lupdate} -ts ${catalogues}
    COMMAND ${lupdate} -pluralonly -ts ${english}
    VERBATIM)
