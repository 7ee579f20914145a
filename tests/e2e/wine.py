"""A Windows account of its own under Wine, which has no accessibility bus: the game is observed by what it saves."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from waiting import DEADLINE_SECONDS


class Wine:
    def __init__(self, home: Path) -> None:
        self.environment = os.environ | {
            "WINEPREFIX": str(home),
            "WINEDEBUG": "-all",
            "WINESDL_AUDIODRIVER": "dummy",  # Newer versions of Wine pass it on only under this prefix.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # Or Wine would offer downloads.
        }
        self.start("wineboot", "--init").wait(5 * DEADLINE_SECONDS)
        self.user = next(user for user in (home / "drive_c/users").iterdir() if user.name != "Public")
        self.programs = self.user / "AppData/Local/Programs/Fliptile"
        self.shortcut = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Fliptile.lnk"
        self.saves = self.user / "AppData/Roaming/fliptile"

    def start(self, *command: str | Path, **variables: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(["wine", *command], env=self.environment | variables, stdin=subprocess.DEVNULL)

    def run(self, *command: str | Path, **options: Any) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["wine", *command], env=self.environment, capture_output=True, timeout=DEADLINE_SECONDS,
                              **options)

    def open(self, path: Path) -> None:
        """As a double click does."""
        assert self.start("start", "/unix", path).wait(DEADLINE_SECONDS) == 0

    def registry(self, key: str) -> str:
        """Empty if there is no such key."""
        found = self.run("reg", "query", key, "/s")
        return found.stdout.decode(errors="replace") if found.returncode == 0 else ""

    def saved(self, name: str) -> Any:
        file = self.saves / name
        return json.loads(file.read_bytes()) if file.exists() else {}

    def stop(self) -> None:
        subprocess.run(["wineserver", "--kill"], env=self.environment, timeout=DEADLINE_SECONDS)
        subprocess.run(["wineserver", "--wait"], env=self.environment, timeout=DEADLINE_SECONDS)
