"""What cards, tracks and amounts are called."""

from collections import Counter
from collections.abc import Iterable

from app.play.words import listed
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, is_new
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.i18n import N_, _

_SHORT_NAMES: dict[int, str] = {
    Kind.ARTEFACT: N_("Artefact"),
    Kind.GAS: N_("Gas"),
    Kind.LAVA: N_("Lava"),
    Kind.CIVILISATION: N_("Civilisation"),
    Kind.SCRAP: N_("Scrap"),
    Kind.OIL: N_("Oil"),
    Kind.BLUEPRINT: N_("Blueprint"),
    Kind.MANUAL: N_("Manual"),
    Kind.MACHINE: N_("Machine"),
    Kind.CANNON: N_("Cannon"),
    Kind.STATUE: N_("Statue"),
}
_PLURALS: dict[int, str] = {
    Kind.ARTEFACT: N_("Artefact Halves"),
    Kind.LANDMINE: N_("Landmines"),
    Kind.GAS: N_("Gas Pockets"),
    Kind.LAVA: N_("Lava Pockets"),
    Kind.CIVILISATION: N_("Ancient Civilisations"),
    Kind.BLUEPRINT: N_("Scanner Blueprints"),
    Kind.MANUAL: N_("Income Manuals"),
}


def card_name(components: Components, kind: int) -> str:
    return components.new_names[kind] if is_new(kind) else _(CARD_NAMES[kind])


def card_names(components: Components, kinds: Iterable[int]) -> list[str]:
    return [card_name(components, kind) for kind in kinds]


def short_name(components: Components, kind: int) -> str:
    return _(_SHORT_NAMES[kind]) if kind in _SHORT_NAMES else card_name(components, kind)


def last_deck(components: Components) -> str:
    """The numeral of the deck of treasures."""
    return DECK_WORDS[components.treasure_deck]


def track_name(track: int) -> str:
    return _(TRACK_NAMES[track])


def cards_named(components: Components, kinds: Iterable[int]) -> str:
    """Such as "2 Iron and Gold"."""
    return listed(_counted(components, kind, count) for kind, count in Counter(kinds).items())


def _counted(components: Components, kind: int, count: int) -> str:
    if count == 1:
        return card_name(components, kind)
    name = _(_PLURALS[kind]) if kind in _PLURALS else card_name(components, kind)
    return _("{count} {card}").format(count=count, card=name)


def dollars(money: int) -> str:
    return _("${money}").format(money=money)


def amounts(money: int, energy: int) -> str:
    """Such as "$3 and 1 energy"."""
    parts = [dollars(money)] * bool(money)
    parts += [_("{energy} energy").format(energy=energy)] * bool(energy)
    return listed(parts) if parts else _("nothing")


def price_tag(money: int, energy: int) -> str:
    """The same on a button, such as "$3, 1 energy"."""
    if money and energy:
        return _("{money}, {energy} energy").format(money=dollars(money), energy=energy)
    return amounts(money, energy) if money or energy else _("free")


def alternatives(items: Iterable[object]) -> str:
    """Such as "3, 5 or 7". What comes twice is said once."""
    *others, last = map(str, dict.fromkeys(items))
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last
