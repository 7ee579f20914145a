"""The desktop's dark style, and keyboard layouts."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import gi
import pytest
from boards import START, optimal_plan, pressed
from game import Game, output_of
from player import Player
from waiting import wait_for, wait_until


def window_is_dark(folder: Path) -> bool:
    # Only --desktop installs this.
    gi.require_version("GdkPixbuf", "2.0")
    from gi.repository import GdkPixbuf
    picture = folder / "window.png"
    output_of("scrot", "--focused", "--overwrite", str(picture))
    pixels = GdkPixbuf.Pixbuf.new_from_file(str(picture))
    menu_bar = 4 * pixels.get_rowstride() + pixels.get_width() * 3 // 4 * pixels.get_n_channels()
    return bool(pixels.get_pixels()[menu_bar] < 128)


def test_the_theme_follows_gnomes_dark_style(desktop: None, player: Player, tmp_path: Path) -> None:
    gnome = player.environment | {"XDG_CURRENT_DESKTOP": "GNOME", "GSETTINGS_BACKEND": "keyfile"}

    def prefer(style: str) -> None:
        output_of("gsettings", "set", "org.gnome.desktop.interface", "color-scheme", style, env=gnome)

    prefer("prefer-dark")
    for program, name in (("xdg-desktop-portal-gtk", "impl.portal.desktop.gtk"),
                          ("xdg-desktop-portal", "portal.Desktop")):
        player.processes.append(subprocess.Popen([f"/usr/libexec/{program}", "--replace"], env=gnome))
        output_of("gdbus", "wait", "--session", f"org.freedesktop.{name}")
    player.start(XDG_CURRENT_DESKTOP="GNOME")
    wait_until(lambda: window_is_dark(tmp_path))
    prefer("default")
    wait_until(lambda: not window_is_dark(tmp_path))


@pytest.fixture
def russian_layout() -> Iterator[None]:
    output_of("setxkbmap", "ru")
    yield
    output_of("setxkbmap", "us")


def test_letter_keys_work_in_a_layout_without_latin_letters(russian_layout: None, game: Game) -> None:
    plan = optimal_plan(START)
    game.wait_for_label(f"Par {len(plan)}")
    game.keys("Cyrillic_er")  # On the key that is H in the US layout.
    hinted = min(plan, key=lambda cell: cell[1])  # This board is chased column by column.
    wait_for(game.marks, [hinted])
    game.keys("Cyrillic_te")  # N
    wait_for(game.board, pressed(START, hinted))
    game.keys("ctrl+Cyrillic_ya")  # Ctrl+Z
    wait_for(game.board, START)
