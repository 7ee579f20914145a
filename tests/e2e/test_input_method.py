"""The letter keys, while a pinyin input method would turn letters into Chinese."""

import os
import signal
import subprocess
from collections.abc import Iterator

import pytest
from boards import START, optimal_plan, pressed
from game import active_window_title
from player import Player
from waiting import DEADLINE_SECONDS, wait_for, wait_until


@pytest.fixture
def pinyin(request: pytest.FixtureRequest) -> Iterator[None]:
    if not request.config.getoption("--input-method"):
        pytest.skip("needs --input-method")

    def engine(*name: str) -> str:
        return subprocess.run(["ibus", "engine", *name], capture_output=True, text=True,
                              timeout=DEADLINE_SECONDS).stdout.strip()

    command = ["ibus-daemon", "--panel=disable", "--emoji-extension=disable"]
    with subprocess.Popen(command, start_new_session=True) as daemon:
        try:
            wait_for(lambda: engine("libpinyin") or engine(), "libpinyin")
            yield
        finally:
            os.killpg(daemon.pid, signal.SIGKILL)


@pytest.mark.usefixtures("pinyin")
def test_the_letter_keys_work_on_the_board(player: Player, board_file: str) -> None:
    # IBus leaves its address in the settings folder of the session.
    game = player.start(board_file, QT_IM_MODULE="ibus", XDG_CONFIG_HOME=os.path.expanduser("~/.config"))
    wait_for(game.board, START)

    # First the proof that the input method is active in this very window.
    field = game.open_import_dialog()
    game.type("nihao ")
    wait_for(lambda: field.queryText().getText(0, -1), "你好")
    game.keys("Escape")
    wait_until(active_window_title, lambda title: title.startswith("my board"))
    game.wait_for_focus()

    plan = optimal_plan(START)
    game.keys("h")
    wait_for(game.marks, [min(plan, key=lambda cell: cell[1])])
    game.keys("p")
    wait_for(game.marks, plan)
    game.keys("n")
    wait_for(game.board, pressed(START, plan[0]))
