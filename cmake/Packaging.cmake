# The Debian package: `cpack --preset release` after a build.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fliptile)
set(CPACK_PACKAGE_CONTACT "${FLIPTILE_MAINTAINER}")
set(CPACK_PACKAGE_HOMEPAGE_URL "${FLIPTILE_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Lights Out puzzle game with optimal hints")
set(CPACK_PACKAGE_DESCRIPTION [[
Pressing a cell flips it and its four neighbours; the aim is to turn every
cell off. An exact solver gives each puzzle its par and keeps the hints right
after every press. There is a campaign, a daily puzzle, and a solver that
reads a board from a screenshot.

The package also holds fliptile-cli, which solves, checks, generates and
converts boards without a display.]])
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Debian keeps the section "games" for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
# dpkg-shlibdeps finds the libraries. What Qt and the game load as they run has to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-image-formats-plugins, fonts-inter, fonts-noto-cjk | fonts-wqy-microhei | fonts-wqy-zenhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion")

include(CPack)
