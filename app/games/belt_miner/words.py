"""The names of things, as players read them."""

from collections.abc import Sequence

from app.play.seating import Player
from engine.games.belt_miner.events import Piece
from engine.i18n import N_, _

KINDS = (N_("Driller"), N_("Hauler"), N_("Scout"), N_("Refinery"))
PIECES = (
    N_("driller {number}"),
    N_("hauler {number}"),
    N_("scout {number}"),
    N_("refinery {number}"),
)
A_KIND = (N_("a driller"), N_("a hauler"), N_("a scout"), N_("a refinery"))
PURPOSES = (
    N_("Moves 3 hexes, and cracks open the asteroid that it flies into."),
    N_("Moves 2 hexes, picks up ore and banks it beside your refinery."),
    N_("Moves 4 hexes, scans the asteroids beside it and attacks rivals."),
    N_("Ore is banked beside it, and new ships appear there."),
)
TERRAINS = (
    N_("Small asteroid"),
    N_("Medium asteroid"),
    N_("Big asteroid"),
    N_("Debris field"),
    N_("Planet"),
    N_("Black hole"),
    N_("White dwarf"),
)
DRIFTS = (N_("red marks"), N_("green marks"), N_("blue marks"))
DRIFT_SYMBOLS = "●▲■"


def drift_name(colour: int) -> str:
    """Such as "▲ green marks"."""
    return f"{DRIFT_SYMBOLS[colour]} {_(DRIFTS[colour])}"


def piece_name(piece: Piece) -> str:
    """Such as "scout 1"."""
    return _(PIECES[piece.kind]).format(number=piece.number)


def owned(piece: Piece, players: Sequence[Player]) -> str:
    return _("{name}'s {piece}").format(name=players[piece.owner].name, piece=piece_name(piece))
