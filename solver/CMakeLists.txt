add_library(fliptile_solver STATIC
    board.cpp
    puzzle.cpp
    rules.cpp
)
fliptile_target(fliptile_solver)
target_link_libraries(fliptile_solver PUBLIC Threads::Threads PRIVATE hwy::hwy)
