"""The installed command line, and what a desktop and a shell find of both programs."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from boards import START, cells, optimal_plan
from game import Game, output_of
from player import Player
from waiting import wait_for, wait_until


def test_the_command_line_solves_without_a_display(prefix: Path, board_file: str) -> None:
    answer = output_of(str(prefix / "bin/fliptile-cli"), "solve", board_file, env={})
    assert answer.split() == [str(int(cell in optimal_plan(START))) for cell in cells(START)]


def test_a_fliptile_file_opens_as_a_file_manager_would_open_it(player: Player, prefix: Path, tmp_path: Path) -> None:
    # A package's installation brings the desktop's two indexes up to date. For any other prefix it is the user's job.
    if prefix != Path("/usr"):
        for folder, tool in (("mime", "update-mime-database"), ("applications", "update-desktop-database")):
            shutil.copytree(prefix / "share" / folder, player.data / folder)
            output_of(tool, str(player.data / folder), env=player.environment)
    file = tmp_path / "a puzzle.fliptile"
    file.write_text(json.dumps({"version": 1, "puzzles": [{"board": START}], "format": "fliptile"}))

    # The game is gio's child and outlives it, so it is found, and ended, by gio's process group.
    with subprocess.Popen(["gio", "open", file], env=player.environment, start_new_session=True) as gio:
        assert gio.wait() == 0
    try:
        game = Game(wait_until(lambda: [pid for pid in Game.running() if os.getpgid(pid) == gio.pid])[0])
        wait_for(game.board, START)
    finally:
        os.killpg(gio.pid, signal.SIGKILL)


def test_the_desktop_entry_has_its_icons(prefix: Path) -> None:
    entry = (prefix / "share/applications/org.fliptile.Fliptile.desktop").read_text()
    [icon] = [line.removeprefix("Icon=") for line in entry.splitlines() if line.startswith("Icon=")]
    sizes = {path.parent.parent.name for path in prefix.glob(f"share/icons/hicolor/*/apps/{icon}.*")}
    assert sizes >= {"16x16", "48x48", "256x256", "scalable"}


@pytest.mark.parametrize("program, typed, completed", [
    ("fliptile", "--v", "--version"),
    ("fliptile-cli", "s", "solve"),
])
def test_bash_completes_both_programs(prefix: Path, program: str, typed: str, completed: str) -> None:
    script = """source "$1"; COMP_WORDS=("$2" "$3") COMP_CWORD=1
        [[ $(complete -p "$2") =~ -F\\ ([^ ]+) ]] && "${BASH_REMATCH[1]}" && echo "${COMPREPLY[*]}" """
    completion = prefix / "share/bash-completion/completions" / program
    assert output_of("bash", "-c", script, "bash", str(completion), program, typed) == completed
