# shellcheck shell=bash
# Fetches from Debian's archive what cannot simply be installed. Other scripts source this, from the
# project's root.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fliptile

# The mirror that this system installs from: that of the archive with the label $1, or else of the main one.
debian_mirror() {
    # shellcheck disable=SC2016 # apt-get expands it.
    if ! apt-get indextargets --format '$(REPO_URI)' "Label: ${1:-Debian}" | sed -n 1p | grep .; then
        say "apt knows no mirror of ${1:-Debian}. Add one to its sources, run apt-get update, and try again."
        return 1
    fi
}

# Runs apt-get with the lists in the folder $1, so that the system's own stay as they are.
private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" -o "APT::Sandbox::User=$(id -un)" "${@:2}"
}

# Unpacks the newest revision of the source package $1 of Debian's release $2 into $cache/sources/$1, with Debian's
# patches, unless it is there already. Security fixes reach the main archive only with the next point release, so the
# security archive is asked too. FLIPTILE_SECURITY_SOURCES=no leaves it out, for a trial build on a mirror that lacks it.
fetch_source() {
    local apt=$cache/apt/$2 source=$cache/sources/$1 mirror files
    local entry='deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
    install_packages dpkg-dev debian-archive-keyring
    rm -rf "$apt/download"
    mkdir -p "$apt"/{lists/partial,cache/archives/partial,download} "$cache/sources"
    mirror=$(debian_mirror)
    echo "$entry $mirror $2 main" >"$apt/sources.list"
    if [[ ${FLIPTILE_SECURITY_SOURCES:-yes} != no ]]; then
        mirror=$(debian_mirror Debian-Security)
        echo "$entry $mirror $2-security main" >>"$apt/sources.list"
    fi
    private_apt "$apt" update
    files=$(private_apt "$apt" source --print-uris --only-source "$1" | cut -d ' ' -f 2)
    [[ ! -f $source/.files || $(<"$source/.files") != "$files" ]] || return 0
    if ! (cd "$apt/download" && private_apt "$apt" source --download-only --only-source "$1"); then
        say "The mirror lacks the newest source of $1. See \"On Windows\" in docs/install.md."
        return 1
    fi
    # apt has checked the files against the archive's signature.
    dpkg-source -q --no-check --extract "$apt"/download/*.dsc "$apt/download/source"
    echo "$files" >"$apt/download/source/.files"
    rm -rf "$source"
    mv "$apt/download/source" "$source"
}

# Builds the folder $2 as the library $1 and installs it under the prefix $3, with the CMake options that follow.
# That is done once for each revision and set of options, and a build that was interrupted goes on where it stopped.
build_library() {
    local build=$3/build/$1 stamp=$3/$1.built option recipe
    recipe=$(for option in "$cache/sources/$1/.files" "$@"; do
        echo "${option#"$PWD"}"
        [[ ! -f $option ]] || cat "$option"
    done)
    [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    # What was built later may have the old library linked into it.
    [[ ! -f $stamp ]] || find "$3" -maxdepth 1 -name '*.built' -newer "$stamp" -delete
    say "Building $1. Its log is $build.log"
    mkdir -p "$build"
    if ! {
        cmake -S "$2" -B "$build" -G Ninja -Wno-dev -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$3" "${@:4}" &&
            cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" && cmake --install "$build"
    } >"$build.log" 2>&1; then
        tail -n 30 "$build.log" >&2
        return 1
    fi
    echo "$recipe" >"$stamp"
    rm -rf "$build"
}
