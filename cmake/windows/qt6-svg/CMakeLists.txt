# Qt Svg with only QSvgGenerator, which is all that the game uses of it. That one file of Qt 6.8 compiles against
# Qt 6.4, whose own Qt Svg is missing from some of Debian's mirrors.

cmake_minimum_required(VERSION 3.25)
project(QtSvgGenerator LANGUAGES CXX)

set(SOURCES "" CACHE PATH "The source of Qt Svg")
find_package(Qt6 REQUIRED COMPONENTS Gui)

set(headers ${PROJECT_BINARY_DIR}/QtSvg)
file(COPY ${SOURCES}/src/svg/qsvggenerator.h DESTINATION ${headers})
file(WRITE ${headers}/QSvgGenerator "#include \"qsvggenerator.h\"\n")
file(WRITE ${headers}/qtsvgglobal.h [[
#ifdef Svg_EXPORTS
#define Q_SVG_EXPORT Q_DECL_EXPORT
#else
#define Q_SVG_EXPORT Q_DECL_IMPORT
#endif
]])

add_library(Svg SHARED ${SOURCES}/src/svg/qsvggenerator.cpp)
set_target_properties(Svg PROPERTIES PREFIX "" OUTPUT_NAME Qt6Svg)
target_include_directories(Svg PRIVATE ${PROJECT_BINARY_DIR} INTERFACE $<INSTALL_INTERFACE:include/QtSvg>)
target_compile_definitions(Svg PRIVATE QT_USE_QSTRINGBUILDER)
target_link_libraries(Svg PUBLIC Qt6::Gui PRIVATE Qt6::GuiPrivate)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(Qt6SvgConfigVersion.cmake VERSION ${Qt6_VERSION} COMPATIBILITY AnyNewerVersion)
install(TARGETS Svg EXPORT Qt6SvgConfig)
install(DIRECTORY ${headers} DESTINATION include)
install(EXPORT Qt6SvgConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Svg)
install(FILES ${PROJECT_BINARY_DIR}/Qt6SvgConfigVersion.cmake DESTINATION lib/cmake/Qt6Svg)
