"""A GTK window that fills the screen, from which the file named by the argument is dragged. It then hides."""

import sys
from pathlib import Path
from typing import Any

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk  # noqa: E402


def begin(source: Any, drag: Any) -> None:
    drag.connect("action-changed", lambda _drag, action: action and print("accepted", flush=True))
    source.iconify()


window = Gtk.Window(title="Drag source")
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.add_events(Gdk.EventMask.POINTER_MOTION_MASK)
window.connect("motion-notify-event", lambda *_: print("entered", flush=True))
window.connect("drag-begin", begin)
window.connect("drag-data-get", lambda _window, _context, data, *_: data.set_uris([Path(sys.argv[1]).as_uri()]))
window.maximize()
window.show()
Gtk.main()
