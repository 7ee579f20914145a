# The reader's sources are compiled again here, since only this copy may carry the fuzzer's instrumentation.
get_target_property(sources fliptile_formats SOURCES)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/app/formats/)
add_executable(fuzz_reader fuzz_reader.cpp ${sources})
fliptile_target(fuzz_reader)
set_target_properties(fuzz_reader PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_reader PRIVATE fliptile_solver fliptile_geometry Qt6::Core)
