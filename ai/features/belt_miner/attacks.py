# kernel
"""The facts of an attack: who would defend, what they carry, and how their owner stands."""

from ai.features.belt_miner.facts import EDGE, Fact, Role
from ai.features.belt_miner.pace import TURNS, turns
from ai.features.belt_miner.places import NO_PLACE, Surroundings
from ai.features.belt_miner.standing import leading_rival
from ai.features.belt_miner.survey import deadly_colours, dock_distance, need_of, role_of
from ai.features.belt_miner.viewpoint import count_threats, find_nearest
from ai.net.description import Description, note, note_pair
from engine.games.belt_miner.bitboard import has
from engine.games.belt_miner.building import ship_budget
from engine.games.belt_miner.combat import defending_seat, defends, edge_against
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, Position, Ship
from engine.games.belt_miner.movement import may_move
from engine.games.belt_miner.pieces import refinery_index_at
from engine.kernel.seats import NOBODY


def note_target(told: Description, around: Surroundings, position: Position, cell: int) -> None:
    survey = around.survey
    seat = position.turn
    owner = defending_seat(position, cell)
    attackers = _count_attackers(around, position, cell)
    role: int = Role.REFINERY
    kind: int = Kind.REFINERY
    if owner == NOBODY:
        refinery = position.refineries[refinery_index_at(position, cell)]
        owner = refinery.owner
        note_pair(told, Fact.TARGET_HEALTH, refinery.health, attackers)
    else:
        defender = position.ships[_strongest_defender(position, owner, cell)]
        role = role_of(defender)
        kind = defender.kind
        _note_haulers(told, position, owner, cell)
        if position.rules.salvage:
            wins: int = (need_of(position, seat) - 1) // position.rules.salvage
            note_pair(told, Fact.TARGET_SALVAGE, role, wins)
        find_nearest(around.view, cell, NO_PLACE, around.nearest)
        loot = turns(around.nearest.of[Role.HAULER], position.components.ranges[Kind.HAULER])
        note_pair(told, Fact.TARGET_LOOT, role, loot)
        threats: int = count_threats(survey, around.view, cell) - (kind == Kind.SCOUT)
        note_pair(told, Fact.TARGET_DANGER, deadly_colours(survey, cell, Role.SCOUT), threats)
        note_pair(told, Fact.TARGET_HOME, role, dock_distance(position, seat, cell))
    leader = survey.tallies[leading_rival(survey, position, seat)]
    tally = survey.tallies[owner]
    behind: int = leader.side_ore + leader.side_cargo - tally.side_ore - tally.side_cargo
    note_pair(told, Fact.TARGET, role, EDGE + edge_against(position, kind))
    note_pair(told, Fact.TARGET_NEED, role, tally.side_need)
    note_pair(told, Fact.TARGET_LEAD, role, behind)
    note_pair(told, Fact.TARGET_BUDGET, role, ship_budget(position, owner))
    note_pair(told, Fact.TARGET_FLEET, role, tally.working[kind])
    note_pair(told, Fact.TARGET_ATTACKERS, role, attackers)


def _strongest_defender(position: Position, owner: int, cell: int) -> int:
    strengths = position.components.strengths
    best = ABSENT
    for index in range(position.ship_count):
        ship = position.ships[index]
        if defends(ship, owner, cell) and (
            best == ABSENT or strengths[ship.kind] > strengths[position.ships[best].kind]
        ):
            best = index
    return best


def _count_attackers(around: Surroundings, position: Position, cell: int) -> int:
    """The scouts of the seat in turn that can still attack the hex."""
    count = 0
    for index in range(position.ship_count):
        ship = position.ships[index]
        if ship.kind == Kind.SCOUT and may_move(position, ship):
            count += has(around.survey.strikes[index], cell)
    return count


def _note_haulers(told: Description, position: Position, owner: int, cell: int) -> None:
    for ship in position.ships[: position.ship_count]:
        if defends(ship, owner, cell) and ship.kind == Kind.HAULER:
            _note_errand(told, position, ship)
            return


def _note_errand(told: Description, position: Position, hauler: Ship) -> None:
    """What it carries, or else the loose card that it could bank soonest."""
    speed = position.components.ranges[Kind.HAULER]
    card: int = hauler.cargo
    moves: int = turns(dock_distance(position, hauler.owner, hauler.cell), speed)
    if card:
        note_pair(told, Fact.TARGET_CARGO, card, moves)
    else:
        moves = 2 * TURNS
        for ore in position.loose[: position.loose_count]:
            trip: int = turns(max(1, distance(ore.cell, hauler.cell)), speed)
            trip += turns(dock_distance(position, hauler.owner, ore.cell), speed)
            if trip < moves:
                card = ore.value
                moves = trip
        note_pair(told, Fact.TARGET_FETCHES, card, moves)
    if card >= need_of(position, hauler.owner):
        note(told, Fact.TARGET_WINS, moves)
