# How Qt is built for Windows: with what the game and its tests use, and little else. `cmake -C` reads this.

set(QT_QMAKE_TARGET_MKSPEC win32-g++ CACHE STRING "")
set(QT_BUILD_EXAMPLES OFF CACHE BOOL "")
set(QT_BUILD_TESTS OFF CACHE BOOL "")
set(INPUT_opengl no CACHE STRING "")
set(FEATURE_optimize_size ON CACHE BOOL "")

# Qt stops if one of these is not found, where it would otherwise fall back on its own unpatched copy.
foreach(library freetype harfbuzz jpeg pcre2 png zlib)
    set(FEATURE_system_${library} ON CACHE BOOL "")
endforeach()

set(unused
    concurrent dbus sql vulkan xml pkg_config
    # Debian's source lacks the header for tablets.
    tabletevent tuiotouch vnc
    # This leaves out the Direct2D platform plugin. Direct2D itself has to stay, for the fonts.
    direct2d1_1
    # Qt Network only hands a file to the window that is already open.
    dnslookup http networkdiskcache networklistmanager networkproxy schannel ssl sspi topleveldomain
    columnview dial dockwidget graphicsview lcdnumber mdiarea splashscreen systemtrayicon textmarkdownreader
    textmarkdownwriter textodfwriter wizard)
foreach(feature IN LISTS unused)
    set(FEATURE_${feature} OFF CACHE BOOL "")
endforeach()
