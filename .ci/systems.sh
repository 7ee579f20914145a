# shellcheck shell=bash disable=SC2154 # .ci/full, which sources this, sets $cores and $scratch.
# The steps of .ci/full that build and test for other systems.

# shellcheck source=scripts/windows/libraries.sh
source scripts/windows/libraries.sh

step_windows() {
    install_packages wine wine64 "${test_packages[@]}"
    build_windows_libraries
    build_for_windows rapidcheck trixie
    scripts/build-windows -DBUILD_TESTING=ON -DFLIPTILE_WERROR=ON \
        "-DCMAKE_CROSSCOMPILING_EMULATOR=$PWD/scripts/windows/run-test"
    (
        export WINEPREFIX=$scratch/wine WINEPATH=$windows_libraries/bin WINEQT_QPA_FONTDIR=$scratch/fonts
        mkdir "$WINEQT_QPA_FONTDIR"
        cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$WINEQT_QPA_FONTDIR"
        trap 'wineserver --kill || true' EXIT
        scripts/windows/run-test wineboot --init >/dev/null
        build_and_test windows
    )

    # The Linux programs are what the Windows ones are compared with.
    configure default default
    cmake --build --preset default --target fliptile fliptile-cli
    cmake --install build/default --prefix "$scratch/prefix" >/dev/null
    tests/e2e/run "$scratch/prefix" "--windows=$PWD/build/windows" -k test_windows
}

# Unpacks Debian's arm64 packages, with all that they need, into the folder $1. Usage: unpack_arm64 FOLDER PACKAGE...
unpack_arm64() {
    local apt=$scratch/apt mirror package link
    local options=(-o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null)
    mirror=$(debian_mirror)
    mkdir -p "$apt"/{lists/partial,cache/archives/partial} "$scratch/root"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$apt/sources.list"
    private_apt "$apt" "${options[@]}" update
    private_apt "$apt" "${options[@]}" install --yes --download-only --no-install-recommends "${@:2}"
    for package in "$apt"/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$scratch/root"
    done
    # An absolute link would lead to this system's own files.
    while IFS= read -rd '' link; do
        ln --symbolic --force --no-target-directory "$1$(readlink "$link")" "$link"
    done < <(find "$scratch/root" -lname '/*' -print0)
    mkdir -p "$(dirname "$1")"
    mv "$scratch/root" "$1"
}

step_arm64() {
    install_packages g++-aarch64-linux-gnu qemu-user
    [[ -d $cache/arm64 ]] ||
        unpack_arm64 "$cache/arm64" libstdc++-12-dev libhwy-dev librapidcheck-dev qt6-base-dev qt6-svg-dev qt6-qpa-plugins
    configure default arm64 --toolchain "$PWD/cmake/arm64-toolchain.cmake" "-DCMAKE_SYSROOT=$cache/arm64"
    export QT_PLUGIN_PATH=$cache/arm64/usr/lib/aarch64-linux-gnu/qt6/plugins QTEST_FUNCTION_TIMEOUT=1500000
    build_and_test arm64
}

# The README's two commands, on the last commit, in a Debian 13 that has nothing else.
step_debian13() {
    local root=$scratch/root mirror
    install_packages debootstrap debian-archive-keyring git
    mirror=$(debian_mirror)
    trap 'as_root rm -rf --one-file-system "$scratch/root"' EXIT
    as_root debootstrap --variant=minbase trixie "$root" "$mirror" >"$scratch/log" || { tail "$scratch/log" && return 1; }
    as_root cp /etc/hosts "$root/etc"
    git clone --quiet "file://$PWD" "$scratch/clone"
    as_root mv "$scratch/clone" "$root/fliptile"
    as_root unshare --fork --pid "--mount-proc=$root/proc" chroot "$root" env -i HOME=/root LANG=C.UTF-8 \
        PATH=/usr/sbin:/usr/bin sh -ec 'cd /fliptile; scripts/play --version; scripts/test'
}

# The standard library of macOS. Before version 20 it has std::jthread only as an experiment. Qt and Highway are Debian's
# builds, since nothing of the standard library passes between them and the game.
step_libcxx() {
    install_packages clang-19 libc++-19-dev libc++abi-19-dev
    local options=(-DCMAKE_CXX_COMPILER=clang++-19 '-DCMAKE_CXX_FLAGS=-stdlib=libc++ -fexperimental-library')
    fetch_source rapidcheck trixie
    build_library rapidcheck "$cache/sources/rapidcheck" "$cache/libcxx" "${options[@]}"
    configure default libcxx "${options[@]}" "-DCMAKE_PREFIX_PATH=$cache/libcxx"
    build_and_test libcxx
}
