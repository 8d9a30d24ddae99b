# kernel
"""How the player in turn stands, worked out once for each decision."""

from dataclasses import dataclass

from ai.games.mining_inc.plan import (
    Bill,
    add_completion,
    add_dig,
    aim_of,
    steps_to_dig,
    treasure_number,
    wealth,
)
from ai.games.mining_inc.script.weights import Weights
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.legality import Obstacle, obstacle_to_deck
from engine.games.mining_inc.model import NO_KIND, Position, ability, hand_size, in_turn
from engine.kernel.bits import among
from engine.kernel.native import nested

NO_TRACK = -1


@dataclass
class Outlook:
    weights: Weights = nested(Weights)
    aim: int = 0
    dollar: float = 0.0  # what one is worth now
    turns: float = 0.0  # until the player may win
    steps: int = 0  # the upgrades that the dig still needs
    big_cost: int = 0  # the energy of a dig or a cannon upgrade that nothing else holds up
    is_full: bool = False
    has_work: bool = False  # whether there is anything to spend energy on
    wanted: int = 0  # the best upgrade, affordable or not, or NO_TRACK
    wanted_price: int = 0


def survey(outlook: Outlook, position: Position) -> None:
    weights = outlook.weights
    player = in_turn(position)
    bill = Bill()
    work = 0.0
    outlook.aim = aim_of(player)
    outlook.steps = steps_to_dig(position, player)
    outlook.big_cost = 0
    if player.treasure == NO_KIND:
        add_dig(position, player, bill)
        work = weights.unknown_treasure
        if outlook.steps == 0:
            outlook.big_cost = position.components.decks[position.components.treasure_deck].energy
    else:
        add_completion(position, player, player.treasure, bill)
        if player.treasure == Kind.CANNON:
            outlook.big_cost = position.components.tracks[Track.CANNON].energy
    owed = bill.money - wealth(position, player)
    outlook.dollar = weights.dollar[outlook.aim]
    work += bill.energy + bill.iron * weights.iron_work + max(0, owed) * outlook.dollar
    if owed < 0 and player.treasure == NO_KIND:
        outlook.dollar = weights.spare_dollar
    outlook.turns = max(0.0, work - player.energy) / ability(position, player, Track.ENERGY)
    outlook.is_full = hand_size(player) >= ability(position, player, Track.CARGO)
    outlook.has_work = outlook.big_cost > 0
    for deck in range(position.components.treasure_deck):
        if position.sizes[deck] > 0 and obstacle_to_deck(position, player, deck) == Obstacle.NONE:
            outlook.has_work = True


def treasure_work(outlook: Outlook, position: Position, kind: int) -> float:
    """What the player in turn would need to complete this treasure, having dug it up."""
    weights = outlook.weights
    player = in_turn(position)
    bill = Bill()
    add_completion(position, player, kind, bill)
    owed = max(0, bill.money - wealth(position, player))
    work = bill.energy + bill.iron * weights.iron_work + owed * weights.dollar[0]
    return work + weights.treasure_bias[treasure_number(kind)]


def rivals_at(position: Position, deck: int) -> int:
    """How many other players could mine the deck, or for a treasure are one upgrade short."""
    count = 0
    for seat in range(position.rules.players):
        rival = position.players[seat]
        if seat != position.turn and not among(position.out, seat):
            if deck == position.components.treasure_deck:
                count += rival.treasure == NO_KIND and steps_to_dig(position, rival) <= 1
            else:
                count += obstacle_to_deck(position, rival, deck) == Obstacle.NONE
    return count
