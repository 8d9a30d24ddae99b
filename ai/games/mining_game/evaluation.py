# kernel
"""Each player's chance to win. The values were fitted to the results of scripted games."""

from dataclasses import dataclass

from ai.games.mining_game.race import lead_of, nearness, wealth_of
from ai.games.mining_game.tours import TURNS, Itinerary, make_plan, prospect
from ai.search.seat_values import SeatValues, to_chances
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.model import Position, Stage
from engine.games.mining_game.movement import steps_between
from engine.kernel.bits import among, size_of
from engine.kernel.native import sqrt

MARGIN_SHARE = 0.02  # so that a rival plays on sensibly when the game is won or lost
MARGIN_SCALE = 5.0  # the lead, in points, that earns half of what a margin can
OUT = -999.0


@dataclass
class Values:
    banked: float = 0.0  # in the race: how much only whole points count
    prospect: float = 0.0
    race_prospect: float = 0.0
    no_permit: float = 0.0
    to_tukes: float = 0.0  # for each turn of the way
    untaken: float = 0.0  # for each degree or piece of equipment that is still to be had
    race_untaken: float = 0.0
    unjoined: float = 0.0  # for each membership
    near_home: float = 0.0
    doubt: float = 0.0  # the variance of the outcome, in points squared,
    doubt_per_site: float = 0.0  # and more for each free site
    race_doubt_per_site: float = 0.0
    doubt_far: float = 0.0  # and while the leader is far from the Museum


VALUES = Values(
    banked=0.73, prospect=0.72, race_prospect=0.55, no_permit=-1.5, to_tukes=-0.05, untaken=0.12,
    race_untaken=0.17, unjoined=0.08, near_home=0.3, doubt=0.41, doubt_per_site=0.15,
    race_doubt_per_site=0.29, doubt_far=1.74,
)  # fmt: skip


def judge(plan: Itinerary, values: Values, position: Position, results: SeatValues) -> None:
    seats = position.rules.players
    if position.stage == Stage.OVER:
        for seat in range(seats):
            won = among(position.winners, seat)
            results.of[seat] = 1.0 / size_of(position.winners) if won else 0.0
    else:
        leader = 0
        for seat in range(seats):
            is_out = among(position.out, seat)
            results.of[seat] = OUT if is_out else _strength(plan, values, position, seat)
            if results.of[seat] > results.of[leader]:
                leader = seat
        to_chances(results, seats, 1.0 / sqrt(_doubt(plan, values, position, leader)))
    for seat in range(seats):
        lead = lead_of(position, seat)
        margin = 0.5 + 0.5 * lead / (MARGIN_SCALE + max(lead, -lead))
        results.of[seat] += MARGIN_SHARE * (margin - results.of[seat])


def _strength(plan: Itinerary, values: Values, position: Position, seat: int) -> float:
    """In points."""
    components = position.components
    player = position.players[seat]
    strength = wealth_of(components, player)
    untaken = size_of((components.universities | components.companies) & ~player.cards)
    make_plan(plan, position, seat)
    ahead = prospect(plan, position, player.space)
    if position.announced:
        strength += values.banked * (points_of(components, player) - strength)
        strength += values.race_prospect * ahead + values.race_untaken * untaken
        strength += values.near_home * nearness(plan, position, player.space)
    else:
        strength += values.prospect * ahead + values.untaken * untaken
    if not player.permit:
        turns = TURNS[steps_between(position, player.space, components.office)]
        strength += values.no_permit + values.to_tukes * turns
    return strength + values.unjoined * size_of(components.memberships & ~player.memberships)


def _doubt(plan: Itinerary, values: Values, position: Position, leader: int) -> float:
    free = size_of(position.components.sites & ~position.claimed)
    if not position.announced:
        return values.doubt + values.doubt_far + values.doubt_per_site * free
    far = max(0.0, 1.0 - nearness(plan, position, position.players[leader].space))
    return values.doubt + values.doubt_far * far + values.race_doubt_per_site * free
