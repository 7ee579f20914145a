add_library(fliptile_oracles STATIC oracles.cpp)
fliptile_target(fliptile_oracles)
target_link_libraries(fliptile_oracles PUBLIC fliptile_solver)

fliptile_test(rules LIBRARIES fliptile_solver)
fliptile_test(solve LIBRARIES fliptile_oracles)
fliptile_test(generator LIBRARIES fliptile_oracles)
