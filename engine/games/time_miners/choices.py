"""The legal moves, each with what it would do. All of it comes from the rule files."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate

from engine.core.referee import Choice
from engine.games.time_miners.building import building
from engine.games.time_miners.combat import can_destroy, muster, strength_of, suffering_side
from engine.games.time_miners.components import Components, type_of
from engine.games.time_miners.events import Built, Moved, Piece, Shifted
from engine.games.time_miners.goals import Tally, fulfilled, progress, take_tally
from engine.games.time_miners.model import ABSENT, Battle, Position, Ship
from engine.games.time_miners.movement import flight
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.notation import spell_move
from engine.games.time_miners.shifting import shifting
from engine.games.time_miners.turn import apply_move
from engine.games.time_miners.view import BattleView, battle_view
from engine.kernel.bits import members, size_of
from engine.kernel.moves import first_of, second_of, verb_of


@dataclass(frozen=True)
class Order(Choice):
    progress: tuple[int, ...]  # of each goal in the hand, afterwards


@dataclass(frozen=True)
class Flight(Order):
    effect: Moved

    @property
    def cost(self) -> int:
        return len(self.effect.route) - 1 - len(self.effect.assists)


@dataclass(frozen=True)
class Shift(Order):
    effect: Shifted


@dataclass(frozen=True)
class Build(Order):
    effect: Built


@dataclass(frozen=True)
class Attack(Choice):
    """Each side's `worst` is the most ships that it can lose, and of those the strongest."""

    battle: BattleView
    attacker_worst: tuple[int, ...]
    defender_worst: tuple[int, ...]


@dataclass(frozen=True)
class Destroy(Choice):
    victim: Piece


@dataclass(frozen=True)
class Cease(Choice):
    pass


@dataclass(frozen=True)
class Swap(Choice):
    place: int


@dataclass(frozen=True)
class End(Choice):
    scores: tuple[int, ...]  # places in the hand


def list_choices(position: Position, moves: list[int]) -> tuple[Choice, ...]:
    return tuple(_choice(position, move) for move in moves)


def worst_losses(components: Components, ships: int, enemy: int) -> tuple[int, ...]:
    """Ships of one Strength are alike as victims, so only the first so many of each are tried."""
    alike = defaultdict(list)
    for berth in members(ships):
        alike[type_of(components, berth).strength].append(1 << berth)
    possible = [0]
    for berths in alike.values():
        grown = (victims | more for victims in possible for more in accumulate(berths))
        possible += [victims for victims in grown if can_destroy(components, enemy, victims)]
    return min(
        (-size_of(victims), -strength_of(components, victims), members(victims))
        for victims in possible
    )[-1]


def _progress_after(position: Position, move: int) -> tuple[int, ...]:
    """The order is tried on a copy of just what an order can change."""
    players = [
        replace(player, stock=[*player.stock], ships=[Ship(**vars(ship)) for ship in player.ships])
        if seat == position.turn or verb_of(move) != Verb.MOVE
        else player
        for seat, player in enumerate(position.players)
    ]
    trial = replace(position, players=players, planetoids=[*position.planetoids], journal=None)
    apply_move(trial, move)
    tally = Tally()
    take_tally(trial, trial.turn, tally)
    hand = players[trial.turn].hand
    return tuple(0 if card.goal == ABSENT else progress(tally, card.goal) for card in hand)


def _choice(position: Position, move: int) -> Choice:
    components = position.components
    text, first = spell_move(components, move), first_of(move)
    match verb_of(move):
        case Verb.MOVE:
            moved = flight(position, first, second_of(move))
            return Flight(text, _progress_after(position, move), moved)
        case Verb.REWIND | Verb.ADVANCE | Verb.MINE:
            effect = shifting(position, first, verb_of(move))
            return Shift(text, _progress_after(position, move), effect)
        case Verb.BUILD | Verb.BUILD_SOLAR:
            return Build(text, _progress_after(position, move), building(position, move))
        case Verb.ATTACK:
            battle = Battle()
            muster(position, first, second_of(move), battle)
            ours, theirs = battle.attacker.ships, battle.defender.ships
            worst = worst_losses(components, ours, theirs), worst_losses(components, theirs, ours)
            return Attack(text, battle_view(components, battle), *worst)
        case Verb.DESTROY:
            return Destroy(text, Piece(suffering_side(position).seat, first))
        case Verb.CEASE:
            return Cease(text)
        case Verb.SWAP:
            return Swap(text, first)
    return End(text, members(fulfilled(position)))
