"""What cards and treasures do, and what decks need, with the numbers of the game in hand."""

from app.games.mining_inc.words import (
    alternatives,
    amounts,
    card_name,
    copies,
    dollars,
    energy_count,
    strength,
)
from app.play.words import listed
from engine.games.mining_inc.components import Components, kinds_in_game, level_value, values_of
from engine.games.mining_inc.kinds import Kind, Track, is_goods, is_hazard, is_playable, is_treasure
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.i18n import NC_, _, ngettext, pgettext

_HEADS: dict[int, str] = {
    # Translators: the head of a card has room for two lines of about 11 letters.
    Kind.OIL: NC_("head of a card", "Cheap energy"),
    Kind.BLUEPRINT: NC_("head of a card", "Free scans"),
    Kind.MANUAL: NC_("head of a card", "Steady income"),
}


def card_text(components: Components, kind: int) -> str:
    values = components.kinds[kind]
    if is_treasure(kind):
        return _treasure_text(components, kind)
    if is_hazard(kind):
        # Translators: "it" is a hazard card. {gain} is such as "$5" or "3 energy".
        text = _("It is discarded at once. With Hull {hull} or better it gives {gain}.")
        return text.format(hull=values.hull, gain=amounts(values.money, values.energy))
    if kind == Kind.ARTEFACT:
        text = _("One half sells for {money}, and two together for {pair}.")
        return text.format(money=dollars(values.money), pair=dollars(components.artefact_pair))
    if is_goods(kind):
        # Translators: "it" is a card, here and in the next messages.
        return _("It sells for {money}.").format(money=dollars(values.money))
    text = use_text(components, kind)
    return f"{text} {play_text(components, kind)}" if is_playable(kind) else text


def use_text(components: Components, kind: int) -> str:
    """What discarding a card for its effect does."""
    values, sentences = components.kinds[kind], []
    if values.money or values.energy:
        # Translators: {gain} is such as "$2" or "3 energy".
        text = _("Discarding it gives {gain}.")
        sentences.append(text.format(gain=amounts(values.money, values.energy)))
    if values.energy:
        sentences.append(_("The energy lasts only for this turn."))
    if values.rebate:
        text = _("Discarding it takes {money} off your next upgrade in this turn.")
        sentences.append(text.format(money=dollars(values.rebate)))
    if kind == Kind.OIL:
        sentences.append(_("Discarding it makes energy as cheap as it gets at the exchange."))
    return " ".join(sentences) or _("Discarding it gives nothing.")


def play_text(components: Components, kind: int) -> str:
    """What a blueprint or a manual does in play."""
    if kind == Kind.MANUAL:
        income = alternatives(map(dollars, values_of(components, Track.MANUAL1)[1:]))
        # Translators: {income} is such as "$2" or "$1, $2 or $3".
        text = _("If you put it into play instead and upgrade it, it pays {income} a turn.")
        return text.format(income=income)
    counts = values_of(components, Track.BLUEPRINT)[1:]
    if upgrades_for_free(components, Track.BLUEPRINT):
        text = ngettext(
            "If you put it into play instead, your first scan in each turn is free.",
            "If you put it into play instead, your first {count} scans in each turn are free.",
            max(counts),
        )
    else:
        text = ngettext(
            "If you put it into play instead and upgrade it, your first scan in each turn is free.",
            "If you put it into play instead and upgrade it, your first {count} scans in each "
            "turn are free.",
            max(counts),
        )
    return text.format(count=alternatives(counts))


def upgrades_for_free(components: Components, track: int) -> bool:
    return not components.tracks[track].price and not components.tracks[track].energy


def _treasure_text(components: Components, kind: int) -> str:
    goal, cannon = goal_of(components, kind), components.tracks[Track.CANNON]
    if kind == Kind.MACHINE:
        # Translators: "it" is the Ultimate Machine.
        return _("Its owner wins with all seven tracks fully upgraded.")
    if kind == Kind.MOTHERLOAD:
        # Translators: "it" is the Motherload.
        text = _("Its owner may hold any amount of money, and wins with {money}.")
        return text.format(money=dollars(goal))
    if kind == Kind.CANNON:
        # Translators: "it" is the Laser Cannon. {cost} is such as "4 energy".
        text = ngettext(
            "Its owner wins by upgrading it once, for {cost}.",
            "Its owner wins by upgrading it {count} times, for {cost} each.",
            goal,
        )
        return text.format(count=goal, cost=amounts(cannon.price, cannon.energy))
    # Translators: "it" is the Iron Statue. {iron} is such as "3 Iron".
    text = _(
        "Its owner wins by offering it {iron}. It recalls all Iron when it is mined, and again "
        "whenever its owner pays {money}."
    )
    iron, price = copies(components, Kind.IRON, goal), dollars(components.statue_recall)
    return f"{text.format(iron=iron, money=price)} {recall_text()}"


def recall_text() -> str:
    return _(
        "In a recall all hands are shown, and all Iron and discards are shuffled into the decks."
    )


def card_value(components: Components, kind: int) -> str:
    """The few words at the head of a card."""
    values = components.kinds[kind]
    if kind == Kind.ARTEFACT:
        text = pgettext("head of a card", "{money} for a pair")
        return text.format(money=dollars(components.artefact_pair))
    if is_hazard(kind):
        # Translators: the hazard gives something to a player whose Hull is that strong.
        return pgettext("head of a card", "Pays with Hull {level}").format(level=values.hull)
    if kind in _HEADS:
        return _(_HEADS[kind])
    if is_goods(kind) or values.money or values.energy:
        return amounts(values.money, values.energy)
    # Translators: the next upgrade is so much cheaper.
    text = pgettext("head of a card", "{money} off upgrade")
    return text.format(money=dollars(values.rebate)) if values.rebate else ""


def goal_text(components: Components, treasure: int) -> str:
    goal = goal_of(components, treasure)
    if treasure == Kind.MACHINE:
        return _("Upgrade all seven tracks fully.")
    if treasure == Kind.MOTHERLOAD:
        # Translators: have so much money at one time.
        return _("Reach {money}.").format(money=dollars(goal))
    if treasure == Kind.CANNON:
        # Translators: "it" is the Laser Cannon. At most 28 letters.
        return ngettext("Upgrade it once.", "Upgrade it {count} times.", goal).format(count=goal)
    # Translators: "it" is the Iron Statue. {iron} is such as "3 Iron". At most 24 letters.
    return _("Offer it {iron}.").format(iron=copies(components, Kind.IRON, goal))


def mining_text(components: Components, deck: int) -> str:
    """A hull that everybody has from the start goes without saying."""
    values = components.decks[deck]
    needs = [strength(Track.DRILL, values.drill)]
    if values.hull > level_value(components, Track.HULL, 1):
        needs.append(strength(Track.HULL, values.hull))
    # Translators: of a deck. As in "Mining here takes 4 energy, and needs Drill 4 and Hull 3."
    text = _("Mining here takes {energy}, and needs {equipment}.")
    return text.format(energy=energy_count(values.energy), equipment=listed(needs))


def hull_text(components: Components) -> str:
    """Which hazards and decks want which hull."""
    wants: dict[int, list[str]] = {}
    for kind in filter(is_hazard, kinds_in_game(components)):
        wants.setdefault(components.kinds[kind].hull, []).append(card_name(components, kind))
    sentences = [
        # Translators: {cards} names hazards, such as "Landmine and Gas Pocket".
        _("Hull {level} profits from {cards}.").format(level=level, cards=listed(cards))
        for level, cards in sorted(wants.items())
    ]
    sentences += [
        _("Deck {deck} needs Hull {level}.").format(deck=DECK_WORDS[deck], level=values.hull)
        for deck, values in enumerate(components.decks[: components.deck_count])
        if values.hull > level_value(components, Track.HULL, 1)
    ]
    return " ".join(sentences) or _("Nothing in this game needs a stronger Hull.")


def paying_hazards(components: Components, hull: int) -> list[int]:
    hazards = filter(is_hazard, kinds_in_game(components))
    return [kind for kind in hazards if hull >= components.kinds[kind].hull]


def deepest_deck(components: Components, drill: int) -> int:
    decks = range(components.deck_count)
    return max(deck for deck in decks if components.decks[deck].drill <= drill)
