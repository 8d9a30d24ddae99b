"""What may befall a refinery before its owner's next turn, if no piece moves but to attack it."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from engine.games.belt_miner.building import build, repair
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.drift import COLOURS, damage_by, landing
from engine.games.belt_miner.events import Piece, piece_of
from engine.games.belt_miner.forecast import Belt
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.public_board import public_board
from engine.games.belt_miner.raids import Raiders, chance_against
from engine.games.belt_miner.tokens import drifts
from engine.games.belt_miner.view import BeltView, RefineryView

Damage = dict[int, Fraction]
"""The chance of each amount of damage."""


@dataclass(frozen=True)
class RefineryDanger:
    white_dwarf: Fraction  # that a blast destroys it
    drift: Fraction  # that a token strikes it
    raiders: tuple[Piece, ...]
    raid: Fraction  # that any of their attacks succeeds
    damage: Damage  # by drift and raids together, in the futures without such a blast

    def loss(self, health: int) -> Fraction:
        """The chance that it is destroyed, if the turn leaves it with this health."""
        return sum((p for points, p in self.damage.items() if points >= health), self.white_dwarf)


def refinery_danger(view: BeltView, refinery: RefineryView) -> RefineryDanger:
    """For a refinery of the seat in turn."""
    board, cell = public_board(view), refinery.cell
    belt, raiders = Belt(view, board), Raiders(view, board, refinery.piece.owner)
    dwarf, drift = Fraction(0), defaultdict[int, Fraction](Fraction)
    for chance, blasts in belt.blasts(cell):
        if any(distance(blast, cell) <= 1 for blast in blasts):
            dwarf += chance
        else:
            for points, share in _drift_damage(view, belt, cell, blasts).items():
                drift[points] += chance * share
    odds, raid = chance_against(board, Kind.REFINERY), {0: Fraction(1)}
    for _attack in raiders.attacks(cell):
        raid = _both(raid, {0: 1 - odds, view.components.attack_damage: odds})
    struck = 1 - dwarf - drift.get(0, 0)
    return RefineryDanger(dwarf, struck, raiders.reaching(cell), 1 - raid[0], _both(drift, raid))


def after_paying(view: BeltView, choice: BeltChoice) -> tuple[int, dict[Piece, int]]:
    """The pile and each refinery's health that a build or a repair leaves its seat with."""
    board = public_board(view)
    if choice.verb == Verb.BUILD:
        build(board, choice.piece.kind, choice.cell)
    else:
        repair(board, choice.piece.kind, choice.piece.number)
    own = (each for each in board.refineries if each.health and each.owner == view.turn)
    return board.ore[view.turn], {piece_of(each): each.health for each in own}


def _drift_damage(view: BeltView, belt: Belt, cell: int, blasts: tuple[int, ...]) -> Damage:
    """A token strikes a refinery before it could bounce off another, so each counts alone."""
    tokens = belt.around(cell, blasts)
    trial = belt.lay([token for token in tokens if not drifts(token)])
    strikes = [
        [damage_by(trial, token) * (landing(trial, token, roll) == cell) for roll in range(COLOURS)]
        for token in tokens
        if drifts(token) and token.cell != cell and view.round < view.round_limit
    ]
    if strikes and not view.drift_each:
        strikes = [[sum(points) for points in zip(*strikes, strict=True)]]
    damage = {0: Fraction(1)}
    for rolls in strikes:
        damage = _both(damage, {each: Fraction(rolls.count(each), COLOURS) for each in rolls})
    return damage


def _both(one: Damage, other: Damage) -> Damage:
    """The total of two independent sources."""
    total: Damage = defaultdict(Fraction)
    for points, chance in one.items():
        for more, share in other.items():
            total[points + more] += chance * share
    return total
