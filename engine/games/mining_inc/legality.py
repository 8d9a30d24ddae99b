# kernel
"""What a move costs, and what stands in its way."""

from enum import IntEnum

from engine.games.mining_inc.components import NO_FACE, face_of
from engine.games.mining_inc.exchange import lot_energy, lot_money
from engine.games.mining_inc.kinds import Kind, Track, has_effect, is_goods, is_playable
from engine.games.mining_inc.model import (
    ACTION_LIMIT,
    NO_KIND,
    Exchange,
    Player,
    Position,
    Stage,
    ability,
    held,
    in_turn,
    stage_of,
)
from engine.games.mining_inc.moves import ORDER_LENGTH, Fee, Verb
from engine.games.mining_inc.scanning import scan_depth, scan_energy
from engine.games.mining_inc.upgrades import steps_left, upgrade_price
from engine.kernel.moves import first_of, second_of, verb_of


class Obstacle(IntEnum):
    NONE = 0
    MUST_ORDER = 1
    MUST_DISCARD = 2
    NOTHING_TO_ORDER = 3
    ROOM_IN_HOLD = 4
    ACTION_LIMIT = 5
    WRONG_COUNT = 6
    EMPTY_DECK = 7
    WEAK_DRILL = 8
    WEAK_HULL = 9
    HAS_TREASURE = 10
    WRONG_CARD = 11
    NOT_HELD = 12
    NOT_IN_PLAY = 13
    TOP_LEVEL = 14
    ALREADY_OPEN = 15
    NOT_OPEN = 16
    ONE_WAY = 17
    NO_STATUE = 18
    TOO_LITTLE_IRON = 19
    TOO_LITTLE_ENERGY = 20
    TOO_LITTLE_MONEY = 21


def energy_cost(position: Position, move: int) -> int:
    verb = verb_of(move)
    if verb == Verb.MINE:
        return position.components.decks[first_of(move)].energy
    if verb == Verb.UPGRADE:
        return position.components.tracks[first_of(move)].energy
    if verb == Verb.SCAN:
        return scan_energy(position, in_turn(position), position.now.scans)
    if verb == Verb.SELL and position.now.free_sales == 0:
        return position.components.sale_energy
    if verb == Verb.OPEN_EXCHANGE and first_of(move) == Fee.ENERGY:
        return position.components.fee_energy
    return lot_energy(position, position.market) if verb == Verb.SELL_ENERGY else 0


def money_cost(position: Position, move: int) -> int:
    verb = verb_of(move)
    if verb == Verb.UPGRADE:
        return upgrade_price(position, position.turn, first_of(move))
    if verb == Verb.OPEN_EXCHANGE and first_of(move) == Fee.MONEY:
        return position.components.fee_money
    if verb == Verb.RECALL_IRON:
        return position.components.statue_recall
    return lot_money(position, position.market) if verb == Verb.BUY_ENERGY else 0


def is_legal(position: Position, move: int) -> bool:
    return obstacle_to(position, move) == Obstacle.NONE


def obstacle_to(position: Position, move: int) -> int:
    """For any well-formed move, in a game that is not over."""
    obstacle = _untimely(position, verb_of(move))
    if obstacle == Obstacle.NONE:
        obstacle = _forbidden(position, move)
    if obstacle != Obstacle.NONE:
        return obstacle
    if energy_cost(position, move) > in_turn(position).energy:
        return Obstacle.TOO_LITTLE_ENERGY
    if money_cost(position, move) > in_turn(position).money:
        return Obstacle.TOO_LITTLE_MONEY
    return Obstacle.NONE


def obstacle_to_deck(position: Position, player: Player, deck: int) -> int:
    """What keeps a player from a deck, whatever their energy and its cards."""
    if deck == position.components.treasure_deck and player.treasure != NO_KIND:
        return Obstacle.HAS_TREASURE
    if ability(position, player, Track.DRILL) < position.components.decks[deck].drill:
        return Obstacle.WEAK_DRILL
    if ability(position, player, Track.HULL) < position.components.decks[deck].hull:
        return Obstacle.WEAK_HULL
    return Obstacle.NONE


def _untimely(position: Position, verb: int) -> int:
    stage = stage_of(position)
    if stage == Stage.ORDER:
        return Obstacle.NONE if verb == Verb.ORDER else Obstacle.MUST_ORDER
    if verb == Verb.ORDER:
        return Obstacle.NOTHING_TO_ORDER
    if stage == Stage.DISCARD:
        return Obstacle.NONE if _sheds_a_card(verb) else Obstacle.MUST_DISCARD
    if verb == Verb.DISCARD:
        return Obstacle.ROOM_IN_HOLD
    if position.now.actions >= ACTION_LIMIT and verb != Verb.END:
        return Obstacle.ACTION_LIMIT
    return Obstacle.NONE


def _sheds_a_card(verb: int) -> bool:
    """Other than by selling it, for which an overfull hold is too late."""
    return verb == Verb.USE or verb == Verb.PLAY or verb == Verb.DISCARD or verb == Verb.OFFER_IRON


def _forbidden(position: Position, move: int) -> int:
    player = in_turn(position)
    verb = verb_of(move)
    part = first_of(move)
    if verb == Verb.MINE or verb == Verb.SCAN:
        if position.sizes[part] == 0:
            return Obstacle.EMPTY_DECK
        return obstacle_to_deck(position, player, part) if verb == Verb.MINE else Obstacle.NONE
    if verb == Verb.ORDER:
        fits = ORDER_LENGTH[part] == scan_depth(position, position.ordering)
        return Obstacle.NONE if fits else Obstacle.WRONG_COUNT
    if verb == Verb.SELL or verb == Verb.USE or verb == Verb.PLAY or verb == Verb.DISCARD:
        return _card_obstacle(position, player, verb, part, second_of(move))
    if verb == Verb.UPGRADE:
        if player.levels[part] == 0:
            return Obstacle.NOT_IN_PLAY
        return Obstacle.NONE if steps_left(position, player, part) > 0 else Obstacle.TOP_LEVEL
    if verb == Verb.OPEN_EXCHANGE or verb == Verb.BUY_ENERGY or verb == Verb.SELL_ENERGY:
        return _exchange_obstacle(position.now.exchange, verb)
    if (verb == Verb.RECALL_IRON or verb == Verb.OFFER_IRON) and player.treasure != Kind.STATUE:
        return Obstacle.NO_STATUE
    if (
        verb == Verb.OFFER_IRON
        and held(position, player, Kind.IRON) < position.components.statue_iron
    ):
        return Obstacle.TOO_LITTLE_IRON
    return Obstacle.NONE


def _card_obstacle(position: Position, player: Player, verb: int, kind: int, deck: int) -> int:
    if verb == Verb.DISCARD:
        face = face_of(position.components, kind, deck)
        return Obstacle.NONE if face != NO_FACE and player.hand[face] > 0 else Obstacle.NOT_HELD
    if (
        (verb == Verb.SELL and not is_goods(kind))
        or (verb == Verb.USE and not has_effect(kind))
        or (verb == Verb.PLAY and not is_playable(kind))
    ):
        return Obstacle.WRONG_CARD
    return Obstacle.NONE if held(position, player, kind) > 0 else Obstacle.NOT_HELD


def _exchange_obstacle(exchange: int, verb: int) -> int:
    """Buying and selling in one turn would make money without end."""
    if verb == Verb.OPEN_EXCHANGE:
        return Obstacle.NONE if exchange == Exchange.CLOSED else Obstacle.ALREADY_OPEN
    if exchange == Exchange.CLOSED:
        return Obstacle.NOT_OPEN
    opposite = Exchange.SELLING if verb == Verb.BUY_ENERGY else Exchange.BUYING
    return Obstacle.ONE_WAY if exchange == opposite else Obstacle.NONE
