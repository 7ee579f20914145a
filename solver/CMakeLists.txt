# Boards, rules and goals. Drawing needs these and no solver.
fliptile_library(fliptile_puzzle puzzle)

fliptile_library(fliptile_solver . algebra explain logic reduce search search/state search/scan search/join
                 search/lights search/sparse search/split search/subgrid search/numbers)
target_link_libraries(fliptile_solver PUBLIC fliptile_puzzle Threads::Threads PRIVATE hwy::hwy)
# The kernels keep vectors in structs, which SVE's vectors of unknown size do not allow. Arm uses NEON.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    target_compile_definitions(fliptile_solver PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE+HWY_SVE2+HWY_SVE_256+HWY_SVE2_128)")
endif()

# Unoptimized, the inner loops are too slow for a debug build to be played or tested.
if(NOT MSVC)
    file(GLOB hot_sources explain/chase.cpp explain/method.cpp puzzle/board.cpp puzzle/rules.cpp algebra/*.cpp reduce/chasesystem.cpp reduce/planspace.cpp reduce/propagation.cpp
         reduce/quartering.cpp search/scan/*.cpp search/join/*.cpp search/sparse/improver.cpp
         search/sparse/reordered.cpp search/sparse/light*.cpp search/sparse/remnant.cpp search/subgrid/*.cpp
         search/lights/*.cpp search/split/*.cpp search/numbers/*.cpp logic/*.cpp)
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()
