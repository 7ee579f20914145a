"""The rules and a brute-force solver, written apart from the product's so that they can judge it."""

from itertools import product

Cell = tuple[int, int]
Board = list[str]

# Not square, so that a transposition shows, and with eight plans, so that the choice of plan matters.
START: Board = ["01110",
                "01001",
                "10001"]


def cells(board: Board) -> list[Cell]:
    return list(product(range(len(board)), range(len(board[0]))))


def pressed(board: Board, *presses: Cell) -> Board:
    def value(row: int, column: int) -> str:
        flips = sum(abs(row - r) + abs(column - c) <= 1 for r, c in presses)
        return str((int(board[row][column]) + flips) % 2)
    return ["".join(value(row, column) for column in range(len(board[0]))) for row in range(len(board))]


def optimal_plan(board: Board) -> list[Cell]:
    """Tries every first row in rising order, so that the first of the shortest plans is also the smallest."""
    plans = []
    for first_row in product((False, True), repeat=len(board[0])):
        plan = [(0, column) for column, is_pressed in enumerate(first_row) if is_pressed]
        for row in range(1, len(board)):
            plan += [(row, column) for column, value in enumerate(pressed(board, *plan)[row - 1]) if value == "1"]
        if "1" not in "".join(pressed(board, *plan)):
            plans.append(plan)
    return min(plans, key=len)


def contest_text(board: Board) -> str:
    return f"{len(board)} {len(board[0])}\n" + "".join(" ".join(row) + "\n" for row in board)
