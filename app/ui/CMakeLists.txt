add_library(fliptile_ui STATIC
    commands.cpp
    language.cpp
    mainwindow.cpp
    menus.cpp
    mode.cpp
    presence.cpp
    texts.cpp
    board/accessibleboard.cpp
    board/accessiblecell.cpp
    board/boardwidget.cpp
    board/flipanimation.cpp
    board/viewport.cpp
    dialogs/dialog.cpp
    dialogs/helpdialog.cpp
    dialogs/levelpicker.cpp
    dialogs/newgamedialog.cpp
    dialogs/packdialog.cpp
    dialogs/readingsdialog.cpp
    dialogs/reviewdialog.cpp
    dialogs/statisticsdialog.cpp
    edit/editmode.cpp
    edit/editpanel.cpp
    files/exporter.cpp
    files/exportforms.cpp
    files/filedialogs.cpp
    files/importer.cpp
    files/pictures.cpp
    files/worksheet.cpp
    files/worksheetprinter.cpp
    look/denseboard.cpp
    look/scene.cpp
    look/scenepainter.cpp
    look/style.cpp
    look/theme.cpp
    look/tiles.cpp
    play/header.cpp
    play/playbackbar.cpp
    play/playmode.cpp
    play/playstatus.cpp
    play/stagelayout.cpp
    play/wincard.cpp
    widgets/flowlayout.cpp
    widgets/forms.cpp
    widgets/labels.cpp
    widgets/noticebar.cpp
    widgets/ruleschooser.cpp
    widgets/statusline.cpp
    widgets/unsolvablenote.cpp
)
fliptile_target(fliptile_ui)
set_target_properties(fliptile_ui PROPERTIES AUTOMOC ON)
target_link_libraries(fliptile_ui PUBLIC fliptile_game Qt6::Widgets PRIVATE fliptile_translations Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(fliptile_ui PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFileDialog> <QFormLayout>
    <QJsonObject> <QLabel> <QListWidget> <QMouseEvent> <QPainter> <QPushButton> <QTimer> <condition_variable> <deque> <thread>)

add_executable(fliptile WIN32 MACOSX_BUNDLE main.cpp)
fliptile_target(fliptile)
target_link_libraries(fliptile PRIVATE fliptile_ui)
file(GLOB icons ${PROJECT_SOURCE_DIR}/resources/icons/fliptile-*.png)
qt_add_resources(fliptile icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})
install(TARGETS fliptile BUNDLE DESTINATION .)
fliptile_compile_by_folder(fliptile_ui)
