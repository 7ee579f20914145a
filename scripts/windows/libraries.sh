# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, into the cache. Other scripts source this, from the
# project's root.

# shellcheck source=scripts/sources.sh
source scripts/sources.sh

windows_libraries=$cache/windows
windows_options=(--toolchain "$PWD/cmake/windows/toolchain.cmake" "-DCMAKE_FIND_ROOT_PATH=$windows_libraries")

# Usage: build_for_windows SOURCE-PACKAGE RELEASE [CMAKE-OPTION...]
build_for_windows() {
    fetch_source "$1" "$2"
    build_library "$1" "$cache/sources/$1" "$windows_libraries" "${windows_options[@]}" "${@:3}"
}

build_windows_libraries() {
    install_packages "${build_packages[@]}" "${windows_packages[@]}"
    build_for_windows qt6-base bookworm -C "$PWD/cmake/windows/qt-features.cmake"
    build_for_windows qt6-imageformats bookworm -DFEATURE_tiff=OFF -DQT_BUILD_TESTS=OFF
    build_for_windows highway bookworm -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    fetch_source qt6-svg trixie
    build_library qt6-svg "$PWD/cmake/windows/svg" "$windows_libraries" "${windows_options[@]}" \
        "-DSOURCES=$cache/sources/qt6-svg"
}
