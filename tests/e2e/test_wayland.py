"""The game as a Wayland client. Weston runs in an X window, so that the same keys can be sent. Sway runs
without a screen, and has the protocol by which a window comes to the front."""

import json
import os
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import pyatspi
import pytest
from boards import START, contest_text, optimal_plan
from game import active_window_title, has_state, output_of
from player import Player
from waiting import DEADLINE_SECONDS, wait_for, wait_until


@pytest.fixture(params=[("1", "1"), ("1", "1.5"), ("2", "0.625")], ids=["100%", "150%", "125% of a doubled output"])
def weston(desktop: None, player: Player, request: pytest.FixtureRequest, tmp_path: Path) -> None:
    """Qt 6.4 and Weston 10 have no protocol for a fractional scale, so Qt's own factor makes one."""
    output_scale, factor = request.param
    display = tmp_path.name
    width, height = 1240 // int(output_scale), 960 // int(output_scale)
    player.processes.append(subprocess.Popen(["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                                              f"--width={width}", f"--height={height}", f"--scale={output_scale}",
                                              f"--socket={display}"]))
    wait_until((Path(os.environ["XDG_RUNTIME_DIR"]) / display).exists)
    wait_until(active_window_title, lambda title: title.startswith("Weston"))
    del player.environment["DISPLAY"]
    player.environment |= {"WAYLAND_DISPLAY": display, "XDG_SESSION_TYPE": "wayland", "QT_SCALE_FACTOR": factor}


@pytest.fixture
def sway(desktop: None, player: Player) -> Iterator[None]:
    """Sway does not run as root, so root runs it as the user "nobody", in a folder of that user's."""
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "config").write_text("xwayland disable\nfocus_on_window_activation focus\n")
        if user:
            shutil.chown(folder, user)
        variables = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": name, "SWAYSOCK": f"{name}/control",
                     "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        player.processes.append(subprocess.Popen(["sway", "--config", folder / "config"], env=variables, user=user,
                                                 group="nogroup" if user else None))
        wait_until((folder / "control").exists)
        del player.environment["DISPLAY"]
        player.environment |= {"WAYLAND_DISPLAY": f"{name}/wayland-1", "XDG_SESSION_TYPE": "wayland",
                               "SWAYSOCK": variables["SWAYSOCK"]}
        yield
        player.kill_games()


def windows_of_sway(player: Player) -> dict[int, bool]:
    """Whether each is the one in front, by process ID."""
    def under(node: dict[str, Any]) -> Iterator[tuple[int, bool]]:
        if "pid" in node:
            yield node["pid"], node["focused"]
        for child in node["nodes"] + node["floating_nodes"]:
            yield from under(child)
    return dict(under(json.loads(output_of("swaymsg", "--type", "get_tree", env=player.environment))))


def activation_token(display: str) -> str:
    """Asks the compositor for one, as a launcher does. GTK and Qt ask only on a key press, and there are no keys."""
    registry, activation, token = 2, 3, 4
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as events:
        def request(target: int, opcode: int, arguments: bytes = b"") -> None:
            connection.sendall(struct.pack("=II", target, 8 + len(arguments) << 16 | opcode) + arguments)

        def event_of(source: int) -> bytes:
            while True:
                sender, word = struct.unpack("=II", events.read(8))
                arguments = events.read((word >> 16) - 8)
                if sender == source:
                    return arguments

        connection.settimeout(DEADLINE_SECONDS)
        connection.connect(display)
        request(1, 1, struct.pack("=I", registry))  # wl_display.get_registry
        while b"xdg_activation_v1" not in (offer := event_of(registry)):
            pass
        request(registry, 0, offer + struct.pack("=I", activation))  # bind, with the name and version on offer
        request(activation, 1, struct.pack("=I", token))  # get_activation_token
        request(token, 3)  # commit
        return event_of(token)[4:].split(b"\0")[0].decode()


def test_a_second_start_brings_the_game_to_the_front(sway: None, player: Player, board_file: str) -> None:
    game = subprocess.Popen([player.program], env=player.environment)
    player.processes.append(game)
    wait_for(lambda: windows_of_sway(player), {game.pid: True})
    output_of("swaymsg", "workspace", "elsewhere", env=player.environment)
    wait_for(lambda: windows_of_sway(player), {game.pid: False})

    token = activation_token(player.environment["WAYLAND_DISPLAY"])
    subprocess.run([player.program, board_file], env=player.environment | {"XDG_ACTIVATION_TOKEN": token}, check=True,
                   timeout=DEADLINE_SECONDS)
    wait_for(lambda: windows_of_sway(player), {game.pid: True})


def test_a_board_is_pasted_and_played(weston: None, player: Player) -> None:
    subprocess.run(["wl-copy"], input=contest_text(START), text=True, env=player.environment, check=True,
                   timeout=DEADLINE_SECONDS)
    game = player.start()
    game.keys("ctrl+v")
    wait_for(game.board, START)
    plan = optimal_plan(START)
    game.wait_for_label(f"Par {len(plan)}")
    for row, column in plan:
        game.keys("ctrl+Home", *["Down"] * row, *["Right"] * column, "space")
    game.wait_for_label("Perfect!")


def test_dialogs_take_the_keys_and_give_them_back(weston: None, player: Player, board_file: str) -> None:
    game = player.start()
    game.keys("ctrl+o")
    field = wait_until(lambda: [field for field in game.showing(pyatspi.ROLE_TEXT)
                                if has_state(field, pyatspi.STATE_FOCUSED)])[0]
    game.type(board_file)
    wait_for(lambda: field.queryText().getText(0, -1), board_file)
    game.keys("Return")
    wait_for(game.board, START)
    game.wait_for_focus()

    game.keys("F1")
    wait_until(lambda: [dialog for dialog in game.showing(pyatspi.ROLE_DIALOG)
                        if has_state(dialog, pyatspi.STATE_ACTIVE)])
    game.keys("Escape")
    wait_for(lambda: list(game.showing(pyatspi.ROLE_DIALOG)), [])
    game.wait_for_focus()
    game.keys("space")
    game.wait_for_label("Presses 1")


def test_a_file_is_dropped_from_a_gtk_window(weston: None, player: Player, board_file: str, tmp_path: Path) -> None:
    game = player.start()
    log = tmp_path / "drag.log"
    player.processes.append(subprocess.Popen([sys.executable, Path(__file__).with_name("dragsource.py"), board_file],
                                             env=player.environment | {"NO_AT_BRIDGE": "1"}, stdout=log.open("w")))
    steps = cycle(range(0, 60, 20))

    def point_at(x: int, y: int) -> None:
        output_of("xdotool", "getactivewindow", "mousemove", "--window", "%1", str(x), str(y))

    def move_until(word: str) -> None:
        """Near the middle, which the game's window covers wherever Weston has put it."""
        def move() -> str:
            point_at(600 + next(steps), 480)
            return log.read_text()
        wait_until(move, lambda text: word in text)

    # Weston follows only the steps of X's pointer. Running into a corner brings the two together.
    point_at(1239, 959)
    point_at(0, 0)
    move_until("entered")
    output_of("xdotool", "mousedown", "1")
    try:
        move_until("accepted")
    finally:
        output_of("xdotool", "mouseup", "1")
    wait_for(game.board, START)
