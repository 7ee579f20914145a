# Makes the zip and the installer. It runs in the build folder, with VERSION, STRIP and RESOURCES set.

set(staged ${CMAKE_CURRENT_BINARY_DIR}/Fliptile)
set(name ${CMAKE_CURRENT_BINARY_DIR}/fliptile-${VERSION}-win64)
file(REMOVE_RECURSE ${staged})
execute_process(COMMAND ${CMAKE_COMMAND} --install . --prefix ${staged} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE binaries ${staged}/*.exe ${staged}/*.dll)
execute_process(COMMAND ${STRIP} ${binaries} COMMAND_ERROR_IS_FATAL ANY)
file(ARCHIVE_CREATE OUTPUT ${name}-portable.zip PATHS Fliptile FORMAT zip)

# The uninstaller deletes these by name, so that it leaves whatever else the folder holds.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staged} ${staged}/*)
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE / \\ path "$INSTDIR/${entry}")
    if(IS_DIRECTORY ${staged}/${entry})
        string(APPEND removals "RMDir \"${path}\"\n")
    else()
        string(APPEND removals "Delete \"${path}\"\n")
    endif()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/removals.nsh "${removals}")

execute_process(
    COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${VERSION} -DSTAGED=${staged} -DOUTPUT=${name}-setup.exe
            -DREMOVALS=${CMAKE_CURRENT_BINARY_DIR}/removals.nsh ${RESOURCES}/windows/installer.nsi
    COMMAND_ERROR_IS_FATAL ANY)
