# kernel
"""The facts of the decks, of the cards that have been seen, and of the treasures that are left."""

from ai.features.mining_inc.bills import Bill, add_mining
from ai.features.mining_inc.facts import CHANCES, CONTESTS, DRAWS, QUARTERS, Contest, Fact, Worth
from ai.features.mining_inc.holdings import room_of
from ai.features.mining_inc.means import EIGHTHS, spare, work_of
from ai.features.mining_inc.race import (
    Race,
    Races,
    chance_within,
    dig_time,
    is_seeking,
    rival_digger,
    turns_for,
)
from ai.features.mining_inc.sight import TREASURE_COUNT, Sight
from ai.net.description import Description, add_thing, capped, joined, magnitude, note_pair
from engine.games.mining_inc.components import NO_FACE, SCAN_LIMIT, face_of
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.kinds import Kind, is_goods, is_hazard
from engine.games.mining_inc.mining import withstands
from engine.games.mining_inc.model import Player, Position, end_face, first_face, held, kind_of
from engine.kernel.bits import among, size_of
from engine.kernel.native import lowest_bit

HALF = EIGHTHS // 2
EVEN_YIELD = 11  # stands for a deck that just repays the energy of mining it


def gain_from(position: Position, player: Player, kind: int, others: int) -> int:
    """The work that a card gives to a player who holds so many others of its kind."""
    if is_goods(kind):
        money: int = sale_value(position, player, kind, others + 1)
        return work_of(position, money - sale_value(position, player, kind, others), 0)
    if is_hazard(kind) and not withstands(position, player, kind):
        return 0
    gift = position.components.kinds[kind]
    return work_of(position, gift.money + gift.rebate, gift.energy)


def worth_of(position: Position, player: Player, kind: int, others: int) -> int:
    if kind == Kind.IRON and is_statue_out(position):
        return Worth.OWN_IRON if player.treasure == Kind.STATUE else Worth.RIVAL_IRON
    if kind == Kind.OIL:
        return Worth.OIL
    return capped(gain_from(position, player, kind, others) // HALF, Worth.OIL)


def drawn_worth(position: Position, player: Player, kind: int) -> int:
    return worth_of(position, player, kind, held(position, player, kind))


def is_statue_out(position: Position) -> bool:
    found = False
    for player in position.players[: position.rules.players]:
        found = found or player.treasure == Kind.STATUE
    return found


def steps_to_mine(position: Position, player: Player, deck: int) -> int:
    bill = Bill()
    add_mining(bill, position, player, deck)
    return bill.upgrades


def draws_in_reach(position: Position, race: Race, deck: int) -> int:
    """How many cards the energy of the seat's soonest turn pays for."""
    energy: int = race.means.energy + (race.means.pace if race.wait else 0)
    return min(position.sizes[deck], energy // position.components.decks[deck].energy)


def deck_yield(position: Position, sight: Sight, player: Player, deck: int) -> int:
    """The mean gain of a card less the energy of mining it, in quarters of an energy."""
    view = sight.decks[deck]
    total = 0
    for face in range(first_face(position, deck), end_face(position, deck)):
        if sight.odds[face]:
            kind = kind_of(position, face)
            gain = gain_from(position, player, kind, held(position, player, kind))
            total += sight.odds[face] * min(gain, 32 * EIGHTHS)
    mean: int = total // max(1, view.total) - EIGHTHS * position.components.decks[deck].energy
    return EVEN_YIELD + mean // 2


def chance_of(position: Position, sight: Sight, kind: int, deck: int, parts: int) -> int:
    """In so many parts, rounded up, that the first card that is not known is of this kind."""
    face = face_of(position.components, kind, deck)
    if face == NO_FACE or sight.odds[face] == 0:
        return 0
    return (parts * sight.odds[face] - 1) // sight.decks[deck].total + 1


def note_deck(told: Description, position: Position, sight: Sight, race: Race, deck: int) -> None:
    player = position.players[race.seat]
    steps = steps_to_mine(position, player, deck)
    draws: int = 0 if steps else capped(draws_in_reach(position, race, deck), DRAWS)
    note_pair(told, Fact.DECK_SIZE, joined(deck, steps, 3), magnitude(position.sizes[deck]))
    note_pair(told, Fact.DECK_AIM, deck, race.aim)
    if sight.decks[deck].total == 0:
        return
    gain = deck_yield(position, sight, player, deck)
    note_pair(told, Fact.DECK_YIELD, DRAWS if steps else draws, gain)
    note_pair(told, Fact.DECK_STOCK, (position.sizes[deck] - sight.decks[deck].known) // 3, gain)
    if steps == 0:
        matching = _chance_of_a_match(position, sight, player, deck)
        note_pair(told, Fact.DECK_MATCH, room_of(position, player), matching)
    if is_statue_out(position):
        owner = joined(player.treasure == Kind.STATUE, draws, DRAWS)
        note_pair(told, Fact.DECK_IRON, owner, chance_of(position, sight, Kind.IRON, deck, 12))


def note_decks(told: Description, position: Position, sight: Sight, race: Race) -> None:
    for deck in range(position.components.treasure_deck):
        if position.sizes[deck] > 0:
            add_thing(told)
            note_deck(told, position, sight, race, deck)
            _note_seen_cards(told, position, sight, race, deck)


def contest_of(position: Position, races: Races, seat: int) -> int:
    race = races.of[seat]
    rival = races.of[rival_digger(races, position, seat)]
    if not is_seeking(race):
        return Contest.DONE
    if not is_seeking(rival):
        return Contest.ALONE
    can_dig: bool = spare(race.means, position, race.dig, 0) >= 0
    if spare(rival.means, position, rival.dig, 0) >= 0:
        return Contest.NOW if can_dig and race.wait < rival.wait else Contest.LATER
    if can_dig:
        return Contest.NOW
    return Contest.SOONER if dig_time(race, position) < dig_time(rival, position) else Contest.LATER


def note_treasures(
    told: Description, position: Position, sight: Sight, races: Races, seat: int
) -> None:
    race = races.of[seat]
    deck = position.components.treasure_deck
    contest = contest_of(position, races, seat)
    for number in range(TREASURE_COUNT):
        if among(sight.left, number):
            places = sight.places[number]
            depth: int = position.sizes[deck] - 1 - lowest_bit(places)
            knows: bool = position.players[seat].seen[deck] & places == places
            if size_of(places) > 1:
                depth = SCAN_LIMIT + (position.ordering == deck)
            on_top = chance_within(sight, 1 << number, 1)
            scanned = chance_within(sight, 1 << number, race.window)
            reach: int = 2 if on_top == QUARTERS else min(1, scanned)
            add_thing(told)
            note_pair(told, Fact.TREASURE_PLACE, joined(number, knows, 2), depth)
            note_pair(told, Fact.TREASURE_ODDS, joined(number, on_top, CHANCES), scanned)
            note_pair(told, Fact.TREASURE_CONTEST, joined(number, contest, CONTESTS), reach)
            turns = turns_for(race, race.works[number])
            note_pair(told, Fact.TREASURE_TURNS, number, magnitude(1 + turns // HALF))


def _chance_of_a_match(position: Position, sight: Sight, player: Player, deck: int) -> int:
    """In quarters, that a card joins goods in the hand, and so takes no sale of its own."""
    odds = 0
    for face in range(first_face(position, deck), end_face(position, deck)):
        kind = kind_of(position, face)
        if sight.odds[face] and is_goods(kind) and held(position, player, kind) > 0:
            odds += sight.odds[face]
    return (2 * QUARTERS * odds // sight.decks[deck].total + 1) // 2


def _note_seen_cards(
    told: Description, position: Position, sight: Sight, race: Race, deck: int
) -> None:
    """A card is within the reach of the seat's soonest turn, one draw beyond it, or further."""
    player = position.players[race.seat]
    view = sight.decks[deck]
    if view.known == 0 or steps_to_mine(position, player, deck) > 0:
        return
    for depth in range(view.known):
        worth = drawn_worth(position, player, view.kinds[depth])
        beyond: int = depth + 1 - draws_in_reach(position, race, deck)
        reach = joined(race.means.waits, beyond, 3)
        knows: bool = among(player.seen[deck], position.sizes[deck] - 1 - depth)
        add_thing(told)
        note_pair(told, Fact.CARD_REACH, reach, worth)
        note_pair(told, Fact.CARD_DEPTH, depth, worth)
        note_pair(told, Fact.CARD_KNOWN, 2 if position.ordering == deck else knows, reach)
