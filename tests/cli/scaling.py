#!/usr/bin/env python3
"""Measures fliptile-cli on packs of 10,000 and 100,000 5x5 boards in each form, beside `wc -w` on the same file.

Usage: tests/cli/scaling.py build/release/bin/fliptile-cli
Prints a Markdown table with the least wall time of five runs, and the peak resident memory. Needs GNU time.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNTS = (10_000, 100_000)
FORMS = ("text", "grid", "csv", "json", "flip", "fliptile")


def measure(command: list[str]) -> str:
    """GNU time gives the memory, since a child of this script would inherit the script's own peak."""
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        run = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                             check=True)
        seconds.append(time.perf_counter() - start)
    return f"{min(seconds) * 1000:.0f} ms, {int(run.stderr.split()[-1]) / 1024:.0f} MiB"


def main(cli: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        def pack(count: int, form: str) -> str:
            return str(Path(folder, f"{count}.{form}"))

        for count in COUNTS:
            generate = [cli, "generate", "--size", "5x5", "--seed", "1", "--boards", str(count)]
            Path(pack(count, "text")).write_bytes(subprocess.check_output(generate))
            for form in FORMS[1:]:
                convert = [cli, "convert", pack(count, "text"), "--to", form]
                Path(pack(count, form)).write_bytes(subprocess.check_output(convert))

        rows = [("`wc -w`", "text", ["wc", "-w"]), ("`solve`", "text", [cli, "solve"])]
        rows += [("`convert --to fliptile`", form, [cli, "convert", "--to", "fliptile"]) for form in FORMS]
        print("| command | input |", " | ".join(f"{count:,} boards" for count in COUNTS), "|")
        print("|---|---|" + "---|" * len(COUNTS))
        for name, form, command in rows:
            print(f"| {name} | {form} |", " | ".join(measure([*command, pack(count, form)]) for count in COUNTS), "|")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
