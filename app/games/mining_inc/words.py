"""What cards, tracks and amounts are called."""

from collections import Counter
from collections.abc import Iterable

from app.play.words import listed
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.kinds import Kind, Track, is_new
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.i18n import NC_, _, decimal, ngettext, npgettext, pgettext

_SHORT_NAMES: dict[int, str] = {
    # Translators: these short names stand on the cards, and have room for about 11 letters.
    Kind.ARTEFACT: NC_("Mining Inc card, short", "Artefact"),
    Kind.GAS: NC_("Mining Inc card, short", "Gas"),
    Kind.LAVA: NC_("Mining Inc card, short", "Lava"),
    Kind.CIVILISATION: NC_("Mining Inc card, short", "Civilisation"),
    Kind.SCRAP: NC_("Mining Inc card, short", "Scrap"),
    Kind.OIL: NC_("Mining Inc card, short", "Oil"),
    Kind.BLUEPRINT: NC_("Mining Inc card, short", "Blueprint"),
    Kind.MANUAL: NC_("Mining Inc card, short", "Manual"),
    Kind.MACHINE: NC_("Mining Inc card, short", "Machine"),
    Kind.CANNON: NC_("Mining Inc card, short", "Cannon"),
    Kind.STATUE: NC_("Mining Inc card, short", "Statue"),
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
    if track == Track.MANUAL2:
        # Translators: the track of a player's second Income Manual.
        return pgettext("Mining Inc track", "Second Manual")
    return _(TRACK_NAMES[track])


def strength(track: int, value: int) -> str:
    """Of the Drill or the Hull."""
    if track == Track.DRILL:
        # Translators: a drill of that strength, as in "Drill 3".
        return pgettext("Mining Inc track", "Drill {level}").format(level=value)
    return pgettext("Mining Inc track", "Hull {level}").format(level=value)


def cards_named(components: Components, kinds: Iterable[int]) -> str:
    """Such as "2 Iron and Gold"."""
    return listed(
        card_name(components, kind) if count == 1 else copies(components, kind, count)
        for kind, count in Counter(kinds).items()
    )


def copies(components: Components, kind: int, count: int) -> str:
    """Such as "2 Artefact Halves". No game has two of a treasure or of the blueprint."""
    texts: dict[int, str] = {
        # Translators: here and in the next messages, so many cards of that kind.
        Kind.COPPER: npgettext("Mining Inc cards", "{count} Copper", "{count} Copper", count),
        Kind.IRON: npgettext("Mining Inc cards", "{count} Iron", "{count} Iron", count),
        Kind.SILVER: npgettext("Mining Inc cards", "{count} Silver", "{count} Silver", count),
        Kind.GOLD: npgettext("Mining Inc cards", "{count} Gold", "{count} Gold", count),
        Kind.PLATINUM: npgettext("Mining Inc cards", "{count} Platinum", "{count} Platinum", count),
        Kind.ARTEFACT: ngettext("{count} Artefact Half", "{count} Artefact Halves", count),
        Kind.LANDMINE: ngettext("{count} Landmine", "{count} Landmines", count),
        Kind.GAS: ngettext("{count} Gas Pocket", "{count} Gas Pockets", count),
        Kind.LAVA: ngettext("{count} Lava Pocket", "{count} Lava Pockets", count),
        Kind.MANUAL: ngettext("{count} Income Manual", "{count} Income Manuals", count),
    }
    # Translators: so many cards of a rare kind, such as Fuel.
    text = texts.get(kind) or _("{count} × {card}")  # noqa: RUF001
    return text.format(count=count, card=card_name(components, kind))


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def dollars(money: int) -> str:
    return _("${money}").format(money=decimal(money))


def energy_count(count: int) -> str:
    # Translators: so many units of energy, which a player spends on mining and other actions.
    text = npgettext("Mining Inc", "{count} energy", "{count} energy", count)
    return text.format(count=decimal(count))


def amounts(money: int, energy: int) -> str:
    """Such as "$3 and 1 energy"."""
    parts = [dollars(money)] * bool(money or not energy)
    return listed([*parts, energy_count(energy)] if energy else parts)


def price_tag(money: int, energy: int) -> str:
    """The same on a button."""
    return amounts(money, energy) if money or energy else pgettext("price", "free")


def alternatives(items: Iterable[object]) -> str:
    """Such as "3, 5 or 7". What comes twice is said once."""
    *others, last = map(str, dict.fromkeys(items))
    return _("{some} or {last}").format(some=", ".join(others), last=last) if others else last
