find_package(benchmark CONFIG REQUIRED)
find_path(M4RI_INCLUDE_DIR m4ri/m4ri.h REQUIRED)
find_library(M4RI_LIBRARY m4ri REQUIRED)

add_executable(fliptile-bench solverbench.cpp smallbench.cpp logicbench.cpp peers.cpp)
fliptile_target(fliptile-bench)
target_compile_definitions(fliptile-bench PRIVATE SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
target_include_directories(fliptile-bench SYSTEM PRIVATE ${M4RI_INCLUDE_DIR})
target_link_libraries(fliptile-bench PRIVATE fliptile_oracles benchmark::benchmark hwy::hwy ${M4RI_LIBRARY})

# The peers may use all that this processor has, although the product may not assume it.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native HAVE_MARCH_NATIVE)
if(HAVE_MARCH_NATIVE)
    set_source_files_properties(peers.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
endif()

add_executable(fliptile-sweep sweep.cpp)
fliptile_target(fliptile-sweep)
target_link_libraries(fliptile-sweep PRIVATE fliptile_oracles)

add_executable(fliptile-vision-bench visionbench.cpp)
fliptile_target(fliptile-vision-bench)
target_link_libraries(fliptile-vision-bench PRIVATE fliptile_drawn_pictures benchmark::benchmark)
