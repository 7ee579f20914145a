#!/usr/bin/env python3
"""Times fliptile-cli beside OR-Tools' CP-SAT, on one thread each, on wrapped 6×6 boards under the block.

Usage: cpsat.py FLIPTILE-CLI. It needs a Python with OR-Tools. CP-SAT only counts the presses, with no tie-break, and
our time includes starting the program."""

import importlib
import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

SIDE = 6
REFERENCE = Path(__file__).resolve().parents[3] / "shared/boards/reference/small.json"
CELLS = [(row, column) for row in range(SIDE) for column in range(SIDE)]


def block(row: int, column: int) -> list[tuple[int, int]]:
    return [((row + down) % SIDE, (column + right) % SIDE) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def boards() -> Iterator[tuple[str, list[str], int]]:
    """The reference boards, if they are here, and three random ones in each number of colours from 4."""
    for sample in json.loads(REFERENCE.read_bytes()) if REFERENCE.exists() else []:
        if sample["shape"] == "block":
            yield "reference", sample["board"], sample["colors"]
    for colors in range(4, 10):
        for seed in range(3):
            chance = random.Random(seed)
            presses = {cell: chance.randrange(colors) for cell in CELLS}
            yield f"seed {seed}", ["".join(str(sum(presses[cell] for cell in block(row, column)) % colors)
                                           for column in range(SIDE)) for row in range(SIDE)], colors


def by_cp_sat(board: list[str], colors: int) -> tuple[int, float]:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    model = cp_model.CpModel()
    presses = {cell: model.NewIntVar(0, colors - 1, "") for cell in CELLS}
    for row, column in CELLS:
        total = int(board[row][column]) + sum(presses[cell] for cell in block(row, column))
        model.Add(total == colors * model.NewIntVar(0, 9, ""))
    model.Minimize(sum(presses.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    start = time.perf_counter()
    if solver.Solve(model) != cp_model.OPTIMAL:
        sys.exit("CP-SAT found no proof.")
    return round(solver.ObjectiveValue()), time.perf_counter() - start


def by_fliptile(program: str, board: list[str], colors: int) -> tuple[int, float]:
    flags = f"solve --count --threads 1 --shape block --wrap --colors {colors} --size {SIDE}x{SIDE}".split()
    start = time.perf_counter()
    count = subprocess.run([program, *flags], input="\n".join(board), text=True, capture_output=True, check=True).stdout
    return int(count), time.perf_counter() - start


def main(program: str) -> None:
    for name, board, colors in boards():
        ours, our_time = min(by_fliptile(program, board, colors) for _ in range(3))
        theirs, their_time = min(by_cp_sat(board, colors) for _ in range(3))
        if ours != theirs:
            sys.exit(f"{name}, {colors} colours: we count {ours} presses, and CP-SAT {theirs}.")
        print(f"{name:9} {colors} colours, {ours} presses: ours {our_time:.3f} s, CP-SAT {their_time:.3f} s")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
