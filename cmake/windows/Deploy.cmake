# Installs, beside the programs, the libraries that they need on Windows and the licences of those. Adds the target
# `installer`, which packs it all. scripts/build-windows builds the libraries and says where their sources are.

set(FLIPTILE_LIBRARY_SOURCES "" CACHE PATH "The unpacked source packages of the libraries for Windows")
if(NOT FLIPTILE_LIBRARY_SOURCES)
    return()
endif()

foreach(module Core Gui Network PrintSupport Svg Widgets)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
endforeach()
foreach(plugin platforms/qwindows imageformats/qgif imageformats/qjpeg imageformats/qwebp)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION plugins/${folder})
endforeach()
foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    install(FILES ${path} DESTINATION .)
    # The tests find them here, with Qt's.
    file(COPY ${path} DESTINATION ${QT6_INSTALL_PREFIX}/bin)
endforeach()
install(FILES ${QT6_INSTALL_PREFIX}/bin/libpcre2-16.dll $<TARGET_FILE:SDL2::SDL2> DESTINATION .)
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix=.\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION .)

# Qt's own words, and a font for a system that lacks the one that it names.
file(GLOB catalogues RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/fliptile_*.ts)
list(TRANSFORM catalogues REPLACE "fliptile_(.*)\\.ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION translations)
foreach(weight Regular SemiBold Bold)
    install(FILES /usr/share/fonts/opentype/inter/Inter-${weight}.otf DESTINATION fonts)
endforeach()

# Debian's copyright files name the holders of each part, and quote each licence or name its text in common-licenses.
# The notice names each source package with its revision, through a variable with the package's name.
foreach(package qt6-base qt6-imageformats qt6-svg freetype harfbuzz libjpeg-turbo libpng1.6 libwebp pcre2 zlib highway
                libsdl2)
    set(debian ${FLIPTILE_LIBRARY_SOURCES}/${package}/debian)
    install(FILES ${debian}/copyright DESTINATION licenses RENAME ${package}.txt)
    execute_process(COMMAND dpkg-parsechangelog --file ${debian}/changelog --show-field Version OUTPUT_VARIABLE revision
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${package} "${package} ${revision}")
endforeach()
foreach(package fonts-inter gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${package}.txt)
    execute_process(COMMAND dpkg-query --show [[--showformat=${source:Package} ${source:Version}]] ${package}
                    OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    string(FIND "${source}" "${package} " place)
    set(${package} "${source}")
    if(NOT place EQUAL 0)
        string(APPEND ${package} " (${package})")
    endif()
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/resources/windows/libraries.txt.in libraries.txt @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/libraries.txt DESTINATION licenses RENAME README.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt6-svg/CMakeLists.txt DESTINATION licenses RENAME qt6-svg-build.txt)
foreach(licence Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licenses RENAME ${licence}.txt)
endforeach()

add_custom_target(installer
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DSTRIP=${CMAKE_STRIP} -DRESOURCES=${PROJECT_SOURCE_DIR}/resources
            -P ${CMAKE_CURRENT_LIST_DIR}/pack.cmake
    DEPENDS fliptile fliptile-cli VERBATIM)
