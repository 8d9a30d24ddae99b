"""What cards, tracks and amounts are called, and what they do."""

from collections import Counter
from collections.abc import Iterable

from app.play.words import listed
from engine.games.mining_inc.cards import (
    ARTEFACT_PAIR,
    CARD_ENERGY,
    CARD_HULL,
    CARD_MONEY,
    CARD_REBATE,
    DECK_DRILL,
    DECK_HULL,
    KINDS_SOLD,
    STATUE_RECALL,
    UPGRADE_ENERGY,
    level_value,
)
from engine.games.mining_inc.kinds import TREASURE_DECK, Kind, Track, is_goods, is_hazard
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import N_, _, ngettext

BOLT = "⚡"
"""In the text of a Label or a Chip it is drawn as the picture of energy."""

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
_EFFECTS: dict[int, str] = {
    Kind.ARTEFACT: N_("One half sells for ${money}, and both together for ${pair}."),
    Kind.CIVILISATION: N_("Discard it for ${money}. That takes no energy."),
    Kind.FUEL: N_("Discard it for {energy} energy this turn."),
    Kind.SCRAP: N_("Discard it for ${rebate} off your next upgrade this turn."),
    Kind.OIL: N_("Discard it to make energy as cheap as it gets at the exchange."),
    Kind.BLUEPRINT: N_(
        "Discard it for ${money}, or play it: once upgraded, it makes each turn's first scan free."
    ),
    Kind.MANUAL: N_("Discard it for ${money}, or play it: each upgrade then pays $1 every turn."),
    Kind.MACHINE: N_("Its owner wins with all seven tracks fully upgraded."),
    Kind.MOTHERLOAD: N_("Its owner has no money cap, and wins with ${goal}."),
    Kind.CANNON: N_("Its owner wins by upgrading it {goal} times, for {charge} energy each."),
    Kind.STATUE: N_(
        "Its owner wins by offering {goal} Iron. When it is found, and again for ${recall}, all "
        "hands are shown, and all Iron and discards are shuffled back."
    ),
}
_GOALS: dict[int, str] = {
    Kind.MACHINE: N_("Upgrade all seven tracks"),
    Kind.MOTHERLOAD: N_("Reach ${goal}"),
    Kind.CANNON: N_("Upgrade it {goal} times"),
    Kind.STATUE: N_("Offer it {goal} Iron"),
}


def card_name(kind: int) -> str:
    return _(CARD_NAMES[kind])


def short_name(kind: int) -> str:
    return _(_SHORT_NAMES.get(kind, CARD_NAMES[kind]))


def track_name(track: int) -> str:
    return _(TRACK_NAMES[track])


def cards_named(kinds: Iterable[int]) -> str:
    """Such as "2 Iron and Gold"."""
    return listed(
        _("{count} {card}").format(count=count, card=card_name(kind))
        if count > 1
        else card_name(kind)
        for kind, count in Counter(kinds).items()
    )


def dollars(money: int) -> str:
    return _("${money}").format(money=money)


def amounts(money: int, energy: int) -> str:
    """Such as "$3 and 1 energy"."""
    parts = [dollars(money)] * bool(money)
    parts += [_("{energy} energy").format(energy=energy)] * bool(energy)
    return listed(parts) if parts else _("nothing")


def brief(money: int, energy: int) -> str:
    """The same for a Chip."""
    parts = [dollars(money)] * bool(money) + [f"{energy}{BOLT}"] * bool(energy)
    return "+".join(parts) or _("free")


def card_text(kind: int) -> str:
    money, energy = CARD_MONEY[kind], CARD_ENERGY[kind]
    if is_hazard(kind):
        text = _("It is discarded at once. With Hull {hull} or better it gives {gain}.")
        return text.format(hull=CARD_HULL[kind], gain=amounts(money, energy))
    return _(_EFFECTS.get(kind, N_("It sells for ${money}."))).format(
        money=money,
        energy=energy,
        rebate=CARD_REBATE[kind],
        pair=ARTEFACT_PAIR,
        goal=goal_of(kind),
        charge=UPGRADE_ENERGY[Track.CANNON],
        recall=STATUE_RECALL,
    )


def card_value(kind: int) -> str:
    """The few characters at the head of a card."""
    money, energy = CARD_MONEY[kind], CARD_ENERGY[kind]
    if kind == Kind.ARTEFACT:
        return _("Pair {money}").format(money=dollars(ARTEFACT_PAIR))
    if is_goods(kind):
        return dollars(money)
    if is_hazard(kind):
        return _("Hull {level}").format(level=CARD_HULL[kind])
    if CARD_REBATE[kind]:
        return f"\N{MINUS SIGN}{dollars(CARD_REBATE[kind])}"
    return f"+{brief(money, energy)}" if money or energy else BOLT * (kind == Kind.OIL)


def goal_text(treasure: int) -> str:
    return _(_GOALS[treasure]).format(goal=goal_of(treasure))


def needs(deck: int) -> str:
    drill = _("Drill {level}").format(level=DECK_DRILL[deck])
    return listed(
        [drill, _("Hull {level}").format(level=DECK_HULL[deck])][: 1 + (DECK_HULL[deck] > 1)]
    )


def level_mark(track: int, level: int) -> str:
    """The few characters in one of a track's boxes."""
    value = level_value(track, level)
    match track:
        case Track.COMPANY | Track.MANUAL1 | Track.MANUAL2:
            return dollars(value)
        case Track.TRADING:
            return f"+{value}" if value else str(KINDS_SOLD[level])
    return str(value)


def level_text(track: int, level: int) -> str:
    """What a track gives at a level, as a short phrase in lower case."""
    value = level_value(track, level)
    match track:
        case Track.COMPANY:
            text = _("${value} off upgrades") if value else _("no discount")
        case Track.DRILL:
            deck = max(deck for deck, drill in enumerate(DECK_DRILL) if drill <= value)
            return _("down to deck\u00a0{deck}").format(deck=DECK_WORDS[deck])
        case Track.SCANNER:
            text = ngettext("sees {value} card", "sees {value} cards", value)
        case Track.CARGO:
            text = _("holds {value} cards")
        case Track.TRADING if value:
            text = _("${value} more a card")
        case Track.TRADING:
            value = KINDS_SOLD[level]
            text = ngettext("{value} kind a sale", "{value} kinds a sale", value)
        case Track.HULL if value >= DECK_HULL[TREASURE_DECK]:
            text = _("fit for deck IV")
        case Track.HULL:
            text = _("some hazards pay") if value >= CARD_HULL[Kind.GAS] else _("no armour")
        case Track.ENERGY:
            text = _("{value} energy a turn")
        case Track.BLUEPRINT:
            text = _("first scan is free") if value else _("not built yet")
        case Track.CANNON:
            text = _("{value} upgrades made")
        case _:
            text = _("${value} a turn") if value else _("no income yet")
    return text.format(value=value)
