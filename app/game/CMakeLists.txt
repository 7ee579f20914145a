fliptile_library(fliptile_game . advice analysis editor levels machine packs picture play progress session storage tasks)
set_target_properties(fliptile_game PROPERTIES AUTOMOC ON)
target_link_libraries(fliptile_game PUBLIC fliptile_formats fliptile_vision Qt6::Core PRIVATE Qt6::Network)
target_precompile_headers(fliptile_game PRIVATE <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QTimer> <QUndoStack>
    <condition_variable> <deque> <thread>)
qt_add_resources(fliptile_game levels
    BASE ${PROJECT_SOURCE_DIR}/resources
    PREFIX /
    FILES ${PROJECT_SOURCE_DIR}/resources/levels/campaign.json
)
fliptile_compile_by_folder(fliptile_game)
