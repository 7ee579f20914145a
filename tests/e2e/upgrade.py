"""What each earlier release left behind, and a logic puzzle to play after the upgrade, observed by its saves."""

import json
import shutil
from pathlib import Path
from typing import Any

from game import active_window_title, output_of
from player import saved_history
from waiting import wait_for, wait_until

SAMPLES = Path(__file__).parent.parent / "game/samples"
# The samples that make up an account of each release.
RELEASES = {"first": ["version1"], "second": ["played1", "version2"]}

PUZZLE = {"title": "Riddle", "board": ["101?0", "1?00?", "0?1?1", "?10??", "0?001"],
          "counts": ["1....", "3..2.", ".....", "..0..", "....1"],
          "locked": ["00000", "00100", "00000", "00000", "00000"]}
PLAN = [(0, 0), (0, 3), (0, 4), (1, 1), (1, 3), (2, 0), (2, 1), (3, 4)]


def press(cell: tuple[int, int]) -> None:
    output_of("xdotool", "key", "ctrl+Home", *["Down"] * cell[0], *["Right"] * cell[1], "space")


class Upgrade:
    def __init__(self, release: str, saves: Path, settings: Path, scratch: Path) -> None:
        self.saves = saves
        for sample in RELEASES[release]:
            for name, folder in (("data", saves), ("settings", settings)):
                if (SAMPLES / sample / name).exists():
                    shutil.copytree(SAMPLES / sample / name, folder, dirs_exist_ok=True)
        self.before = self.kept()
        self.puzzle = scratch / "riddle.fliptile"
        self.puzzle.write_text(json.dumps({"format": "fliptile", "version": 3, "puzzles": [PUZZLE]}))
        self.sound = scratch / "heard.raw"

    def kept(self) -> set[str]:
        """Each board in the saves, and the moves of each game that has any, however the folders are laid out."""
        boards = [puzzle["board"] for file in self.saves.rglob("*.fliptile")
                  for puzzle in json.loads(file.read_bytes())["puzzles"]]
        moves = [game["moves"] for name in ("games.json", "work.json") for file in self.saves.rglob(name)
                 for game in json.loads(file.read_bytes()).get("games", [])]
        return {str(each) for each in boards + moves if each}

    def progress(self) -> dict[str, Any]:
        return dict(json.loads((self.saves / "progress.json").read_bytes()))

    def wait_for_puzzle(self) -> None:
        wait_until(active_window_title, lambda title: title.startswith("Riddle"))

    def win_and_check(self) -> None:
        for presses, cell in enumerate(PLAN, 1):
            press(cell)
            wait_for(lambda: saved_history(self.saves), (presses, presses))
        progress = wait_until(self.progress, lambda saved: saved.get("techniques"))
        wait_until(lambda: self.sound.exists() and any(self.sound.read_bytes()))
        assert progress["stars"] == {"first-light": 3} and list(progress["dailies"]) == ["2030-03-04"]
        assert len(self.before) > 5 and self.before <= self.kept()
        assert not list(self.saves.rglob("*.damaged-*")) and not (self.saves / "games").exists()
