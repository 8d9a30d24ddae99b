"""The names of things, as players read them."""

from collections.abc import Sequence

from app.play.seating import Player
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.kinds import Kind
from engine.i18n import N_, _, ngettext

KINDS = (N_("Driller"), N_("Hauler"), N_("Scout"), N_("Refinery"))
PIECES = (
    N_("driller {number}"),
    N_("hauler {number}"),
    N_("scout {number}"),
    N_("refinery {number}"),
)
A_KIND = (N_("a driller"), N_("a hauler"), N_("a scout"), N_("a refinery"))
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


def purpose(kind: Kind, components: Components) -> str:
    hexes = components.ranges[kind]
    match kind:
        case Kind.DRILLER:
            text = ngettext(
                "Moves {count} hex, and cracks open the asteroid that it flies into.",
                "Moves {count} hexes, and cracks open the asteroid that it flies into.",
                hexes,
            )
        case Kind.HAULER:
            text = ngettext(
                "Moves {count} hex, picks up ore and banks it beside your refinery.",
                "Moves {count} hexes, picks up ore and banks it beside your refinery.",
                hexes,
            )
        case Kind.SCOUT:
            text = ngettext(
                "Moves {count} hex, scans the asteroids beside it and attacks rivals.",
                "Moves {count} hexes, scans the asteroids beside it and attacks rivals.",
                hexes,
            )
        case Kind.REFINERY:
            text = _("Ore is banked beside it, and new ships appear there.")
    return text.format(count=hexes)


def rolls_from(lowest: int) -> str:
    """Such as "4, 5 or 6"."""
    *others, last = map(str, range(lowest, 7))
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last


def die_total(die: int, bonus: int) -> str:
    """Such as "3+2". A bonus below zero is the other side's."""
    return f"{die}+{bonus}" if bonus > 0 else str(die)


def drift_name(colour: int) -> str:
    """Such as "▲ green marks"."""
    return f"{DRIFT_SYMBOLS[colour]} {_(DRIFTS[colour])}"


def piece_name(piece: Piece) -> str:
    """Such as "scout 1"."""
    return _(PIECES[piece.kind]).format(number=piece.number)


def owned(piece: Piece, players: Sequence[Player]) -> str:
    return _("{name}'s {piece}").format(name=players[piece.owner].name, piece=piece_name(piece))
