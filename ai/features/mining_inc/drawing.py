# kernel
"""The facts of mining, scanning and putting scanned cards back."""

from ai.features.mining_inc.cards import (
    HALF,
    contest_of,
    drawn_worth,
    draws_in_reach,
    note_deck,
    steps_to_mine,
)
from ai.features.mining_inc.facts import CONTESTS, DRAWS, WORTHS, Fact
from ai.features.mining_inc.holdings import room_of
from ai.features.mining_inc.means import EIGHTHS, spare
from ai.features.mining_inc.race import Race, Races, is_seeking, rival_digger
from ai.features.mining_inc.sight import Sight, treasure_number
from ai.net.description import Description, capped, joined, magnitude, note, note_pair
from engine.games.mining_inc.components import SCAN_LIMIT
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.model import Position, card_at, in_turn, kind_of
from engine.games.mining_inc.moves import ORDER_LENGTH, former_depth
from engine.games.mining_inc.scanning import scan_depth, scan_energy
from engine.kernel.bits import size_of


def note_mining(
    told: Description, position: Position, sight: Sight, races: Races, deck: int
) -> None:
    race = races.of[position.turn]
    note_pair(told, Fact.TOP_SEEN, deck, _watchers(position, deck))
    if deck == position.components.treasure_deck:
        note(told, Fact.REGRET, magnitude((race.prospects[1] - race.work) // HALF))
    else:
        _note_ore(told, position, sight, race, deck, 0)


def scan_news(position: Position, deck: int) -> int:
    """The cards that a scan would show the seat in turn for the first time."""
    places = top_places(position, deck, scan_depth(position, deck))
    return size_of(places & ~in_turn(position).seen[deck])


def note_scan(told: Description, position: Position, sight: Sight, races: Races, deck: int) -> None:
    race = races.of[position.turn]
    player = in_turn(position)
    window = scan_depth(position, deck)
    news = scan_news(position, deck)
    energy = scan_energy(position, player, position.now.scans)
    draws: int = capped(
        (race.means.energy - energy) // position.components.decks[deck].energy, DRAWS
    )
    if steps_to_mine(position, player, deck) > 0:
        draws = DRAWS
    note_pair(told, Fact.SCAN_NEWS, joined(energy > 0, news, SCAN_LIMIT + 1), draws)
    if deck == position.components.treasure_deck:
        contest = contest_of(position, races, position.turn)
        gain: int = race.prospects[1] - race.prospects[race.window]
        note_pair(told, Fact.SCAN_GAIN, contest, magnitude(gain // HALF))
        note_pair(told, Fact.SCAN_SEEN, joined(contest, _watchers(position, deck), 4), window - 1)
    else:
        note_pair(told, Fact.TOP_SEEN, deck, _watchers(position, deck))
        _note_ore(told, position, sight, race, deck, 1)


def note_order(told: Description, position: Position, races: Races, order: int) -> None:
    deck = position.ordering
    player = in_turn(position)
    draws: int = capped(draws_in_reach(position, races.of[position.turn], deck), DRAWS)
    if steps_to_mine(position, player, deck) > 0:
        draws = DRAWS
    for depth in range(ORDER_LENGTH[order]):
        kind = kind_of(position, card_at(position, deck, former_depth(order, depth)))
        if deck == position.components.treasure_deck:
            _note_treasure(told, position, races, depth, treasure_number(kind))
        else:
            place = joined(depth, draws, DRAWS + 1)
            note_pair(told, Fact.ORDER_CARD, place, drawn_worth(position, player, kind))


def _note_ore(
    told: Description, position: Position, sight: Sight, race: Race, deck: int, scans: int
) -> None:
    player = in_turn(position)
    view = sight.decks[deck]
    top: int = drawn_worth(position, player, view.kinds[0]) if view.known else WORTHS
    note_pair(told, Fact.TOP_CARD, joined(scans, room_of(position, player), 3), top)
    if view.known > 1:
        note_pair(told, Fact.SECOND_CARD, scans, drawn_worth(position, player, view.kinds[1]))
    note_deck(told, position, sight, race, deck)


def _note_treasure(
    told: Description, position: Position, races: Races, depth: int, number: int
) -> None:
    race = races.of[position.turn]
    rival = races.of[rival_digger(races, position, position.turn)]
    place = joined(depth, contest_of(position, races, position.turn), CONTESTS)
    note_pair(told, Fact.ORDER_TREASURE, place, number)
    if depth < 2:
        if is_seeking(race):
            note_pair(told, Fact.ORDER_OWN_WORK, place, _extra_work(race, number))
        if is_seeking(rival):
            note_pair(told, Fact.ORDER_RIVAL_WORK, place, _extra_work(rival, number))
        own = joined(depth, _turns_to_pay(race, position, number), 3)
        note_pair(told, Fact.ORDER_WINS, own, _turns_to_pay(rival, position, number))


def _extra_work(race: Race, number: int) -> int:
    """Beyond that of the seat's nearest treasure, in steps of two energy, rounded up."""
    return (race.works[number] - race.works[race.nearest] + 2 * EIGHTHS - 1) // (2 * EIGHTHS)


def _turns_to_pay(race: Race, position: Position, number: int) -> int:
    """0 for the seat's soonest turn, 1 for the next, and otherwise 2."""
    if is_seeking(race) and not race.bills[number].is_guess:
        for turns in range(2):
            if spare(race.means, position, race.bills[number], turns) >= 0:
                return turns
    return 2


def _watchers(position: Position, deck: int) -> int:
    """Who has seen the top card: a bit for the player in turn, and one for any rival."""
    top = top_places(position, deck, 1)
    watchers = 0
    for seat in range(position.rules.players):
        if position.players[seat].seen[deck] & top:
            watchers |= 1 if seat == position.turn else 2
    return watchers
