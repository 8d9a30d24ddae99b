"""What cards, treasures and the levels of tracks do, with the numbers of the game in hand."""

from app.games.mining_inc.words import (
    alternatives,
    amounts,
    card_name,
    dollars,
    price_tag,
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
_HEADS: dict[int, str] = {
    Kind.OIL: N_("Cheap energy"),
    Kind.BLUEPRINT: N_("Free scans"),
    Kind.MANUAL: N_("Steady income"),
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


def upgrades_for_free(components: Components, track: int) -> bool:
    return not components.tracks[track].price and not components.tracks[track].energy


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
    elif kind == Kind.BLUEPRINT and upgrades_for_free(components, Track.BLUEPRINT):
        text = _("Discard it for {gift}, or play it to make {scans} of each turn free.")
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
    """The few words at the head of a card."""
    values = components.kinds[kind]
    if kind == Kind.ARTEFACT:
        return _("{money} for a pair").format(money=dollars(components.artefact_pair))
    if is_goods(kind):
        return dollars(values.money)
    if is_hazard(kind):
        return _("Pays with Hull {level}").format(level=values.hull)
    if kind in _HEADS:
        return _(_HEADS[kind])
    if values.money or values.energy:
        return price_tag(values.money, values.energy)
    return _("{money} off upgrade").format(money=dollars(values.rebate)) if values.rebate else ""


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
