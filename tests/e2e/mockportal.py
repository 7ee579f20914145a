"""Stands in for the desktop portal's Screenshot: mockportal.py ANSWER..., each a picture's file or "cancel".

It follows org.freedesktop.portal.Screenshot and org.freedesktop.portal.Request as xdg-desktop-portal documents them."""

import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
INTERFACE = """<node><interface name="org.freedesktop.portal.Screenshot"><method name="Screenshot">
<arg type="s" direction="in"/><arg type="a{sv}" direction="in"/><arg type="o" direction="out"/>
</method></interface></node>"""


def main(answers: list[str]) -> None:
    def screenshot(bus: Gio.DBusConnection, sender: str, _path: str, _interface: str, _method: str,
                   arguments: GLib.Variant, call: Gio.DBusMethodInvocation) -> None:
        options = arguments.unpack()[1]
        assert options["interactive"]
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        answer = answers.pop(0)
        response = (1, {}) if answer == "cancel" else (0, {"uri": GLib.Variant("s", Path(answer).as_uri())})
        call.return_value(GLib.Variant("(o)", (request,)))
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                        GLib.Variant("(ua{sv})", response))
        print("answered", flush=True)

    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], screenshot)
    Gio.bus_own_name_on_connection(session, NAME, Gio.BusNameOwnerFlags.REPLACE, lambda *_: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(sys.argv[1:])
