#!/usr/bin/env python3
"""Fails if includes run in a circle, a folder holds too many modules, the app reaches into the solver, or two headers
define a type of the same name."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
MOST_MODULES = 13
SOLVER_FRONT = {"solver", "solver/puzzle", "solver/explain", "solver/logic"}

Link = tuple[PurePosixPath, PurePosixPath]


def links_in(sources: Mapping[str, str]) -> Iterator[Link]:
    """Each include of one of the sources by another. A path in quotes starts at the root or at app/."""
    for path, text in sources.items():
        for name in re.findall(r'^#include "([^"]+)"', text, re.MULTILINE):
            for included in (name, f"app/{name}"):
                if included in sources:
                    yield PurePosixPath(path), PurePosixPath(included)


def circle(links: list[Link], group: Callable[[PurePosixPath], str]) -> list[str]:
    """Groups that include one another in a circle, or none."""
    graph: dict[str, set[str]] = defaultdict(set)
    for source, included in links:
        if group(source) != group(included):
            graph[group(source)].add(group(included))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def module_of(path: PurePosixPath) -> str:
    return str(path.with_suffix(""))


def folder_of(path: PurePosixPath) -> str:
    return str(path.parent)


def part_of(path: PurePosixPath) -> str:
    return "/".join(path.parts[:2]) if path.parts[0] == "app" else path.parts[0]


def types_defined_twice(sources: Mapping[str, str]) -> Iterator[str]:
    """No compiler sees two such headers together, and the linker then mixes up the templates made from the two."""
    homes = defaultdict(list)
    for path, text in sorted(sources.items()):
        if path.endswith(".h") and (space := re.search(r"^namespace ([\w:]+) \{", text, re.MULTILINE)):
            for name in re.findall(r"^(?:class|struct|enum class) (?:alignas\S+ )?(\w+)(?: |$)", text, re.MULTILINE):
                homes[f"{space[1]}::{name}"].append(path)
    for name, paths in homes.items():
        if len(paths) > 1:
            yield f"{name} is defined in {' and '.join(paths)}"


def faults(sources: Mapping[str, str]) -> Iterator[str]:
    links = list(links_in(sources))
    for kind, group in (("modules", module_of), ("folders", folder_of), ("parts", part_of)):
        if found := circle(links, group):
            yield f"{kind} in a circle: {' -> '.join(found)}"
    modules = {PurePosixPath(path).with_suffix("") for path in sources}
    for folder, count in sorted(Counter(map(folder_of, modules)).items()):
        if count > MOST_MODULES:
            yield f"{folder} holds {count} modules"
    for source, included in links:
        if part_of(source) != part_of(included) == "solver" and folder_of(included) not in SOLVER_FRONT:
            yield f"{source} includes {included}, which is the solver's own"
    yield from types_defined_twice(sources)


def main() -> int:
    sources = {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
               for part in ("solver", "app") for path in (ROOT / part).rglob("*") if path.suffix in (".h", ".cpp")}
    found = list(faults(sources))
    print(*found, f"{len(sources)} files, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
