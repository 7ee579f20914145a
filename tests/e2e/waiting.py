"""Waiting for a condition. The deadline only ends a test that has failed, so it is long enough for a busy machine."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from gi.repository import GLib

DEADLINE_SECONDS = 60

T = TypeVar("T")


def wait_until(look: Callable[[], T], holds: Callable[[Any], object] = bool) -> T:
    """Looks again and again, delivering accessibility events in between, and returns the first sight that holds."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            seen = look()
            if holds(seen):
                return seen
            last = repr(seen)
        except (GLib.Error, LookupError, ProcessLookupError) as error:  # A program or a widget is coming or going.
            last = repr(error)
        assert time.monotonic() < deadline, f"gave up waiting; last seen: {last}"
        time.sleep(0.05)


def wait_for(look: Callable[[], object], expected: object) -> None:
    wait_until(look, lambda seen: seen == expected)
