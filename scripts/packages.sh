# shellcheck shell=bash
# The Debian 12 packages that the project needs, and how the missing ones get installed. Other scripts source this.
# In "a|b" either package will do, and a is installed if neither is there.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
{
    build_packages=(g++ cmake ninja-build libhwy-dev libsdl2-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools)
    game_packages=(qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins qt6-translations-l10n fonts-inter
        'fonts-noto-cjk|fonts-wqy-microhei|fonts-wqy-zenhei')
    test_packages=(librapidcheck-dev fonts-dejavu-core poppler-utils)
    windows_packages=(g++-mingw-w64-x86-64-posix qt6-base-private-dev qt6-translations-l10n fonts-inter nsis)
}

say() {
    printf '%s\n' "$*" >&2
}

have() {
    command -v "$1" >/dev/null
}

# Runs a command as root, through sudo unless this is root already.
as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    local alternatives
    IFS='|' read -ra alternatives <<<"$1"
    [[ $'\n'$(dpkg-query --show --showformat='${db:Status-Status}\n' "${alternatives[@]}" 2>/dev/null) == *$'\n'installed* ]]
}

# Without apt, package names mean nothing here, so this names them and leaves the libraries for CMake to look for.
name_packages() {
    say "This system has no apt, so nothing will be installed. Under their Debian names, the packages needed are:"
    say "  ${*%%|*}"
    local tool
    for tool in cmake ninja "${CXX:-c++}"; do
        if ! have "${tool%% *}"; then
            say "There is no $tool on the PATH. Install this system's equivalents of those packages, and try again."
            return 1
        fi
    done
    say "Going on with what is installed."
}

# Installs those of the named packages that are missing. With none missing, it prints nothing and asks for nothing.
install_packages() {
    if ! have apt-get || ! have dpkg-query; then
        name_packages "$@"
        return
    fi

    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("${package%%|*}")
    done
    ((${#missing[@]} > 0)) || return 0

    if [[ $(id -u) == 0 ]]; then
        say "Installing with apt-get: ${missing[*]}"
    elif have sudo; then
        say "Installing with sudo apt-get: ${missing[*]}"
    else
        say "Some packages are missing, and there is no sudo to install them with. Run this as root, and try again:"
        say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
        return 1
    fi
    # One dead third-party source fails the update, though the packages may well be within reach.
    as_root apt-get update -qq >&2 || say "The package lists could not all be updated. Trying with the old ones."
    if ! as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -q --yes --no-install-recommends --no-remove "${missing[@]}" >&2; then
        say "These packages could not be installed: ${missing[*]}"
        return 1
    fi
}
