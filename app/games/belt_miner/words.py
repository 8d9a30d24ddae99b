"""The names of things, as players read them."""

from collections.abc import Sequence

from app.play.seating import Player
from app.play.words import capital
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.i18n import N_, NC_, _, ngettext, npgettext, pgettext

KINDS = (
    # Translators: this and the next three also stand on small buttons, so keep them short.
    NC_("Belt Miner piece", "Driller"),
    NC_("Belt Miner piece", "Hauler"),
    NC_("Belt Miner piece", "Scout"),
    NC_("Belt Miner piece", "Refinery"),
)
PIECES = (
    # Translators: this and the next three name one piece within a sentence, such as "driller 1".
    NC_("Belt Miner piece", "driller {number}"),
    NC_("Belt Miner piece", "hauler {number}"),
    NC_("Belt Miner piece", "scout {number}"),
    NC_("Belt Miner piece", "refinery {number}"),
)
A_KIND = (
    # Translators: this and the next three are {kind} in "Place {kind} on…" and "Build {kind} on…".
    NC_("object of the command Place or Build", "a driller"),
    NC_("object of the command Place or Build", "a hauler"),
    NC_("object of the command Place or Build", "a scout"),
    NC_("object of the command Place or Build", "a refinery"),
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
DRIFT_FACES = (
    NC_("face of the drift die", "Red disc"),
    NC_("face of the drift die", "Green triangle"),
    NC_("face of the drift die", "Blue square"),
)


def ore(count: int) -> str:
    # Translators: an amount of ore. It stands alone, or is {ore} in a sentence.
    return npgettext("Belt Miner", "{count} ore", "{count} ore", count).format(count=count)


def health(count: int) -> str:
    # Translators: points of a refinery's health. It is {health} or {damage} in a sentence.
    return npgettext("Belt Miner", "{count} health", "{count} health", count).format(count=count)


def cost(price: int) -> str:
    # Translators: of building or repairing. {ore} is such as "2 ore".
    return _("It costs {ore}.").format(ore=ore(price)) if price else _("It is free.")


def emergency(points: int) -> str:
    # Translators: {health} is such as "2 health".
    return _("You are short of ore, so your refinery loses {health}.").format(health=health(points))


def purpose(kind: Kind, components: Components) -> str:
    hexes = components.ranges[kind]
    match kind:
        case Kind.DRILLER:
            text = ngettext(
                "A driller moves {count} hex, and cracks open the asteroid that it flies into.",
                "A driller moves {count} hexes, and cracks open the asteroid that it flies into.",
                hexes,
            )
        case Kind.HAULER:
            text = ngettext(
                "A hauler moves {count} hex, loads ore, and banks it beside its own refinery.",
                "A hauler moves {count} hexes, loads ore, and banks it beside its own refinery.",
                hexes,
            )
        case Kind.SCOUT:
            text = ngettext(
                "A scout moves {count} hex, scans the asteroids beside it, and attacks rivals.",
                "A scout moves {count} hexes, scans the asteroids beside it, and attacks rivals.",
                hexes,
            )
        case Kind.REFINERY:
            text = _("Ore is banked beside a refinery, and new ships appear there.")
    return text.format(count=hexes)


def rolls_from(lowest: int) -> str:
    """Such as "4, 5 or 6"."""
    *others, last = map(str, range(lowest, 7))
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last


def die_total(die: int, bonus: int) -> str:
    """Such as "3+2". A bonus below zero is the other side's."""
    return f"{die}+{bonus}" if bonus > 0 else str(die)


def piece_name(piece: Piece) -> str:
    """Such as "scout 1"."""
    return _(PIECES[piece.kind]).format(number=piece.number)


def owned(piece: Piece, players: Sequence[Player]) -> str:
    # Translators: such as "Ann's scout 1". It fills {piece}, {ship} and {target} in sentences.
    text = pgettext("Belt Miner piece", "{name}'s {piece}")
    return text.format(name=players[piece.owner].name, piece=piece_name(piece))


def capitalised(text: str, players: Sequence[Player]) -> str:
    """For a sentence that may start with a piece, or with a name, which stays as it was typed."""
    return text if text.startswith(tuple(each.name for each in players)) else capital(text)


def headed(cell: int, things: str) -> str:
    # Translators: a hex's name and what is there, such as "K5: Big asteroid".
    return _("{hex}: {things}").format(hex=hex_name(cell), things=things)


def located(thing: str, cell: int) -> str:
    # Translators: it starts a line in a list of pieces, such as "Big asteroid on K5."
    return capital(_("{thing} on {hex}.").format(thing=thing, hex=hex_name(cell)))
