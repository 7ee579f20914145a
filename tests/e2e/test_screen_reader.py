"""What a screen reader finds on the AT-SPI bus, and what it is told."""

from collections.abc import Iterator
from typing import Any

import pyatspi
import pytest
from boards import START, Cell, cells, optimal_plan, pressed
from game import Game
from waiting import wait_for, wait_until

PLAN = optimal_plan(START)
NAME = "object:property-change:accessible-name"
CHECKED = "object:state-changed:checked"
FOCUSED = "object:state-changed:focused"
SHOWING = "object:state-changed:showing"


class Listener:
    """Keeps the events, each with what it says at the moment of its delivery."""

    def __init__(self) -> None:
        self.events: list[tuple[str, str, int]] = []
        self.spoken: list[str] = []

    def hear(self, event: Any) -> None:
        self.events.append((str(event.type), event.source.name, event.detail1))
        if event.type == SHOWING and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.spoken.append(event.source.name)

    def sources(self, kind: str, detail: int = 0) -> set[str]:
        return {name for heard, name, value in self.events if (heard, value) == (kind, detail)}

    def wait_to_hear(self, *phrases: str) -> None:
        wait_until(lambda: self.spoken, lambda texts: any(all(each in text for each in phrases) for text in texts))


@pytest.fixture(autouse=True)
def listener() -> Iterator[Listener]:
    """In place before the game starts, as Qt sends only the events that it knows someone wants."""
    listener = Listener()
    kinds = (NAME, CHECKED, FOCUSED, SHOWING)
    pyatspi.Registry.registerEventListener(listener.hear, *kinds)
    yield listener
    pyatspi.Registry.deregisterEventListener(listener.hear, *kinds)


def name_of(cell: Cell, board: list[str]) -> str:
    row, column = cell
    return f"Row {row + 1}, column {column + 1}, {'lit' if board[row][column] == '1' else 'unlit'}"


def press(game: Game, cell: Cell) -> None:
    actions = game.cell(cell).queryAction()
    assert actions.doAction([actions.getName(index) for index in range(actions.nActions)].index("Press"))


def test_the_board_is_a_table_of_cells_with_their_place_and_state(game: Game) -> None:
    assert game.table().name == "Board"
    table = game.table().queryTable()
    assert (table.nRows, table.nColumns) == (len(START), len(START[0]))
    for place in cells(START):
        cell = game.cell(place)
        assert (cell.getRole(), cell.name) == (pyatspi.ROLE_TABLE_CELL, name_of(place, START))
        index = cell.getIndexInParent()
        assert (table.getRowAtIndex(index), table.getColumnAtIndex(index)) == place


def test_a_hint_is_announced_and_named_on_its_cell(game: Game, listener: Listener) -> None:
    row, column = hinted = min(PLAN, key=lambda cell: cell[1])
    game.keys("h")
    listener.wait_to_hear(f"Next: row {row + 1}, column {column + 1}")
    listener.wait_to_hear("Working sideways column by column", f"Framed: row {row + 1}, column {column}")
    wait_for(lambda: listener.sources(NAME) >= {f"{name_of(hinted, START)}, next press"}, True)


def test_the_focus_follows_the_cursor(game: Game, listener: Listener) -> None:
    game.keys("Down", "Right")
    wait_until(lambda: listener.sources(FOCUSED, 1), lambda names: name_of((1, 1), START) in names)


def test_a_press_over_the_bus_reports_each_cell_that_it_flips(game: Game, listener: Listener) -> None:
    after = pressed(START, (1, 2))
    listener.events.clear()
    press(game, (1, 2))
    wait_for(game.board, after)
    for value in (0, 1):
        flipped = {name_of((r, c), after) + (", pressed" if (r, c) == (1, 2) else "")
                   for r, c in cells(START) if START[r][c] != after[r][c] == str(value)}
        wait_for(lambda: listener.sources(CHECKED, value), flipped)
    listener.wait_to_hear("Row 2, column 3", f"{''.join(after).count('1')} cell", "1 press")


def test_the_win_is_announced(game: Game, listener: Listener) -> None:
    game.wait_for_label(f"Par {len(PLAN)}")
    for cell in PLAN:
        press(game, cell)
    listener.wait_to_hear("Perfect!", f"par {len(PLAN)}", "3 star")
