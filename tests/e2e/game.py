"""A running game: played with real X events, and observed as a screen reader observes it, over the AT-SPI bus."""

import subprocess
from collections.abc import Iterator
from typing import Any

import pyatspi
from boards import Board, Cell
from waiting import DEADLINE_SECONDS, wait_for, wait_until

Accessible = Any  # pyatspi has no type information.


def output_of(*command: str, env: dict[str, str] | None = None) -> str:
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True,
                          timeout=DEADLINE_SECONDS).stdout.strip()


def has_state(accessible: Accessible, state: int) -> bool:
    return bool(accessible.getState().contains(state))


def active_window_title() -> str:
    """Empty while no window is active."""
    return subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True, text=True,
                          timeout=DEADLINE_SECONDS).stdout.strip()


class Game:
    def __init__(self, process_id: int) -> None:
        self.application = wait_until(self.running, lambda programs: process_id in programs)[process_id]
        # Every look goes to the game itself. What a screen reader would be told is tested through the events.
        self.application.set_cache_mask(pyatspi.cache.NONE)
        self.wait_for_focus()

    @staticmethod
    def running() -> dict[int, Accessible]:
        """The programs on the bus, by process ID."""
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clear_cache()
        return {each.get_process_id(): each for each in desktop if each is not None}

    def wait_for_focus(self) -> None:
        wait_until(lambda: has_state(self.table(), pyatspi.STATE_FOCUSED))

    def showing(self, role: int, parent: Accessible = None) -> Iterator[Accessible]:
        """The visible widgets of one role, without looking into tables."""
        for child in self.application if parent is None else parent:
            if child is None or not has_state(child, pyatspi.STATE_SHOWING):
                continue
            found = child.getRole()
            if found == role:
                yield child
            elif found != pyatspi.ROLE_TABLE:
                yield from self.showing(role, child)

    def labels(self) -> list[str]:
        return [label.name for label in self.showing(pyatspi.ROLE_LABEL)]

    def wait_for_label(self, start: str) -> None:
        wait_until(self.labels, lambda labels: any(f"{label} ".startswith(f"{start} ") for label in labels))

    def table(self) -> Accessible:
        return list(self.showing(pyatspi.ROLE_TABLE))[0]

    def grid(self) -> list[list[Accessible]]:
        table = self.table().queryTable()
        rows = [[table.getAccessibleAt(row, column) for column in range(table.nColumns)] for row in range(table.nRows)]
        if any(cell is None for row in rows for cell in row):
            raise LookupError("the board changed its size")
        return rows

    def cell(self, cell: Cell) -> Accessible:
        return self.table().queryTable().getAccessibleAt(*cell)

    def board(self) -> Board:
        return ["".join(str(int(has_state(cell, pyatspi.STATE_CHECKED))) for cell in row) for row in self.grid()]

    def marks(self) -> list[Cell]:
        return [(row, column) for row, cells in enumerate(self.grid()) for column, cell in enumerate(cells)
                if "next press" in cell.name or "in the plan" in cell.name]

    def keys(self, *keys: str) -> None:
        output_of("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        output_of("xdotool", "type", text)

    def click(self, cell: Cell) -> None:
        box = self.cell(cell).queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        output_of("xdotool", "mousemove", str(box.x + box.width // 2), str(box.y + box.height // 2), "click", "1")

    def open_import_dialog(self) -> Accessible:
        """Returns the field for the file's name, once it has the focus."""
        self.keys("ctrl+o")
        wait_until(active_window_title, lambda title: title.startswith("Import"))
        return wait_until(lambda: [field for field in self.showing(pyatspi.ROLE_TEXT)
                                   if has_state(field, pyatspi.STATE_FOCUSED)])[0]

    def import_file(self, path: str) -> None:
        field = self.open_import_dialog()
        self.type(path)
        wait_for(lambda: field.queryText().getText(0, -1), path)
        self.keys("Return")
        wait_until(active_window_title, lambda title: title and not title.startswith("Import"))
        self.wait_for_focus()
