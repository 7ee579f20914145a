"""Solving another game's board from pictures of its window. The other game is Simon Tatham's Flip."""

import re
import subprocess
import sys
from pathlib import Path

import pyatspi
from boards import START, Cell, contest_text, optimal_plan
from game import Accessible, Game, active_window_title, has_state, output_of
from player import Player
from waiting import DEADLINE_SECONDS, wait_for, wait_until


class Flip:
    def __init__(self, player: Player, game_id: str) -> None:
        self.side = int(game_id.split("x")[0])
        process = subprocess.Popen(["/usr/games/sgt-flip", game_id], env=player.environment)
        player.processes.append(process)
        wait_for(active_window_title, "Flip")
        self.window = output_of("xdotool", "getactivewindow")
        self.process_id = process.pid
        self.parts: dict[int, Accessible] = {}

    def part(self, role: int) -> Accessible:
        """Only once the game is up: libatspi hangs if a Qt program arrives after it has met a GTK one."""
        if role not in self.parts:
            application = Game.running()[self.process_id]
            application.set_cache_mask(pyatspi.cache.NONE)
            self.parts[role] = pyatspi.findDescendant(application, lambda each: each.getRole() == role)
        return self.parts[role]

    def box(self) -> Accessible:
        return self.part(pyatspi.ROLE_DRAWING_AREA).queryComponent().getExtents(pyatspi.DESKTOP_COORDS)

    def status(self) -> str:
        return str(self.part(pyatspi.ROLE_STATUS_BAR).name)

    def click(self, cell: Cell) -> None:
        """The board is centred, with a border of half a tile."""
        box, before = self.box(), self.status()
        tile = min(box.width, box.height) // (self.side + 1)
        x, y = (round((index - (self.side - 1) / 2) * tile) for index in reversed(cell))
        click_on(self.part(pyatspi.ROLE_DRAWING_AREA), x, y)
        wait_until(self.status, lambda status: status != before)

    def save_screenshot(self, path: Path) -> None:
        output_of("xdotool", "windowactivate", "--sync", self.window)
        output_of("scrot", "--focused", "--border", str(path))


def flip_on_start(player: Player, prefix: Path) -> Flip:
    game_id = subprocess.run([prefix / "bin/fliptile-cli", "convert", "--to", "flip"], input=contest_text(START),
                             stdout=subprocess.PIPE, text=True, check=True, timeout=DEADLINE_SECONDS).stdout.strip()
    return Flip(player, game_id)


def push(game: Game, pattern: str) -> None:
    """Clicks the last button whose name matches. Buttons that stay down have a role of their own."""
    def matching() -> list[Accessible]:
        return [button for role in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX) for button in game.showing(role)
                if re.match(pattern, button.name) and has_state(button, pyatspi.STATE_ENABLED)]
    click_on(wait_until(matching)[-1])


def click_on(widget: Accessible, right: int = 0, down: int = 0) -> None:
    box = widget.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    x, y = box.x + box.width // 2 + right, box.y + box.height // 2 + down
    output_of("xdotool", "mousemove", str(x), str(y), "click", "1")


def choose_white_as_goal(game: Game) -> None:
    """The swatches go from dark to light."""
    game.wait_for_label("Which goal?")
    assert not game.marks()
    push(game, "(un)?lit, like")


def test_a_pasted_screenshot_of_flip_is_read_and_solved(player: Player, prefix: Path, tmp_path: Path) -> None:
    flip = flip_on_start(player, prefix)
    # Flip has drawn its board long before the game is up.
    game = player.start()
    game_window = output_of("xdotool", "getactivewindow")
    output_of("xdotool", "windowminimize", "--sync", game_window)
    screenshot = tmp_path / "flip.png"
    flip.save_screenshot(screenshot)
    player.processes.append(subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", "-target", "image/png",
                                              screenshot]))
    wait_for(lambda: "image/png" in subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"],
                                                   capture_output=True, text=True).stdout, True)
    output_of("xdotool", "windowactivate", "--sync", game_window)
    game.wait_for_focus()
    game.keys("ctrl+v")
    choose_white_as_goal(game)
    wait_for(game.marks, optimal_plan(START))


def test_flip_with_random_shapes_is_captured_learnt_and_watched_to_its_end(player: Player) -> None:
    flip = Flip(player, "4x4r#2026")
    game = player.start()
    game.keys("F2")
    push(game, "Capture from the screen")
    wait_until(active_window_title, lambda title: title.startswith("Capture from the screen"))
    box = flip.box()
    output_of("xdotool", "mousemove", str(box.x), str(box.y), "mousedown", "1",
              "mousemove", str(box.x + box.width - 1), str(box.y + box.height - 1), "mouseup", "1")
    choose_white_as_goal(game)
    push(game, "Learn the rule")
    game.wait_for_label("Learning the rule")
    push(game, "Keep on top")
    small = wait_until(lambda: [each for each in game.application if each.name.startswith("Watching the game")])[0]

    def sentence() -> str:
        return str([label.name for label in game.showing(pyatspi.ROLE_LABEL, small)][-1])

    def named_cell() -> Cell:
        row, column = re.findall(r"row (\d), column (\d)", sentence())[0]
        return int(row) - 1, int(column) - 1

    def press(cell: Cell) -> None:
        before = sentence()
        flip.click(cell)
        wait_until(sentence, lambda now: now != before and re.match(r"Press|Next|The board is solved|\d+ cell", now))
        if "Which one did you press?" in sentence():
            click_on(next(game.showing(pyatspi.ROLE_TABLE, small)).queryTable().getAccessibleAt(*cell))
            wait_until(sentence, lambda now: re.match("Press the|Next", now))

    learnt_from = 0
    while sentence().startswith("Press the framed cell"):
        press(named_cell())
        learnt_from += 1
    assert learnt_from <= 16

    def presses_to_go() -> int:
        return int(re.findall(r"(\d+) press", sentence())[0])

    press(named_cell())
    table = next(game.showing(pyatspi.ROLE_TABLE, small))
    unplanned = [index for index, cell in enumerate(table) if not re.search("next press|in the plan", cell.name)]
    press(divmod(unplanned[0], flip.side))
    assert "slip" in sentence()
    for left in range(presses_to_go(), 0, -1):
        assert presses_to_go() == left and "COMPLETED" not in flip.status()
        press(named_cell())
    assert flip.status().startswith("COMPLETED!")
    assert sentence() == "The board is solved."
    push(game, "Close$")
    wait_until(active_window_title, lambda title: title.startswith("Solve a board"))


def test_on_wayland_the_portal_takes_the_picture(player: Player, prefix: Path, tmp_path: Path) -> None:
    flip = flip_on_start(player, prefix)
    screenshot = tmp_path / "Screenshot from today.png"
    game = player.start(XDG_SESSION_TYPE="wayland")
    game_window = output_of("xdotool", "getactivewindow")
    output_of("xdotool", "windowminimize", "--sync", game_window)
    flip.save_screenshot(screenshot)
    output_of("xdotool", "windowactivate", "--sync", game_window)
    game.wait_for_focus()
    portal = subprocess.Popen([sys.executable, Path(__file__).with_name("mockportal.py"), "cancel", screenshot],
                              stdout=subprocess.PIPE)
    player.processes.append(portal)
    assert portal.stdout and portal.stdout.readline() == b"ready\n"
    game.keys("F2")
    for _ in ("cancelled", "taken"):
        push(game, "Capture from the screen")
        assert portal.stdout.readline() == b"answered\n"
        wait_until(active_window_title, lambda title: title.startswith("Solve a board"))
    choose_white_as_goal(game)
    wait_for(game.marks, optimal_plan(START))
    assert not screenshot.exists()
    push(game, "Keep on top")
    wait_until(active_window_title, lambda title: title.startswith("Not watching"))
