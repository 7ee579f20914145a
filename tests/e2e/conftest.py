"""Fixtures for the tests that tests/e2e/run starts: a window manager, and for each test a player with a new home."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from boards import START, contest_text
from game import Game
from player import Player
from waiting import wait_for, wait_until


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--prefix", type=Path, help="where the programs are installed")
    parser.addoption("--input-method", action="store_true", help="also test with IBus and its pinyin engine")
    parser.addoption("--desktop", action="store_true", help="also test with Orca, the desktop portal, Weston and Sway")
    parser.addoption("--windows", type=Path, help="also test the installer and the zip in this folder, under Wine")


@pytest.fixture(scope="session", autouse=True)
def window_manager(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    ready = tmp_path_factory.mktemp("openbox") / "ready"
    with subprocess.Popen(["openbox", "--sm-disable", "--startup", f"touch '{ready}'"]) as openbox:
        try:
            wait_until(ready.exists)
            yield
        finally:
            openbox.kill()


@pytest.fixture
def prefix(request: pytest.FixtureRequest) -> Path:
    return Path(request.config.getoption("--prefix"))


@pytest.fixture
def desktop(request: pytest.FixtureRequest) -> None:
    if not request.config.getoption("--desktop"):
        pytest.skip("needs --desktop")


@pytest.fixture
def player(prefix: Path, tmp_path: Path) -> Iterator[Player]:
    player = Player(prefix, tmp_path)
    yield player
    player.kill_games()


@pytest.fixture
def board_file(tmp_path: Path) -> str:
    path = tmp_path / "my board.txt"
    path.write_text(contest_text(START))
    return os.fspath(path)


@pytest.fixture
def game(player: Player, board_file: str) -> Game:
    """The game, started on START."""
    game = player.start(board_file)
    wait_for(game.board, START)
    return game
