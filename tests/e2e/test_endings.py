"""However the game is ended, nothing that was played or kept is lost."""

import hashlib
import json
import signal
import subprocess
from pathlib import Path

import pytest
from boards import START, contest_text, pressed
from game import Game, output_of
from player import Player, saved_history
from waiting import DEADLINE_SECONDS, wait_for, wait_until


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_right_after_a_press_keeps_it(player: Player, game: Game, ending: signal.Signals) -> None:
    game.keys("space")
    wait_until(lambda: "Presses 1" in game.labels())
    player.processes[-1].send_signal(ending)
    assert player.processes[-1].wait(DEADLINE_SECONDS) == -ending
    assert player.start().board() == pressed(START, (0, 0))


def test_the_loss_of_the_display_right_after_a_press_keeps_it(player: Player, game: Game) -> None:
    # The server delivers the key, and then cuts the connection as a logout does.
    output_of("xdotool", "key", "space", "getactivewindow", "windowkill")
    player.processes[-1].wait(DEADLINE_SECONDS)
    assert saved_history(player.data / "fliptile") == (1, 1)


def test_the_loss_of_the_display_leaves_the_daily_puzzle_whole(player: Player, game: Game) -> None:
    game.keys("ctrl+d")
    game.wait_for_label("Daily puzzle,")
    game.keys("space")
    wait_for(lambda: saved_history(player.data / "fliptile"), (1, 1))
    output_of("xdotool", "key", "Right", "space", "getactivewindow", "windowkill")
    player.processes[-1].wait(DEADLINE_SECONDS)
    game = player.start()
    game.wait_for_label("Daily puzzle,")
    game.wait_for_label("Presses 2")


def test_a_kill_in_the_middle_of_an_upgrade_loses_no_pack(player: Player) -> None:
    shelf = player.data / "fliptile/shelf"
    (shelf / "packs").mkdir(parents=True)
    boards = json.dumps({"format": "fliptile", "version": 1, "puzzles": [{"board": START}] * 2}).encode()
    name = hashlib.sha1(boards).hexdigest() + ".fliptile"
    (shelf / "packs" / name).write_bytes(boards)
    titles = [f"Pack {number}" for number in range(600)]
    (shelf / "shelf.json").write_text(json.dumps({"format": "fliptile-shelf", "version": 1, "packs": [
        {"title": title, "lit": "1", "unlit": "0", "files": [name], "path": "", "digest": "", "changed": True,
         "place": 0} for title in titles]}))

    def moved() -> list[Path]:
        return list(player.data.glob("fliptile/work/pack-*/work.json"))

    player.processes.append(subprocess.Popen([player.program], env=player.environment))
    wait_until(moved)
    player.kill_games()
    player.start()
    wait_for(shelf.exists, False)
    assert sorted(json.loads(file.read_bytes())["title"] for file in moved()) == sorted(titles)


def test_files_opened_at_the_same_moment_all_arrive(player: Player, tmp_path: Path) -> None:
    names = ["one", "two", "three", "four"]
    for number, name in enumerate(names):
        (tmp_path / name).write_text(contest_text(pressed(START, (0, number))))
    player.processes += [subprocess.Popen([player.program, tmp_path / name], env=player.environment) for name in names]
    wait_for(lambda: sorted(json.loads(file.read_bytes())["title"]
                            for file in player.data.glob("fliptile/work/pack-*/work.json")), sorted(names))
