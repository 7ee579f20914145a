add_library(fliptile_player STATIC player.cpp)
fliptile_target(fliptile_player)
target_link_libraries(fliptile_player PUBLIC fliptile_ui fliptile_oracles Qt6::Test Qt6::PrintSupport)
target_precompile_headers(fliptile_player PRIVATE <QTest> <QSignalSpy> <QtWidgets> player.h)

foreach(name IN ITEMS play logicplay layouts hints coach files reading progress stars editor solvepage picture hardpictures packs recent worksheet sound everyone soak)
    fliptile_test(${name} HEADERS_FROM fliptile_player LIBRARIES fliptile_player LABELS threads)
endforeach()
# It takes longest, so it starts first.
set_tests_properties(ui/soak PROPERTIES COST 100)

# QtTest takes a function for hung after five minutes, which these two need under Wine or a sanitizer.
set_property(TEST ui/soak APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1500000)
