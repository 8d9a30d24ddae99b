"""All that the viewer knows of a deck, in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from app.games.mining_inc.descriptions import card_text, deepest_deck, mining_text, paying_hazards
from app.games.mining_inc.words import card_count, card_name, cards_named, short_name
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.mining_inc.components import SCAN_LIMIT, level_value
from engine.games.mining_inc.kinds import Track, is_hazard
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import Clue, DeckView, MiningIncView
from engine.i18n import _, ngettext


def deck_title(view: MiningIncView, deck: int) -> str:
    size = card_count(len(view.decks[deck].cards))
    # Translators: as in "Deck II: 10 cards".
    return _("Deck {deck}: {cards}").format(deck=DECK_WORDS[deck], cards=size)


def top_card_text(view: MiningIncView, kind: int) -> str:
    name = _("On top: {card}.").format(card=card_name(view.components, kind))
    return f"{name} {card_text(view.components, kind)}"


def top_line(view: MiningIncView, deck: int) -> Line:
    pile, components = view.decks[deck], view.components
    if not pile.cards and deck == components.treasure_deck:
        return Line(_("Every treasure is taken."))
    if not pile.cards:
        return Line(_("The discards come back once nobody can reach a card above the treasures."))
    if (top := pile.cards[0]) is not None:
        return Line(top_card_text(view, top))
    odds = (
        f"{short_name(components, kind)}\N{NO-BREAK SPACE}{percent(chance)}"
        for kind, chance in sorted(pile.odds, key=lambda each: -each[1])
    )
    # Translators: {odds} is such as "Gold 50%, Lava 25%, Oil 25%".
    return Line(_("The odds for the top card: {odds}.").format(odds=", ".join(odds)))


def hazard_chance(view: MiningIncView, seat: int, deck: int) -> Fraction:
    """That the top card is a hazard for which the seat's Hull is too weak."""
    hull = level_value(view.components, Track.HULL, view.players[seat].levels[Track.HULL])
    paying = paying_hazards(view.components, hull)
    odds = view.decks[deck].odds
    return sum((it for kind, it in odds if is_hazard(kind) and kind not in paying), Fraction())


def hazard_text(deck: int, chance: Fraction) -> str:
    text = _("In deck {deck}, the risk of mining a hazard that gives you nothing is {chance}.")
    return text.format(deck=DECK_WORDS[deck], chance=percent(chance))


def clues_near_top(pile: DeckView) -> list[Clue]:
    return [clue for clue in pile.clues if 0 < len(clue.depths) <= SCAN_LIMIT]


def knowledge_lines(view: MiningIncView, players: Sequence[Player], deck: int) -> Iterator[Line]:
    """The cards that lie face up, the clues, and the rivals' eyes."""
    pile, components = view.decks[deck], view.components
    yield top_line(view, deck)
    for depth, kind in enumerate(pile.cards[1:SCAN_LIMIT], 2):
        if kind is not None:
            text = _("Card {number} from the top: {card}.")
            yield Line(text.format(number=depth, card=card_name(components, kind)))
    if near := clues_near_top(pile):
        count = 1 + max(clue.depths[-1] for clue in near)
        if any(clue.hands for clue in near):
            text = ngettext(
                "On top or in a rival's hand: {cards}.",
                "Among the top {count} cards or in a rival's hand: {cards}.",
                count,
            )
        else:
            text = ngettext(
                "The top card: {cards}.", "Among the top {count} cards: {cards}.", count
            )
        cards = cards_named(components, [clue.kind for clue in near])
        yield Line(text.format(count=count, cards=cards))
    for seat, seen in enumerate(pile.seen):
        if seen and seat != view.seat:
            text = ngettext(
                "{name} knows {count} card of this deck.",
                "{name} knows {count} cards of this deck.",
                len(seen),
            )
            yield Line(text.format(name=players[seat].name, count=len(seen)), Tone.WARNING)


def stratum_lines(view: MiningIncView, players: Sequence[Player], deck: int) -> Iterator[Line]:
    components = view.components
    yield from knowledge_lines(view, players, deck)
    yield Line(mining_text(components, deck), Tone.QUIET)
    drills = [level_value(components, Track.DRILL, it.levels[Track.DRILL]) for it in view.players]
    if here := [
        player.name
        for player in players
        if player.seat not in view.out and deepest_deck(components, drills[player.seat]) == deck
    ]:
        # Translators: {names} lists the players whose drills reach this deck and no deeper.
        yield Line(_("Drills at this depth: {names}.").format(names=listed(here)), Tone.QUIET)
    if discards := view.decks[deck].discards:
        text = _("Discarded cards: {cards}.")
        yield Line(text.format(cards=cards_named(components, discards)), Tone.QUIET)
