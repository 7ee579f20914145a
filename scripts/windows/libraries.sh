# shellcheck shell=bash
# Builds the libraries for Windows from Debian's source packages, into the cache. Other scripts source this, from the
# project's root.

# shellcheck source=scripts/sources.sh
source scripts/sources.sh

windows_libraries=$cache/windows
windows_options=(--toolchain "$PWD/cmake/windows/toolchain.cmake" "-DCMAKE_FIND_ROOT_PATH=$windows_libraries")

# Builds a source package with the CMakeLists.txt in cmake/windows/SOURCE-PACKAGE if there is one, or else with its own.
# Usage: build_for_windows SOURCE-PACKAGE RELEASE [CMAKE-OPTION...]
build_for_windows() {
    local folder=$cache/sources/$1 options=("${windows_options[@]}" "${@:3}")
    fetch_source "$1" "$2"
    if [[ -d cmake/windows/$1 ]]; then
        options+=("-DSOURCES=$folder")
        folder=$PWD/cmake/windows/$1
    fi
    build_library "$1" "$folder" "$windows_libraries" "${options[@]}"
}

build_windows_libraries() {
    install_packages "${build_packages[@]}" "${windows_packages[@]}"

    # Qt's source has copies of these, but Debian's fixes reach only their own packages.
    build_for_windows zlib bookworm
    build_for_windows libpng1.6 bookworm -DPNG_{SHARED,EXECUTABLES,TESTS}=OFF
    build_for_windows libjpeg-turbo bookworm -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF \
        "-DCMAKE_INSTALL_LIBDIR=$windows_libraries/lib"
    build_for_windows libwebp bookworm \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    build_for_windows freetype bookworm -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_for_windows harfbuzz bookworm -DHB_BUILD_SUBSET=OFF
    # As a DLL, since Qt does not tell PCRE2's header that it is linked statically.
    build_for_windows pcre2 bookworm -DBUILD_SHARED_LIBS=ON -DPCRE2_{BUILD_PCRE2_16,SUPPORT_JIT}=ON \
        -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{PCRE2_8,PCRE2GREP,TESTS}=OFF

    build_for_windows qt6-base bookworm -C "$PWD/cmake/windows/qt-features.cmake"
    # Qt makes global whatever libwebp links to, which fails for a target that another of its folders has found first.
    build_for_windows qt6-imageformats bookworm -DFEATURE_system_webp=ON -DFEATURE_tiff=OFF -DQT_BUILD_TESTS=OFF \
        -DCMAKE_FIND_PACKAGE_TARGETS_GLOBAL=ON
    build_for_windows qt6-svg trixie
    build_for_windows highway bookworm -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    # For its audio. This version does not link without the core of its video, which the game never starts.
    build_for_windows libsdl2 bookworm -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_{STATIC,TEST,CCACHE}=OFF \
        -DSDL_{RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,FILESYSTEM,LOCALE,MISC}=OFF \
        -DSDL_{DIRECTX,XINPUT,OPENGL,OPENGLES,VULKAN}=OFF
}
