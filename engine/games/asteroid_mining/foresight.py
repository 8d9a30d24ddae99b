"""What could follow a move that only prepares the next, so that a table can offer both at once."""

from copy import deepcopy
from dataclasses import replace

from engine.games.asteroid_mining.choices import AsteroidMiningChoice, describe_move
from engine.games.asteroid_mining.legal_moves import generate_moves
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.turn import apply_move
from engine.kernel.move_list import MoveList


def list_choices(position: Position) -> tuple[AsteroidMiningChoice, ...]:
    """Stopping a dig and each ship's largest load get their `then`. Neither reveals anything."""
    choices = {move: describe_move(position, move) for move in _legal_moves(position)}
    largest = {each.ship: move for move, each in choices.items() if each.verb == Verb.FUEL}
    for card, move in largest.items():
        after = _after(position, move)
        then = (describe_move(after, each) for each in _legal_moves(after))
        flights = tuple(each for each in then if each.verb == Verb.FLY and each.ship == card)
        choices[move] = replace(choices[move], then=flights)
    for move, choice in choices.items():
        # With an empty tank, stopping would convert Energite or lose the ship.
        if choice.verb == Verb.STOP and position.ships[position.dig.ship].fuel:
            choices[move] = replace(choice, then=list_choices(_after(position, move)))
    return tuple(choices.values())


def _legal_moves(position: Position) -> list[int]:
    legal = MoveList()
    generate_moves(position, legal)
    return legal.moves[: legal.count]


def _after(position: Position, move: int) -> Position:
    after = deepcopy(position, {id(position.components): position.components})
    apply_move(after, move)
    return after
