# shellcheck shell=bash
# Fetches from Debian's archive what cannot simply be installed. Other scripts source this, from the
# project's root.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fliptile

# The mirror that this system installs from.
debian_mirror() {
    # shellcheck disable=SC2016 # apt-get expands it.
    if ! apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep .; then
        say "apt knows no Debian mirror. Run apt-get update, and try again."
        return 1
    fi
}

# Runs apt-get with the lists in the folder $1, so that the system's own stay as they are.
private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

# Unpacks the source package $1 of Debian's release $2, with Debian's patches, into $cache/sources/$1.
fetch_source() {
    local apt=$cache/apt mirror
    [[ ! -d $cache/sources/$1 ]] || return 0
    install_packages dpkg-dev debian-archive-keyring
    mirror=$(debian_mirror)
    rm -rf "$apt/download"
    mkdir -p "$apt"/{lists/partial,cache/archives/partial,download} "$cache/sources"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$apt/sources.list"
    private_apt "$apt" update
    (cd "$apt/download" && private_apt "$apt" source --download-only --only-source "$1")
    # apt has checked the files against the archive's signature.
    dpkg-source -q --no-check --extract "$apt"/download/*.dsc "$apt/download/source"
    mv "$apt/download/source" "$cache/sources/$1"
}

# Builds the folder $2 as the library $1 and installs it under the prefix $3, with the CMake options that follow.
# That is done once for each set of options, and a build that was interrupted goes on where it stopped.
build_library() {
    local build=$3/build/$1 stamp=$3/$1.built option recipe
    recipe=$(for option in "$@"; do
        echo "${option#"$PWD"}"
        [[ ! -f $option ]] || cat "$option"
    done)
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    say "Building $1. Its log is $build.log"
    mkdir -p "$build"
    if ! {
        cmake -S "$2" -B "$build" -G Ninja -Wno-dev -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$3" "${@:4}" &&
            cmake --build "$build" --parallel "$(nproc)" && cmake --install "$build"
    } >"$build.log" 2>&1; then
        tail -n 30 "$build.log" >&2
        return 1
    fi
    echo "$recipe" >"$stamp"
    rm -rf "$build"
}
