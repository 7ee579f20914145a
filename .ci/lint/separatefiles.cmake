# Turns unity builds off in the linters' build folder, so that each source file has a compile command of its own.
function(fliptile_separate_files folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD OFF)
    get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        fliptile_separate_files(${subfolder})
    endforeach()
endfunction()

cmake_language(DEFER CALL fliptile_separate_files ${CMAKE_SOURCE_DIR})
