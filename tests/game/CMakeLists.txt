fliptile_test(campaign LIBRARIES fliptile_game)
