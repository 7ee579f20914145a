fliptile_test(campaign LIBRARIES fliptile_game)
fliptile_test(game LIBRARIES fliptile_game fliptile_oracles)
fliptile_test(searchservice LIBRARIES fliptile_game fliptile_oracles LABELS threads)
fliptile_test(storage LIBRARIES fliptile_game LABELS threads)
