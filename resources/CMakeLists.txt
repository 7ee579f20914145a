# What is installed beside the two programs. The levels and the window's icons are compiled in.

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME LICENSE$<$<BOOL:${WIN32}>:.txt>)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh-CN.md TYPE DOC OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
if(NOT UNIX)
    return()
endif()

install(FILES man/fliptile.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES man/fliptile-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completions/fliptile completions/fliptile-cli
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
if(APPLE)
    return()
endif()

set(id org.fliptile.Fliptile)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
foreach(side 16 32 48 64 128 256)
    install(FILES icons/fliptile-${side}.png DESTINATION ${icons}/${side}x${side}/apps RENAME ${id}.png)
endforeach()
install(FILES icons/fliptile.svg DESTINATION ${icons}/scalable/apps RENAME ${id}.svg)

if(NOT FLIPTILE_SCREENSHOT_URL)
    set(FLIPTILE_SCREENSHOT_URL ${FLIPTILE_HOMEPAGE}/docs/images/screenshot.png)
endif()
configure_file(desktop/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
