# zlib as a static library. Its own CMakeLists.txt needs the folder win32, which Debian's source leaves out.

cmake_minimum_required(VERSION 3.25)
project(Zlib LANGUAGES C)

set(SOURCES "" CACHE PATH "The source of zlib")
file(GLOB files ${SOURCES}/*.c)
add_library(z STATIC ${files})
install(TARGETS z)
install(FILES ${SOURCES}/zlib.h ${SOURCES}/zconf.h TYPE INCLUDE)
