"""A screen reader that prints instead of speaking. The system's Python runs it, for pyatspi.

It hears only what Orca 43 does: the focus, an active window, and a new description of the focus.
Each is a line of JSON. Any line on its input makes it print everything on the bus.
"""

import json
import os
import sys

import pyatspi
from gi.repository import Gio, GLib

focus = None


def tell(kind, **fields):
    print(json.dumps({"kind": kind, **fields}), flush=True)


def facts(thing):
    thing.clearCache()
    return {"name": thing.name, "role": thing.getRoleName(), "description": thing.description}


def hear(event):
    global focus
    try:
        if event.type.startswith("window:activate"):
            focus = None
            tell("window", **facts(event.source))
        elif event.type.startswith("object:state-changed:focused"):
            if event.detail1 and event.source != focus:
                focus = event.source
                tell("focus", **facts(focus))
        elif event.source == focus and event.any_data:
            tell("said", text=event.any_data)
    except GLib.Error:  # it has gone meanwhile
        pass


def everything(thing):
    for child in (each for each in thing if each is not None):
        states = child.getState()
        if states.contains(pyatspi.STATE_SHOWING) or child.getRole() == pyatspi.ROLE_APPLICATION:
            yield facts(child) | {"focusable": states.contains(pyatspi.STATE_FOCUSABLE)}
            yield from everything(child)


def answer(*_details):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    tell("everything", things=list(everything(pyatspi.Registry.getDesktop(0))))
    return True


def switch_on():
    """As a desktop does when a reader starts."""
    wish = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    place = "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties"
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*place, "Set", wish, None, 0, -1)


if __name__ == "__main__":
    switch_on()
    pyatspi.Registry.registerEventListener(
        hear,
        "window:activate",
        "object:state-changed:focused",
        "object:property-change:accessible-description",
    )
    GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
    tell("ready", bus=os.environ["DBUS_SESSION_BUS_ADDRESS"])
    pyatspi.Registry.start()
