"""A user account of its own for one test, and the games started in it."""

import json
import os
import subprocess
from pathlib import Path

from game import Game


def saved_history(saves: Path) -> tuple[int, int] | None:
    """The presses played and the moves kept of the game in play, as the folder has them."""
    try:
        in_play = json.loads((saves / "work/whereabouts.json").read_bytes())["games"][-1]
        game = json.loads((saves / "work" / in_play / "work.json").read_bytes())["games"][-1]
    except FileNotFoundError:
        return None
    return game["played"], len(game["moves"])


class Player:
    def __init__(self, prefix: Path, home: Path) -> None:
        self.program = prefix / "bin/fliptile"
        self.data = home / "data"
        self.processes: list[subprocess.Popen[bytes]] = []
        self.environment = os.environ | {
            "HOME": str(home),
            "XDG_DATA_HOME": str(self.data),
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_CACHE_HOME": os.path.expanduser("~/.cache"),  # Shared, so that the fonts are indexed only once.
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }

    def start(self, *arguments: str, **variables: str) -> Game:
        self.processes.append(subprocess.Popen([self.program, *arguments], env=self.environment | variables))
        return Game(self.processes[-1].pid)

    def kill_games(self) -> None:
        """As kill -9 does."""
        while self.processes:
            process = self.processes.pop()
            process.kill()
            process.wait()
