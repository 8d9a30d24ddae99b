# kernel
"""For the policy: the facts of the next tile that a ship would draw."""

from ai.features.asteroid_mining.amounts import (
    CELL,
    NO_PROFIT,
    cells,
    coarse,
    coarse_profit,
    fine,
    fine_profit,
)
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.viewpoint import Viewpoint
from ai.features.asteroid_mining.visits import Start, start_of
from ai.features.asteroid_mining.yields import Haul, earned, loaded, reckon_dig
from ai.net.description import Description, note_pair
from engine.games.asteroid_mining.components import tile_fuel
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.tiles import Ore


def note_next_tile(told: Description, view: Viewpoint, position: Position, card: int) -> None:
    """And the run of tiles that the same action could draw after it."""
    start = Start()
    run = Haul()
    afresh = Haul()
    components = position.components
    tally = view.survey.tallies[view.seat]
    rivals = view.rivals
    start_of(start, position, card, tally.actions)
    pile = view.survey.yields.piles[start.place]
    price = tile_fuel(components, start.drawn)
    pays: bool = price > 0
    note_pair(told, Fact.TILE, pays, fine(earned(pile, start.hold, 1)))
    note_pair(told, Fact.TILE_SPARE, start.most >= price, start.spare - price + 3)
    note_pair(told, Fact.TILE_FOR_RIVALS, pays, coarse(loaded(pile, rivals.holds & ~start.hold, 1)))
    if start.spare < price:
        energite = loaded(pile, start.hold & 1 << Ore.ENERGITE, 1)
        note_pair(told, Fact.TILE_FUELS, coarse(energite), start.most - price + 3)
    reckon_dig(run, pile, components, start.hold, start.drawn, 1, max(0, start.most))
    note_pair(told, Fact.RUN, pays, fine_profit(run.profit))
    note_pair(told, Fact.RUN_DEPTH, pays, run.depth)
    reckon_dig(afresh, pile, components, start.hold, 0, 1, start.most)
    if afresh.profit != NO_PROFIT:
        saving = cells(afresh.profit - max(-CELL * price, run.profit))
        note_pair(told, Fact.RUN_SAVING, tally.actions, 2 + saving)
    rest: int = earned(pile, start.hold, pile.count) - run.worth
    note_pair(told, Fact.RUN_REST, coarse(rest), tally.actions > 0)
    left: int = earned(pile, rivals.holds, pile.count)
    left -= earned(pile, start.hold & rivals.holds, run.depth)
    note_pair(told, Fact.RUN_RIVALS, coarse_profit(rivals.visits[start.place]), coarse(left))
    elsewhere: int = NO_PROFIT
    for place in range(components.asteroid_count):
        if place != start.place:
            elsewhere = max(elsewhere, tally.potentials[place])
    note_pair(told, Fact.ELSEWHERE, tally.actions, coarse_profit(elsewhere))
