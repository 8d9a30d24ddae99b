"""What cards, treasures and the levels of tracks do, with the numbers of the game in hand."""

from app.games.mining_inc.words import (
    BOLT,
    alternatives,
    amounts,
    brief,
    card_name,
    dollars,
    last_deck,
)
from app.play.words import listed
from engine.games.mining_inc.components import Components, kinds_in_game, level_value, values_of
from engine.games.mining_inc.kinds import Kind, Track, is_goods, is_hazard
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import N_, _, ngettext

_TEXTS: dict[int, str] = {
    Kind.ARTEFACT: N_("One half sells for ${money}, and two together for ${pair}."),
    Kind.CIVILISATION: N_("Discard it for {gift}. That takes no energy."),
    Kind.FUEL: N_("Discard it for {gift}."),
    Kind.SCRAP: N_("Discard it for {gift}."),
    Kind.BLUEPRINT: N_(
        "Discard it for {gift}, or play it: once upgraded, it makes {scans} of each turn free."
    ),
    Kind.MANUAL: N_("Discard it for {gift}, or play it: once upgraded, it pays {income} a turn."),
    Kind.MACHINE: N_("Its owner wins with all seven tracks fully upgraded."),
    Kind.MOTHERLOAD: N_("Its owner has no money cap, and wins with ${goal}."),
    Kind.STATUE: N_(
        "Its owner wins by offering {goal} Iron. When it is found, and again for ${recall}, all "
        "hands are shown, and all Iron and discards are shuffled back."
    ),
}
_GOALS: dict[int, str] = {
    Kind.MACHINE: N_("Upgrade all seven tracks"),
    Kind.MOTHERLOAD: N_("Reach ${goal}"),
    Kind.STATUE: N_("Offer it {goal} Iron"),
}


def gift_text(components: Components, kind: int) -> str:
    """What discarding a card for its effect gives."""
    values = components.kinds[kind]
    parts = [
        (values.money, _("${money}")),
        (values.energy, _("{energy} energy this turn")),
        (values.rebate, _("${rebate} off your next upgrade this turn")),
    ]
    given = [text.format(**vars(values)) for amount, text in parts if amount]
    return listed(given) if given else _("nothing")


def has_gift(components: Components, kind: int) -> bool:
    values = components.kinds[kind]
    return bool(values.money or values.energy or values.rebate)


def free_scans(counts: list[int]) -> str:
    """Such as "the first scan", for what a blueprint gives at one level or several."""
    text = ngettext("the first scan", "the first {count} scans", max(counts))
    return text.format(count=alternatives(counts))


def card_text(components: Components, kind: int) -> str:
    values, cannon = components.kinds[kind], components.tracks[Track.CANNON]
    if is_hazard(kind):
        text = _("It is discarded at once. With Hull {hull} or better it gives {gain}.")
        return text.format(hull=values.hull, gain=amounts(values.money, values.energy))
    if kind == Kind.OIL:
        text = (
            _("Discard it for {gift}, and to make energy as cheap as it gets at the exchange.")
            if has_gift(components, kind)
            else _("Discard it to make energy as cheap as it gets at the exchange.")
        )
    elif kind == Kind.CANNON:
        text = ngettext(
            "Its owner wins by upgrading it once, for {charge}.",
            "Its owner wins by upgrading it {goal} times, for {charge} each.",
            goal_of(components, kind),
        )
    else:
        text = _(_TEXTS.get(kind, N_("It sells for ${money}.")))
    return text.format(
        money=values.money,
        gift=gift_text(components, kind),
        pair=components.artefact_pair,
        scans=free_scans(values_of(components, Track.BLUEPRINT)[1:]),
        income=alternatives(map(dollars, values_of(components, Track.MANUAL1)[1:])),
        goal=goal_of(components, kind),
        charge=amounts(cannon.price, cannon.energy),
        recall=components.statue_recall,
    )


def card_value(components: Components, kind: int) -> str:
    """The few characters at the head of a card."""
    values = components.kinds[kind]
    if kind == Kind.ARTEFACT:
        return _("Pair {money}").format(money=dollars(components.artefact_pair))
    if is_goods(kind):
        return dollars(values.money)
    if is_hazard(kind):
        return _("Hull {level}").format(level=values.hull)
    parts = [f"+{brief(values.money, values.energy)}"] * bool(values.money or values.energy)
    parts += [f"\N{MINUS SIGN}{dollars(values.rebate)}"] * bool(values.rebate)
    return " ".join(parts) or BOLT * (kind == Kind.OIL)


def goal_text(components: Components, treasure: int) -> str:
    goal = goal_of(components, treasure)
    if treasure == Kind.CANNON:
        return ngettext("Upgrade it once", "Upgrade it {goal} times", goal).format(goal=goal)
    return _(_GOALS[treasure]).format(goal=goal)


def needs(components: Components, deck: int) -> str:
    """A hull that everybody has from the start goes without saying."""
    values = components.decks[deck]
    parts = [_("Drill {level}").format(level=values.drill)]
    if values.hull > level_value(components, Track.HULL, 1):
        parts.append(_("Hull {level}").format(level=values.hull))
    return listed(parts)


def hull_text(components: Components) -> str:
    """Which hazards and decks want which hull."""
    wants: dict[int, list[str]] = {}
    for kind in filter(is_hazard, kinds_in_game(components)):
        wants.setdefault(components.kinds[kind].hull, []).append(card_name(components, kind))
    sentences = [
        _("Hull {level} profits from {cards}.").format(level=level, cards=listed(cards))
        for level, cards in sorted(wants.items())
    ]
    sentences += [
        _("Deck {deck} needs Hull {level}.").format(deck=DECK_WORDS[deck], level=values.hull)
        for deck, values in enumerate(components.decks[: components.deck_count])
        if values.hull > level_value(components, Track.HULL, 1)
    ]
    return " ".join(sentences) or _("Nothing in this game needs it.")


def deepest_deck(components: Components, drill: int) -> int:
    decks = range(components.deck_count)
    return max(deck for deck in decks if components.decks[deck].drill <= drill)


def level_mark(components: Components, track: int, level: int) -> str:
    """The few characters in one of a track's boxes."""
    value = level_value(components, track, level)
    match track:
        case Track.COMPANY | Track.MANUAL1 | Track.MANUAL2:
            return dollars(value)
        case Track.TRADING:
            # Levels that add no money differ only in their kinds. A single one needs no such mark.
            shows_kinds = not value and values_of(components, track).count(0) > 1
            return str(components.kinds_sold[level]) if shows_kinds else f"+{value}"
    return str(value)


def _sells_more_kinds(components: Components, level: int) -> bool:
    return level > 1 and components.kinds_sold[level] > components.kinds_sold[level - 1]


def level_text(components: Components, track: int, level: int) -> str:
    """What a track gives at a level, as a short phrase in lower case."""
    value = level_value(components, track, level)
    match track:
        case Track.COMPANY:
            text = _("${value} off upgrades") if value else _("no discount")
        case Track.DRILL:
            deck = deepest_deck(components, value)
            return _("down to deck\u00a0{deck}").format(deck=DECK_WORDS[deck])
        case Track.SCANNER:
            text = ngettext("sees {value} card", "sees {value} cards", value)
        case Track.CARGO:
            text = ngettext("holds {value} card", "holds {value} cards", value)
        case Track.TRADING if value and _sells_more_kinds(components, level):
            kinds = components.kinds_sold[level]
            text = ngettext("{kinds} kind, +${value}/card", "{kinds} kinds, +${value}/card", kinds)
            return text.format(kinds=kinds, value=value)
        case Track.TRADING if value:
            text = _("${value} more a card")
        case Track.TRADING:
            value = components.kinds_sold[level]
            text = ngettext("{value} kind a sale", "{value} kinds a sale", value)
        case Track.HULL if value >= components.decks[components.treasure_deck].hull:
            return _("fit for deck {deck}").format(deck=last_deck(components))
        case Track.HULL:
            hazards = filter(is_hazard, kinds_in_game(components))
            pays = any(value >= components.kinds[kind].hull for kind in hazards)
            text = _("some hazards pay") if pays else _("no armour")
        case Track.ENERGY:
            text = _("{value} energy a turn")
        case Track.BLUEPRINT if value:
            text = ngettext("first scan is free", "{value} scans are free", value)
        case Track.BLUEPRINT:
            text = _("not built yet")
        case _:
            text = _("${value} a turn") if value else _("no income yet")
    return text.format(value=value)
