"""What the real Orca speaks, as its debug log has it."""

import os
import subprocess
import threading
from collections.abc import Iterator

import pytest
from player import Player
from waiting import wait_until


class Orca:
    def __init__(self, player: Player) -> None:
        self.lines: list[str] = []
        self.heard_up_to = 0
        # Orca writes line by line only to a terminal.
        self.terminal, self.its_end = os.openpty()
        self.process = subprocess.Popen(["orca", "--disable", "braille", "--debug-file", os.ttyname(self.its_end)],
                                        env=player.environment)
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        with open(self.terminal, errors="replace") as log:
            try:
                is_speech = False
                for line in log:
                    # An utterance may have several lines. The settings of its voice follow it.
                    is_speech = is_speech or "SPEECH OUTPUT: " in line
                    if is_speech:
                        self.lines.append(line.split("SPEECH OUTPUT: ")[-1].strip())
                        is_speech = not line.rstrip().endswith("}")
            except OSError:  # The other end has been closed.
                pass

    def wait_to_hear(self, *phrases: str) -> None:
        """In what has been spoken since the last such wait."""
        wait_until(lambda: " ".join(self.lines[self.heard_up_to:]), lambda text: all(each in text for each in phrases))
        self.heard_up_to = len(self.lines)


@pytest.fixture
def orca(desktop: None, player: Player) -> Iterator[Orca]:
    orca = Orca(player)
    try:
        orca.wait_to_hear("Screen reader on")
        yield orca
    finally:
        orca.process.kill()
        orca.process.wait()
        os.close(orca.its_end)


def test_a_level_is_spoken_from_the_first_cell_to_the_win(orca: Orca, player: Player) -> None:
    game = player.start()
    orca.wait_to_hear("Row 1, column 1, unlit")
    game.keys("Right")
    orca.wait_to_hear("Row 1, column 2, unlit")
    game.keys("Escape", "space")
    orca.wait_to_hear("1 press")
    game.keys("h")
    orca.wait_to_hear("Next: row 1, column 2", "2 presses finish this board")
    game.keys("space")
    orca.wait_to_hear("0 presses made")  # The second press takes the first back.
    game.keys("Down", "Down", "Right", "space")
    orca.wait_to_hear("Solved!", "1 star")
