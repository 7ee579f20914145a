set(hot_sources
    binarytransform.cpp
    board.cpp
    chase.cpp
    echelon.cpp
    field.cpp
    improver.cpp
    pairing.cpp
    pairkernels.cpp
    planspace.cpp
    quartering.cpp
    ranking.cpp
    rules.cpp
    scorer.cpp
    ternarykernels.cpp
    ternarytransform.cpp
    transformkernels.cpp
)
add_library(fliptile_solver STATIC
    ${hot_sources}
    elimination.cpp
    generator.cpp
    informationsets.cpp
    join.cpp
    puzzle.cpp
    repair.cpp
    scan.cpp
    search.cpp
    solve.cpp
    system.cpp
    tracker.cpp
)
fliptile_target(fliptile_solver)
target_link_libraries(fliptile_solver PUBLIC Threads::Threads PRIVATE hwy::hwy)

# Unoptimized, the inner loops are too slow for a debug build to be played or tested.
if(NOT MSVC)
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
endif()
