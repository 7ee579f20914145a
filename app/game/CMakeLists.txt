add_library(fliptile_game STATIC
    advisor.cpp
    analysis.cpp
    backgroundtask.cpp
    campaign.cpp
    campaigntext.cpp
    core.cpp
    daily.cpp
    dealer.cpp
    draft.cpp
    environment.cpp
    game.cpp
    hints.cpp
    mailbox.cpp
    progress.cpp
    review.cpp
    searchservice.cpp
    series.cpp
    session.cpp
    timeline.cpp
    storage/autosave.cpp
    storage/codecs.cpp
    storage/gamestore.cpp
    storage/json.cpp
    storage/packstore.cpp
    storage/profile.cpp
    storage/statefile.cpp
)
fliptile_target(fliptile_game)
set_target_properties(fliptile_game PROPERTIES AUTOMOC ON)
target_link_libraries(fliptile_game PUBLIC fliptile_formats fliptile_solver Qt6::Core)
target_precompile_headers(fliptile_game PRIVATE <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QTimer>
    <condition_variable> <deque> <thread>)
qt_add_resources(fliptile_game levels
    BASE ${PROJECT_SOURCE_DIR}/resources
    PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/campaign.json
)
fliptile_compile_by_folder(fliptile_game)
