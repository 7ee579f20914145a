fliptile_test(rules LIBRARIES fliptile_solver)
