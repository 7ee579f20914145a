fliptile_library(fliptile_formats . common io exact switches text text/lines text/runs text/grammars)
target_link_libraries(fliptile_formats PUBLIC fliptile_solver fliptile_geometry Qt6::Core)
target_precompile_headers(fliptile_formats PRIVATE <QCoreApplication> <QFileInfo> <QJsonArray> <QJsonObject> <deque>
    <functional> <stop_token>)
fliptile_compile_by_folder(fliptile_formats)
