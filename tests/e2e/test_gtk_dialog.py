"""Exporting through GTK's own file dialog, which GNOME, Xfce and Cinnamon give the game."""

import json
from pathlib import Path

import pyatspi
import pytest
from game import Game, active_window_title, output_of
from player import Player
from waiting import wait_until


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    """Where the dialog opens."""
    (tmp_path / "out").mkdir()
    (tmp_path / "config/fliptile").mkdir(parents=True)
    (tmp_path / "config/fliptile/settings.json").write_text(json.dumps(
        {"format": "fliptile-settings", "version": 1, "lastFolder": str(tmp_path / "out")}))
    return tmp_path / "out"


@pytest.fixture
def exporting(player: Player, board_file: str, folder: Path) -> Game:
    """The game, with GTK's dialog open."""
    game = player.start(board_file, XDG_CURRENT_DESKTOP="GNOME", NO_AT_BRIDGE="1")
    game.wait_for_label("my board")
    game.keys("ctrl+e")
    wait_until(active_window_title, lambda title: title.startswith("Export"))
    assert "libgtk-3" in Path(f"/proc/{player.processes[-1].pid}/maps").read_text()
    return game


def click_near_corner(left: int, up: int, *click: str) -> None:
    """From the dialog's bottom right, where the list of types stands above the button that saves."""
    place = dict(line.split("=") for line in
                 output_of("xdotool", "getactivewindow", "getwindowgeometry", "--shell").splitlines())
    output_of("xdotool", "mousemove", "--window", place["WINDOW"], str(int(place["WIDTH"]) - left),
              str(int(place["HEIGHT"]) - up), "click", *click)


def test_the_chosen_type_decides_the_suffix_and_the_bytes(exporting: Game, folder: Path) -> None:
    click_near_corner(60, 70, "--repeat", "20", "--delay", "20", "5")  # The wheel, down to the last type.
    click_near_corner(50, 24, "1")
    exporting.wait_for_label("This shows the plan.\nSeeing")  # The last type is a picture with the plan on it.
    agree = next(each for each in exporting.showing(pyatspi.ROLE_PUSH_BUTTON) if each.name == "Go ahead")
    agree.queryAction().doAction(0)
    exporting.wait_for_label("Saved")
    assert [file.name for file in folder.iterdir()] == ["my board.svg"]
    assert b"<svg" in (folder / "my board.svg").read_bytes()


def test_a_name_without_its_suffix_replaces_nothing_unasked(exporting: Game, folder: Path) -> None:
    (folder / "notes.txt").write_text("mine")
    exporting.keys("ctrl+a")
    exporting.type("notes")
    exporting.keys("Delete", "Return")  # GTK has completed the name by then, and selected what it added.
    wait_until(active_window_title, lambda title: title.startswith("Replace the file?"))
    assert (folder / "notes.txt").read_text() == "mine"
