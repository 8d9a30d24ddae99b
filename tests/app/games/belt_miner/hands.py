"""Making a move of Belt Miner as a player does: with the mouse alone, or with keys alone."""

from PySide6.QtCore import Qt

from app.games.belt_miner.deeds import deed
from app.games.belt_miner.geometry import spots_of
from app.table.hex_grid import HexLayout
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb


def by_mouse(app, move):
    made = len(app.game.history)
    choice = next(each for each in app.table.draft.choices if each.move == move)
    if choice.route:
        _click_ship(app, choice)
    elif choice.verb == Verb.BUILD:
        app.push(Kind(choice.piece.kind).name.title())
    elif choice.verb == Verb.REPAIR:
        app.push("Repair")
    if choice.verb == Verb.END:
        app.push("End turn")
    elif choice.verb == Verb.ATTACK:
        app.click(choice.target)
    if choice.verb != Verb.END and len(app.game.history) == made:
        joins = app.table.draft.click_selects(choice.cell)
        app.click(choice.cell, Qt.MouseButton.RightButton if joins else Qt.MouseButton.LeftButton)
    if app.menu:
        app.pick(deed(choice, app.session.players))


def _click_ship(app, choice):
    for _ship in range(len(app.table.draft.ready_ships())):
        app.click(app.table.layout.looks[choice.piece].at)
        if app.menu:
            app.pick(f"Select {choice.piece.kind.name.lower()} {choice.piece.number}")
        if app.table.draft.selection.ship == choice.piece:
            return
    raise AssertionError(f"clicks do not select {choice.piece}")


def by_keys(app, move):
    made, table = len(app.game.history), app.table
    choice = next(each for each in table.draft.choices if each.move == move)
    if choice.route:
        app.key_until("N", lambda: table.draft.selection.ship == choice.piece)
    elif choice.verb in {Verb.BUILD, Verb.REPAIR}:
        app.key("R" if choice.verb == Verb.REPAIR else "2314"[choice.piece.kind])
    if choice.verb == Verb.END:
        app.key("E")
    elif choice.verb == Verb.ATTACK:
        app.key_until("T", lambda: table.cursor == choice.target)
        app.key("Return")
    if choice.verb != Verb.END and len(app.game.history) == made:
        app.key_until("T", lambda: table.cursor == choice.cell)
        app.key("Shift+Return" if table.draft.click_selects(choice.cell) else "Return")
    if app.menu:
        wanted = deed(choice, app.session.players)
        app.key_until("Down", lambda: app.menu.activeAction().text() == wanted)
        app.key("Return")


def cell_under(at):
    return next(iter(HexLayout(spots=spots_of(PRINTED.cells)).under(at)), None)
