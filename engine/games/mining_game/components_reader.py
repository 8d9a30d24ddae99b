"""Checking the components that a file gives, and building their tables."""

from collections import Counter

from msgspec.structs import asdict

from engine.core.ids import read_names
from engine.core.notation import Notation, parse_word
from engine.errors import GameError
from engine.files.components import ComponentsFile
from engine.files.validation import reading
from engine.games.mining_game.board_reader import read_board
from engine.games.mining_game.components import Components, Effect, Points
from engine.games.mining_game.components_schema import ComponentsEntry, EventEntry
from engine.games.mining_game.moves import Verb
from engine.i18n import _
from engine.kernel.bits import size_of


def _build(entry: ComponentsEntry) -> Components:
    components = Components(
        starting_money=entry.money.start,
        late_start_money=entry.money.late_start,
        money_per_point=entry.money.per_point,
        base_price=entry.prices.base,
        price_per_step=entry.prices.per_step,
        equipment_price=entry.prices.equipment,
        contractor_percent=entry.prices.contractor_percent,
        degree_roll=entry.rolls.degree,
        site_roll=entry.rolls.site,
        permit_roll=entry.rolls.permit,
        sure_try=entry.rolls.sure_try,
        sites_to_announce=entry.ending.sites,
        announcing_round=entry.ending.announcing_round,
        race_rounds=entry.ending.race_rounds,
        points=Points(**asdict(entry.points)),
    )
    names = read_names("components.places", entry.places, COMPONENTS_FILE.printed_names("places"))
    _read_deck(components, entry.events)
    read_board(components, entry, names)
    with reading("components.ending.sites"):
        if entry.ending.sites > (sites := size_of(components.sites)):
            message = _("it cannot be more than the number of sites, which is {count}")
            raise GameError(message.format(count=sites))
    components.notation = Notation(
        {verb: [None, components.space_words] if verb is Verb.GO else [] for verb in Verb}
    )
    return components


def _read_deck(components: Components, cards: list[EventEntry]) -> None:
    components.card_words = read_names("components.events", cards, {})
    effects = [_effect_of(card, f"components.events[{n}]") for n, card in enumerate(cards)]
    with reading("components.events"):
        _check_deck(cards, effects)
    components.card_count = len(cards)
    components.card_names = tuple(card.name for card in cards)
    for number, (card, effect) in enumerate(zip(cards, effects, strict=True)):
        components.effect[number] = effect
        components.amount[number] = card.amount
        components.copies[number] = card.copies
        components.memberships |= (effect is Effect.MEMBERSHIP) << number


def _effect_of(card: EventEntry, path: str) -> Effect:
    with reading(f"{path}.effect"):
        effect = parse_word(card.effect, Effect)
    with reading(f"{path}.amount"):
        if (card.amount > 0) != (effect in {Effect.INCOME, Effect.FINE}):
            raise GameError(_("an income or a fine has an amount, and no other card has"))
    return effect


def _check_deck(cards: list[EventEntry], effects: list[Effect]) -> None:
    if effects.count(Effect.REROLL) > 1:
        raise GameError(_("there can be only one kind of reroll card"))
    returning = Counter[Effect]()
    for card, effect in zip(cards, effects, strict=True):
        if effect not in {Effect.REROLL, Effect.MEMBERSHIP}:
            returning[effect] += card.copies
    if not returning:
        raise GameError(_("there must be a card that nobody keeps, or the deck could run out"))
    if 2 * returning[Effect.EXTRA_TURN] > returning.total():
        message = _("extra turns may be at most half of the cards that nobody keeps")
        raise GameError(message)  # or a turn could go on for ever


COMPONENTS_FILE: ComponentsFile[ComponentsEntry, Components] = ComponentsFile(
    "mining-game", ComponentsEntry, _build
)
