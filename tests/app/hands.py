"""Making a move on a table as a player does: with the mouse alone, or with keys alone."""

from PySide6.QtCore import QPointF

SAMPLES = (0.5, 0.3, 0.7, 0.15, 0.85)


def uncovered(table, place):
    """A point at which the pointer finds this place and no other."""
    box = table.layout.spots[place].box
    for across in SAMPLES:
        for down in SAMPLES:
            at = box.topLeft() + QPointF(box.width() * across, box.height() * down)
            table.point(at)
            if table.cursor == place:
                return at
    raise AssertionError(f"place {place} is covered")


def by_mouse(app, move):
    table = app.table
    play = table.selection.bindings[move]
    if not play.ways:
        (action,) = (each for each, its in table.turn_panel.moves.items() if its == move)
        app.press_action(action)
        return
    _clear_selection(app)
    for count, place in enumerate(play.ways[0], 1):
        app.click(uncovered(table, place))
        if app.menu:
            app.pick(play.deed if count == len(play.ways[0]) else "Select it")


def by_keys(app, move):
    table = app.table
    play = table.selection.bindings[move]
    if play.button:
        (action,) = (each for each, its in table.turn_panel.moves.items() if its == move)
        app.key(action.shortcut().toString())
        return
    _clear_selection(app)
    for count, place in enumerate(play.ways[0], 1):
        app.key_until("T", lambda place=place: table.cursor == place)
        app.key("Return")
        if app.menu:
            wanted = play.deed if count == len(play.ways[0]) else "Select it…"
            app.key_until("Down", lambda text=wanted: app.menu.activeAction().text() == text)
            app.key("Return")


def _clear_selection(app):
    app.key_until("Esc", lambda: not app.table.selection.picked)
