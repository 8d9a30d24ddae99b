# kernel
"""What a player must still pay to dig up a treasure, and to complete one."""

from dataclasses import dataclass

from ai.features.mining_inc.sight import Sight
from engine.games.mining_inc.components import DECK_LIMIT, NO_FACE, copies_of, face_of, level_value
from engine.games.mining_inc.kinds import MAIN_TRACK_COUNT, MAIN_TRACKS, Kind, Track
from engine.games.mining_inc.legality import Obstacle, obstacle_to_deck
from engine.games.mining_inc.model import Player, Position, ability, end_card, first_card
from engine.games.mining_inc.treasures import motherload_grant
from engine.games.mining_inc.upgrades import discounted_price, steps_left
from engine.kernel.native import array

NEVER = 9999


@dataclass
class Bill:
    money: int = 0
    energy: int = 0
    upgrades: int = 0
    dearest: int = 0  # of their prices, which is the most that a rebate can save
    is_guess: bool = False  # whether the energy depends on cards that are not known


@dataclass
class Haul:
    iron: list[int] = array(int, DECK_LIMIT)


def add_upgrades(bill: Bill, position: Position, track: int, count: int, discount: int) -> None:
    if count > 0:
        price = discounted_price(position, track, discount)
        bill.money += count * price
        bill.energy += count * position.components.tracks[track].energy
        bill.upgrades += count
        bill.dearest = max(bill.dearest, price)


def add_mining(bill: Bill, position: Position, player: Player, deck: int) -> None:
    """For one card, and the equipment that its deck needs."""
    needs = position.components.decks[deck]
    discount = ability(position, player, Track.COMPANY)
    drills = _steps_to(position, player, Track.DRILL, needs.drill)
    hulls = _steps_to(position, player, Track.HULL, needs.hull)
    add_upgrades(bill, position, Track.DRILL, drills, discount)
    add_upgrades(bill, position, Track.HULL, hulls, discount)
    bill.energy += needs.energy


def add_treasure(bill: Bill, position: Position, player: Player, kind: int) -> None:
    """From the present to the win. For a statue that the player holds, see `add_iron`."""
    components = position.components
    is_held: bool = player.treasure == kind
    if kind == Kind.MACHINE:
        _add_machine(bill, position, player)
        bill.energy += 0 if is_held else components.decks[components.treasure_deck].energy
        return
    if not is_held:
        add_mining(bill, position, player, components.treasure_deck)
    if kind == Kind.MOTHERLOAD:
        grant: int = 0 if is_held else motherload_grant(position)
        bill.money += max(0, components.motherload_goal - grant)
    elif kind == Kind.CANNON:
        count: int = steps_left(position, player, Track.CANNON) - (0 if is_held else 1)
        add_upgrades(bill, position, Track.CANNON, count, ability(position, player, Track.COMPANY))
    else:
        bill.energy += _energy_after_recall(position)
        bill.is_guess = True


def add_iron(bill: Bill, position: Position, player: Player, sight: Sight, missing: int) -> None:
    """The expected draws, each time from the cheapest deck. With too little Iron left, a recall."""
    haul = Haul()
    for _ in range(missing):
        least = NEVER
        source = 0
        for deck in range(position.components.treasure_deck):
            if obstacle_to_deck(position, player, deck) == Obstacle.NONE:
                draws: int = _draws_for(position, sight, deck, haul.iron[deck] + 1)
                draws -= _draws_for(position, sight, deck, haul.iron[deck])
                energy: int = draws * position.components.decks[deck].energy
                if energy < least:
                    least = energy
                    source = deck
        if least > NEVER // 2:
            bill.money = position.components.statue_recall
            bill.energy = _energy_after_recall(position)
            bill.is_guess = True
            return
        haul.iron[source] += 1
        bill.energy += least
        if _draws_for(position, sight, source, haul.iron[source]) > sight.decks[source].known:
            bill.is_guess = True


def _draws_for(position: Position, sight: Sight, deck: int, iron: int) -> int:
    """The expected number, to the nearest. NEVER if the deck is not likely to hold so much."""
    view = sight.decks[deck]
    draws = 0
    while iron > 0 and draws < view.known:
        iron -= view.kinds[draws] == Kind.IRON
        draws += 1
    if iron == 0:
        return draws
    face = face_of(position.components, Kind.IRON, deck)
    if face == NO_FACE or view.total == 0:
        return NEVER
    cards: int = position.sizes[deck] - draws
    share: int = min(cards * sight.odds[face], copies_of(position.components, face) * view.total)
    if 2 * share < (2 * iron - 1) * view.total:
        return NEVER
    return draws + (2 * iron * (cards + 1) * view.total // (share + view.total) + 1) // 2


def _energy_after_recall(position: Position) -> int:
    """For all of the statue's Iron, at the rate of the full deck where it comes cheapest."""
    components = position.components
    least = NEVER
    for deck in range(components.treasure_deck):
        face = face_of(components, Kind.IRON, deck)
        if face != NO_FACE:
            gaps: int = end_card(position, deck) - first_card(position, deck) + 1
            energy: int = components.statue_iron * gaps * components.decks[deck].energy
            least = min(least, energy // (copies_of(components, face) + 1))
    return least


def _add_machine(bill: Bill, position: Position, player: Player) -> None:
    """The Company comes first, for its discount on the rest."""
    components = position.components
    top = components.tracks[Track.COMPANY].top_level
    for level in range(player.levels[Track.COMPANY], top):
        add_upgrades(
            bill, position, Track.COMPANY, 1, level_value(components, Track.COMPANY, level)
        )
    discount = level_value(components, Track.COMPANY, top)
    for track in MAIN_TRACKS[:MAIN_TRACK_COUNT]:
        if track != Track.COMPANY:
            add_upgrades(bill, position, track, steps_left(position, player, track), discount)


def _steps_to(position: Position, player: Player, track: int, strength: int) -> int:
    level = player.levels[track]
    while level_value(position.components, track, level) < strength:
        level += 1
    return level - player.levels[track]
