# shellcheck shell=bash disable=SC2154 # .ci/full, which sources this, sets $cores and $scratch.
# The steps of .ci/full that build and test for other systems.

# shellcheck source=scripts/windows/libraries.sh
source scripts/windows/libraries.sh

# Runs the command line's tests, built as usual, on the program $1.
test_command_line() {
    local name
    configure default default
    ninja -C build/default tests/cli/all
    for name in commands contest published reference; do
        FLIPTILE_CLI=$1 "build/default/tests/bin/tst_$name" -silent
    done
}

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
    # qemu then falls back on this system's fonts, with which the tests draw the same pictures as here.
    rm -rf "$scratch"/root/{etc,usr/share}/fonts
    # An absolute link would lead to this system's own files.
    while IFS= read -rd '' link; do
        ln --symbolic --force --no-target-directory "$1$(readlink "$link")" "$link"
    done < <(find "$scratch/root" -lname '/*' -print0)
    mkdir -p "$(dirname "$1")"
    mv "$scratch/root" "$1"
}

step_arm64() {
    install_packages g++-aarch64-linux-gnu qemu-user
    if [[ ! -d $cache/arm64/usr/include/SDL2 ]]; then
        rm -rf "$cache/arm64"
        unpack_arm64 "$cache/arm64" libstdc++-12-dev libhwy-dev librapidcheck-dev libsdl2-dev qt6-{base,svg}-dev \
            qt6-qpa-plugins
    fi
    configure default arm64 --toolchain "$PWD/cmake/arm64-toolchain.cmake" "-DCMAKE_SYSROOT=$cache/arm64"
    # The first two would take qemu twenty minutes, and repeat at length what others cover.
    QT_PLUGIN_PATH=$cache/arm64/usr/lib/aarch64-linux-gnu/qt6/plugins QTEST_FUNCTION_TIMEOUT=900000 \
        build_and_test arm64 --exclude-regex '^(solver/explain|ui/soak|cli/.*)$'

    # Under qemu, QProcess cannot start a program and read its output.
    printf '#!/bin/sh\nexec qemu-aarch64 -L %q %q "$@"\n' "$cache/arm64" "$PWD/build/arm64/bin/fliptile-cli" >"$scratch/cli"
    chmod +x "$scratch/cli"
    FLIPTILE_IS_INSTRUMENTED=1 test_command_line "$scratch/cli"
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
# builds, for libstdc++, since next to nothing of the standard library passes between them and the game.
step_libcxx() {
    local llvm=$cache/libcxx/usr/lib/llvm-19 package
    install_packages clang-19
    # Unpacked and not installed, as it would push out any other version.
    if [[ ! -d $llvm ]]; then
        (cd "$scratch" && apt-get -qq download libc++{,abi}{-19-dev,1-19} libunwind-19{,-dev})
        mkdir -p "$cache/libcxx"
        for package in "$scratch"/*.deb; do
            dpkg-deb --extract "$package" "$cache/libcxx"
        done
    fi
    local compile=(-nostdinc++ -isystem "$llvm/include/c++/v1" -D_LIBCPP_ENABLE_EXPERIMENTAL)
    local link="-stdlib=libc++ -L$llvm/lib -Wl,--disable-new-dtags,-rpath,$llvm/lib"
    local options=(-DCMAKE_CXX_COMPILER=clang++-19 "-DCMAKE_CXX_FLAGS=${compile[*]}" "-DCMAKE_EXE_LINKER_FLAGS=$link")
    fetch_source rapidcheck trixie
    build_library rapidcheck "$cache/sources/rapidcheck" "$cache/libcxx" "${options[@]}"
    configure default default
    local qt
    qt=$(qmake6 -query QT_INSTALL_HEADERS)
    clang++-19 -std=c++20 -fPIC "${compile[@]}" -isystem "$qt" -isystem "$qt/QtCore" -isystem "$qt/QtGui" \
        -c .ci/libcxx/qtbridge.cpp -o "$cache/libcxx/qtbridge.o"
    configure default libcxx "${options[@]}" "-DCMAKE_PREFIX_PATH=$cache/libcxx" \
        "-DCMAKE_CXX_STANDARD_LIBRARIES=$cache/libcxx/qtbridge.o -lQt6Gui -lQt6Core"
    ninja -C build/libcxx -k 0 fliptile fliptile-cli tests/{solver,geometry,formats,vision,game,ui}/all
    ctest --test-dir build/libcxx --parallel "$cores" --output-on-failure --exclude-regex '^cli/'

    # The command line's tests hand Qt a std::function.
    test_command_line "$PWD/build/libcxx/bin/fliptile-cli"
}
