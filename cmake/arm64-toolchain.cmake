# Compiles for 64-bit Arm on Debian, and runs the tests under qemu. CMAKE_SYSROOT names a folder that holds Debian's
# arm64 packages.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# Or GCC notes that some calls differ from those of version 9.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})

include(${CMAKE_CURRENT_LIST_DIR}/CrossCompiling.cmake)
