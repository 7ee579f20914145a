#!/usr/bin/env python3
"""Fails if a catalogue is out of step with the source, is unfinished, or loses a placeholder."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

CATALOGUES = Path(__file__).resolve().parent.parent / "translations"


class Message(NamedTuple):
    context: str
    source: str
    disambiguation: str

    def __str__(self) -> str:
        return f"{self.context}: {self.source!r}"


class Translation(NamedTuple):
    state: str
    """Empty when finished, and otherwise Linguist's word for it, such as "unfinished"."""
    forms: list[str]


def parse(catalogue: bytes) -> dict[Message, Translation]:
    messages = {}
    for context in ElementTree.fromstring(catalogue).iter("context"):
        for entry in context.iter("message"):
            message = Message(context.findtext("name", ""), entry.findtext("source", ""), entry.findtext("comment", ""))
            translation = entry.find("translation")
            if translation is None:
                messages[message] = Translation("unfinished", [])
            else:
                forms = translation.findall("numerusform") or [translation]
                messages[message] = Translation(translation.get("type", ""), [form.text or "" for form in forms])
    return messages


def placeholders(text: str) -> list[str]:
    return sorted({f"%{name}" for name in re.findall(r"%L?(n|[0-9]{1,2})", text)})


def faults(committed: bytes, updated: bytes) -> Iterator[str]:
    """What is wrong with a catalogue, given what lupdate makes of it."""
    present, wanted = parse(committed), parse(updated)
    for message in sorted(wanted.keys() - present.keys()):
        yield f"{message} is missing"
    for message, translation in present.items():
        if message not in wanted:
            yield f"{message} is no longer in the source"
        # lupdate adds the plural forms that the language has and the catalogue lacks, empty.
        elif translation.state or not all(form.strip() for form in translation.forms + wanted[message].forms):
            yield f"{message} is unfinished"
        else:
            for form in translation.forms:
                if placeholders(form) != placeholders(message.source):
                    yield f"{message} has other placeholders than {form!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", help="a configured build folder, such as build/default")
    build = parser.parse_args().build

    committed = {path: path.read_bytes() for path in sorted(CATALOGUES.glob("*.ts"))}
    try:
        if subprocess.run(["cmake", "--build", build, "--target", "update_translations"]).returncode != 0:
            return 2
        updated = {path: path.read_bytes() for path in committed}
    finally:
        for path, content in committed.items():
            if path.read_bytes() != content:
                path.write_bytes(content)

    found = [f"{path.name}: {fault}" for path in committed for fault in faults(committed[path], updated[path])]
    messages = sum(len(parse(content)) for content in updated.values())
    if messages == 0:
        found.append("lupdate found no messages")
    print(*found, f"{messages} messages in {len(committed)} catalogues, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
