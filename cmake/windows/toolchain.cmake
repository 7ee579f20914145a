# Compiles for 64-bit Windows on Debian, with MinGW-w64. CMAKE_FIND_ROOT_PATH names the folder of the libraries.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# The other variant, -win32, has no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# On Windows, GCC stores AVX registers to a stack that it has not aligned for them (GCC bug 54412).
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

include(${CMAKE_CURRENT_LIST_DIR}/../CrossCompiling.cmake)
