add_library(fliptile_game STATIC
    campaign.cpp
    campaigntext.cpp
)
fliptile_target(fliptile_game)
target_link_libraries(fliptile_game PUBLIC fliptile_solver Qt6::Core)
qt_add_resources(fliptile_game levels
    BASE ${PROJECT_SOURCE_DIR}/resources
    PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/campaign.json
)
