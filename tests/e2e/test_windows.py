"""The installer and the zip for Windows, under Wine."""

import re
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from boards import START, contest_text, optimal_plan
from game import active_window_title, output_of
from player import saved_history
from upgrade import RELEASES, Upgrade, press
from waiting import DEADLINE_SECONDS, wait_for, wait_until
from wine import Wine

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Fliptile"


@pytest.fixture(scope="module")
def built(request: pytest.FixtureRequest) -> Path:
    if not request.config.getoption("--windows"):
        pytest.skip("needs --windows")
    return Path(request.config.getoption("--windows"))


@pytest.fixture(scope="module")
def wine(built: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Wine]:
    wine = Wine(tmp_path_factory.mktemp("wine"))
    yield wine
    wine.stop()


@pytest.fixture(scope="module")
def portable(built: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("zip") / "Spiele für 孩子"
    with zipfile.ZipFile(next(built.glob("fliptile-*-portable.zip"))) as archive:
        archive.extractall(folder)
    return folder / "Fliptile"


def wait_for_window(start: str) -> None:
    wait_until(active_window_title, lambda title: title.startswith(start))


def type_until(key: str, start: str) -> None:
    """Wine loses the keys of a window's first moments, and learns of the clipboard a little late."""
    def look() -> str:
        if not (title := active_window_title()).startswith(start):
            output_of("xdotool", "key", key)
        return title
    wait_until(look, lambda title: title.startswith(start))


def start_from_the_menu(wine: Wine, title: str) -> None:
    wine.open(wine.shortcut)
    wait_for_window(title)
    type_until("ctrl+l", "Levels")
    type_until("Escape", title)


def test_the_game_is_installed_played_killed_resumed_and_removed(wine: Wine, built: Path, prefix: Path,
                                                                 tmp_path: Path) -> None:
    def presses_saved() -> int:
        return (saved_history(wine.saves) or (0, 0))[0]

    installer = next(built.glob("fliptile-*-setup.exe"))
    assert b'level="asInvoker"' in installer.read_bytes()
    assert wine.start(installer, "/S").wait(DEADLINE_SECONDS) == 0
    version = output_of(f"{prefix}/bin/fliptile-cli", "--version").split()[1]
    assert re.search(rf"DisplayVersion\s+REG_SZ\s+{version}", wine.registry(UNINSTALL_KEY))

    start_from_the_menu(wine, "Level 1")
    press((2, 2))
    wait_for(lambda: wine.saved("progress.json")["stars"], {"first-light": 3})

    subprocess.run(["xclip", "-selection", "clipboard"], input=contest_text(START), text=True, check=True,
                   stdout=subprocess.DEVNULL, timeout=DEADLINE_SECONDS)
    type_until("ctrl+v", "Untitled puzzle")
    first, *rest = optimal_plan(START)
    wait_for(presses_saved, 0)
    press(first)
    wait_for(presses_saved, 1)

    # A running game is neither replaced nor removed.
    assert wine.start(installer, "/S").wait(DEADLINE_SECONDS) == 2
    assert wine.run("taskkill", "/f", "/im", "fliptile.exe").returncode == 0
    wait_for(active_window_title, "")
    assert wine.start(installer, "/S").wait(DEADLINE_SECONDS) == 0

    start_from_the_menu(wine, "Untitled puzzle")
    for cell in rest:
        press(cell)
    wait_for(lambda: [(game["presses"], game["par"]) for game in wine.saved("progress.json")["games"]],
             [(1, 1), (len(rest) + 1, len(rest) + 1)])

    # A double click on a file hands it to the window that is open. Wine's shell overlooks a user's own file types, so
    # they are copied to the machine's for that.
    assert wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f").returncode == 0
    puzzle = tmp_path / "Rätsel 谜题.fliptile"
    subprocess.run([f"{prefix}/bin/fliptile-cli", "convert", "--to", "fliptile"], input=b"2 2\n1 0\n0 0\n", check=True,
                   stdout=puzzle.open("wb"), timeout=DEADLINE_SECONDS)
    wine.open(puzzle)
    wait_for_window("Rätsel 谜题")
    output_of("xdotool", "key", "ctrl+q")
    wait_until(lambda: b"fliptile.exe" not in wine.run("wmic", "process", "get", "name").stdout.replace(b"\0", b""))

    progress = wine.saved("progress.json")
    (wine.programs / "my notes.txt").write_text("mine")
    assert wine.start(wine.programs / "uninstall.exe", "/S").wait(DEADLINE_SECONDS) == 0
    wait_for(lambda: wine.registry(UNINSTALL_KEY), "")
    assert [file.name for file in wine.programs.iterdir()] == ["my notes.txt"]
    assert not wine.shortcut.exists()
    assert wine.registry(r"HKCU\Software\Classes\.fliptile") == ""
    assert wine.saved("progress.json") == progress


@pytest.mark.parametrize("release", RELEASES)
def test_after_an_upgrade_a_puzzle_is_won_with_sound(wine: Wine, built: Path, tmp_path: Path, release: str) -> None:
    folders = (wine.saves, wine.user / "AppData/Local/fliptile")
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    upgrade = Upgrade(release, *folders, tmp_path)
    assert wine.start(next(built.glob("fliptile-*-setup.exe")), "/S").wait(DEADLINE_SECONDS) == 0
    game = wine.start(wine.programs / "fliptile.exe", f"Z:{upgrade.puzzle}", SDL_AUDIODRIVER="disk",
                      WINESDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"Z:{upgrade.sound}")
    upgrade.wait_for_puzzle()
    # Once another page has come and gone, the window takes keys. Its title may be in any language.
    wait_until(lambda: output_of("xdotool", "key", "ctrl+l") or active_window_title(),
               lambda title: not title.startswith("Riddle"))
    type_until("Escape", "Riddle")
    upgrade.win_and_check()
    output_of("xdotool", "key", "ctrl+q")
    assert game.wait(DEADLINE_SECONDS) == 0


@pytest.mark.parametrize("arguments", [
    "solve Rätsel-谜题.txt", "solve", "solve --json Rätsel-谜题.txt", "explain Rätsel-谜题.txt", "analyze --size 9x9",
    "convert --to fliptile Rätsel-谜题.txt", "convert --to csv Rätsel-谜题.txt", "convert --to flip Rätsel-谜题.txt",
    "generate --size 7x7 --seed 5", "solve schlecht-坏.txt", "solve --no-such-flag", "--help", "--version"])
def test_the_command_line_writes_the_bytes_that_it_writes_on_linux(wine: Wine, portable: Path, prefix: Path,
                                                                   tmp_path: Path, arguments: str) -> None:
    board = contest_text(START).replace("\n", "\r\n").encode()
    (tmp_path / "Rätsel-谜题.txt").write_bytes(board)
    (tmp_path / "schlecht-坏.txt").write_text("2 2\n1 0\n0\n")
    linux = subprocess.run([f"{prefix}/bin/fliptile-cli", *arguments.split()], input=board, cwd=tmp_path,
                           capture_output=True, timeout=DEADLINE_SECONDS)
    assert (linux.returncode == 0) == ("schlecht" not in arguments and "no-such" not in arguments), linux.stderr
    windows = wine.run(portable / "fliptile-cli.exe", *arguments.split(), input=board, cwd=tmp_path)
    assert (windows.returncode, windows.stdout, windows.stderr) == (linux.returncode, linux.stdout, linux.stderr)


def test_the_zip_has_the_licences_and_programs_with_a_version(portable: Path) -> None:
    notice = (portable / "licenses/README.txt").read_text()
    for file in (portable / "licenses").iterdir():
        assert file.stem in notice or file.stem[0].isupper()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in (portable / "licenses/LGPL-3.txt").read_text()
    assert (portable / "LICENSE.txt").exists()
    for program in ("fliptile.exe", "fliptile-cli.exe"):
        assert "ProductVersion".encode("utf-16-le") in (portable / program).read_bytes()
