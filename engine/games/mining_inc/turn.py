# kernel
"""The course of play: who decides, what they may do, and what follows."""

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.mining_inc.decks import is_stalled, shuffle_discards_in
from engine.games.mining_inc.ending import check_treasure, finish
from engine.games.mining_inc.events import TurnBegan
from engine.games.mining_inc.exchange import buy_energy, open_exchange, sell_energy
from engine.games.mining_inc.hand import discard, play, sell, use
from engine.games.mining_inc.kinds import EFFECT_COUNT, EFFECTS, TRACKS, Track
from engine.games.mining_inc.legality import energy_cost, is_legal, money_cost
from engine.games.mining_inc.mining import mine
from engine.games.mining_inc.model import (
    NO_DECK,
    Ending,
    Position,
    Stage,
    Turn,
    ability,
    charge,
    earn,
    held,
    in_turn,
    income,
    pay,
    stage_of,
)
from engine.games.mining_inc.moves import END_TURN, ORDER_COUNT, Fee, Verb, move_of
from engine.games.mining_inc.scanning import put_back, scan
from engine.games.mining_inc.treasures import offer_iron, recall_iron
from engine.games.mining_inc.upgrades import upgrade
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, pack, second_of, verb_of
from engine.kernel.native import assign
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    return position.turn if position.ending == Ending.NONE else NOBODY


def turns_played(position: Position) -> int:
    players = position.rules.players
    return (position.round - 1) * players + (position.turn - position.starter + players) % players


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.ending != Ending.NONE:
        return
    if position.ordering != NO_DECK:
        _add_each(position, legal, Verb.ORDER, ORDER_COUNT)
        return
    components = position.components
    _add_each(position, legal, Verb.MINE, components.deck_count)
    _add_each(position, legal, Verb.SCAN, components.deck_count)
    for kind in components.goods[: components.goods_count]:
        _add(position, legal, move_of(Verb.SELL, kind))
    for kind in EFFECTS[:EFFECT_COUNT]:
        if held(position, in_turn(position), kind) > 0:
            _add(position, legal, move_of(Verb.USE, kind))
            _add(position, legal, move_of(Verb.PLAY, kind))
    if stage_of(position) == Stage.DISCARD:
        for face in components.faces[: components.face_count]:
            _add(position, legal, pack(Verb.DISCARD, face.kind, face.deck, 0))
    _add_each(position, legal, Verb.UPGRADE, TRACKS)
    _add(position, legal, move_of(Verb.OPEN_EXCHANGE, Fee.MONEY))
    _add(position, legal, move_of(Verb.OPEN_EXCHANGE, Fee.ENERGY))
    _add(position, legal, move_of(Verb.BUY_ENERGY, 0))
    _add(position, legal, move_of(Verb.SELL_ENERGY, 0))
    _add(position, legal, move_of(Verb.RECALL_IRON, 0))
    _add(position, legal, move_of(Verb.OFFER_IRON, 0))
    _add(position, legal, END_TURN)


def _add_each(position: Position, legal: MoveList, verb: int, parts: int) -> None:
    for part in range(parts):
        _add(position, legal, move_of(verb, part))


def _add(position: Position, legal: MoveList, move: int) -> None:
    if is_legal(position, move):
        add_move(legal, move)


def apply_move(position: Position, move: int) -> None:
    """Play a legal move."""
    verb = verb_of(move)
    if verb == Verb.END:
        end_turn(position)
        return
    if stage_of(position) == Stage.ACT:
        position.now.actions += 1
    price = money_cost(position, move)
    pay(position, price, energy_cost(position, move))
    if verb != Verb.SELL:
        position.now.free_sales = 0
    _act(position, move, price)
    check_treasure(position)
    restock(position)


def restock(position: Position) -> None:
    if position.ending == Ending.NONE and position.ordering == NO_DECK and is_stalled(position):
        shuffle_discards_in(position)


def _act(position: Position, move: int, price: int) -> None:
    verb = verb_of(move)
    part = first_of(move)
    if verb == Verb.MINE:
        mine(position, part)
    elif verb == Verb.SCAN:
        scan(position, part)
    elif verb == Verb.ORDER:
        put_back(position, part)
    elif verb == Verb.SELL:
        sell(position, part)
    elif verb == Verb.USE:
        use(position, part)
    elif verb == Verb.PLAY:
        play(position, part)
    elif verb == Verb.DISCARD:
        discard(position, part, second_of(move))
    elif verb == Verb.UPGRADE:
        upgrade(position, part, price)
    elif verb == Verb.OPEN_EXCHANGE:
        open_exchange(position, part)
    elif verb == Verb.BUY_ENERGY:
        buy_energy(position)
    elif verb == Verb.SELL_ENERGY:
        sell_energy(position)
    elif verb == Verb.RECALL_IRON:
        recall_iron(position)
    else:
        offer_iron(position)
        finish(position, Ending.IRON_STATUE)


def energy_kept(position: Position) -> int:
    """What the player in turn would take into their next turn."""
    return min(position.rules.kept_energy, in_turn(position).energy - position.now.fuel)


def end_turn(position: Position) -> None:
    note(position, TurnEnded(position.turn))
    in_turn(position).energy = energy_kept(position)
    fresh = Turn()
    assign(position.now, fresh)
    seat = position.turn
    while seat == position.turn or among(position.out, seat):
        seat = (seat + 1) % position.rules.players
        if seat == position.starter:
            if position.round >= position.rules.round_limit:
                finish(position, Ending.ROUND_LIMIT)
                return
            position.round += 1
            note(position, RoundBegan(position.round))
    position.turn = seat
    _begin_turn(position)


def _begin_turn(position: Position) -> None:
    player = in_turn(position)
    energy = ability(position, player, Track.ENERGY)
    note(position, TurnBegan(position.turn, energy, income(position, player)))
    charge(player, energy)
    earn(position, income(position, player))
    check_treasure(position)
    restock(position)
