add_library(fliptile_oracles STATIC oracles.cpp)
fliptile_target(fliptile_oracles)
target_link_libraries(fliptile_oracles PUBLIC fliptile_solver)

fliptile_test(rules LIBRARIES fliptile_solver)
fliptile_test(solve LIBRARIES fliptile_oracles)
fliptile_test(generator LIBRARIES fliptile_oracles)
fliptile_test(search LIBRARIES fliptile_oracles hwy::hwy rapidcheck)
fliptile_test(threads LIBRARIES fliptile_oracles LABELS threads)
