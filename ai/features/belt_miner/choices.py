# kernel
"""For the policy: the legal moves in groups, each with the facts of its hex and what it does."""

from ai.features.belt_miner.attacks import note_target
from ai.features.belt_miner.facts import Fact, Group, Role
from ai.features.belt_miner.pace import turns
from ai.features.belt_miner.places import (
    NO_PLACE,
    Surroundings,
    consider,
    note_place,
    note_refinery,
)
from ai.features.belt_miner.sites import note_site
from ai.features.belt_miner.survey import dock_distance, need_of, role_of
from ai.features.belt_miner.things import note_cargo, note_ship
from ai.features.belt_miner.viewpoint import RIVAL
from ai.net.description import Description, add_choice, add_group, note, note_pair
from engine.games.belt_miner.bitboard import has
from engine.games.belt_miner.building import cost_of, emergency_ore
from engine.games.belt_miner.drift import COLOURS, landing
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.knowledge import known_card
from engine.games.belt_miner.mining import best_ore_at, count_unscanned_beside
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position
from engine.games.belt_miner.movement import may_move
from engine.games.belt_miner.moves import Verb, cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.pieces import refinery_index_at, refinery_of, ship_index
from engine.games.belt_miner.tokens import asteroid_at
from engine.kernel.move_list import MoveList
from engine.kernel.moves import first_of, pack, verb_of


def note_choices(
    told: Description, around: Surroundings, position: Position, legal: MoveList, ore_left: int
) -> None:
    """The rules list the moves of one verb and piece together."""
    group = ABSENT
    cargo = NO_CARD
    for move in legal.moves[: legal.count]:
        verb = verb_of(move)
        if pack(verb, first_of(move), 0, 0) != group:
            group = pack(verb, first_of(move), 0, 0)
            add_group(told)
            cargo = _note_group(told, around, position, move, ore_left)
        add_choice(told, move)
        kind = kind_of(move)
        cell = cell_of(move)
        if verb == Verb.MOVE and kind == Kind.HAULER:
            _note_haul(told, around, position, cargo, cell)
        elif verb == Verb.MOVE or verb == Verb.ATTACK:
            note_place(told, around, position, kind, cell)
            _note_work(told, around, position, kind, cell)
            if verb == Verb.ATTACK:
                note_target(told, around, position, target_of(move))
        elif verb == Verb.PLACE:
            note_site(told, around, position, kind, cell)
        elif verb == Verb.BUILD and kind == Kind.REFINERY:
            note_refinery(told, around, position, cell, position.rules.refinery_health)
        elif verb == Verb.BUILD:
            note_place(told, around, position, kind, cell)


def _note_group(
    told: Description, around: Surroundings, position: Position, move: int, ore_left: int
) -> int:
    """Gives the cargo of the ship that the group is about."""
    seat = around.view.seat
    verb = verb_of(move)
    kind = kind_of(move)
    group: int = Group.END
    cargo = NO_CARD
    if verb == Verb.PLACE:
        group = Group.PLACE + kind
    elif verb == Verb.BUILD:
        group = Group.BUILD + kind
        _note_price(told, around, position, kind, cost_of(position, kind))
        note_pair(told, Fact.FOR_ORE_LEFT, kind, (ore_left + 2) // 3)
        if kind != Kind.REFINERY:
            consider(around, position, kind, NO_PLACE, cell_of(move))
    elif verb == Verb.REPAIR and kind == Kind.REFINERY:
        group = Group.REPAIR + kind
        refinery = refinery_of(position, seat, number_of(move))
        note_refinery(told, around, position, refinery.cell, refinery.health)
    elif verb != Verb.END:
        index = ship_index(position, seat, kind, number_of(move))
        cargo = position.ships[index].cargo
        note_ship(told, around, position, index)
        group = Group.ATTACK if verb == Verb.ATTACK else role_of(position.ships[index])
        if verb == Verb.DEFEND:
            group = Group.DEFEND
            note_pair(told, Fact.DEFENDER, kind, cargo)
        elif verb == Verb.REPAIR:
            group = Group.REPAIR + kind
            note_pair(told, Fact.FOR_ORE_LEFT, kind, (ore_left + 2) // 3)
    if verb == Verb.REPAIR:
        _note_price(told, around, position, kind, position.components.repair_price)
    moves_left = _count_moves_left(told, position, verb >= Verb.BUILD)
    note_pair(told, Fact.GROUP, group, moves_left)
    return cargo


def _count_moves_left(told: Description, position: Position, forgone: bool) -> int:
    """Those that a ship could still make. Building, repairing and ending the turn forgo them."""
    ships = 0
    for ship in position.ships[: position.ship_count]:
        ships += may_move(position, ship)
    moves: int = position.components.moves_per_turn - position.moves_made
    if forgone:
        note_pair(told, Fact.IDLE_SHIPS, ships, moves)
    return min(ships, moves)


def _note_price(
    told: Description, around: Surroundings, position: Position, kind: int, cost: int
) -> None:
    seat = around.view.seat
    tally = around.survey.tallies[seat]
    owed = emergency_ore(position, seat, cost)
    note_pair(told, Fact.OWNED, kind, tally.working[kind])
    note_pair(told, Fact.HEALTH_AFTER, 2 * kind + (owed > 0), tally.health - owed)
    note_pair(told, Fact.PILE_AFTER, 2 * kind + (owed > 0), position.ore[seat] - cost)


def _note_haul(
    told: Description, around: Surroundings, position: Position, cargo: int, cell: int
) -> None:
    """The hauler as it would be on arrival, once it has loaded and banked."""
    seat = around.view.seat
    hexes = dock_distance(position, seat, cell)
    if cargo == NO_CARD:
        index = best_ore_at(position, cell)
        if index != ABSENT:
            cargo = position.loose[index].value
            moves = turns(hexes, position.components.ranges[Kind.HAULER])
            note_pair(told, Fact.LOADS, cargo, moves)
    if cargo != NO_CARD and hexes == 0:
        note_pair(told, Fact.BANKS, cargo, cargo >= need_of(position, seat))
        cargo = NO_CARD
    note_place(told, around, position, Role.HAULER if cargo == NO_CARD else Role.LADEN, cell)
    if cargo != NO_CARD:
        note_cargo(told, around, position, cargo, cell)


def _note_work(
    told: Description, around: Surroundings, position: Position, kind: int, cell: int
) -> None:
    """What a scout or a driller does in the hex that was described last."""
    if kind == Kind.SCOUT:
        scans = count_unscanned_beside(position, around.view.seat, cell)
        if scans:
            note(told, Fact.SCANS, scans)
    elif has(position.chart.asteroids, cell):
        _note_drilling(told, around, position, cell)


def _note_drilling(told: Description, around: Surroundings, position: Position, cell: int) -> None:
    seat = around.view.seat
    asteroid = asteroid_at(position, cell)
    speed = position.components.ranges[Kind.HAULER]
    ours = turns(around.nearest.of[Role.HAULER], speed)
    note_pair(told, Fact.DRILLS, known_card(asteroid, seat), ours)
    note_pair(told, Fact.DRILL_RACE, ours, turns(around.nearest.of[RIVAL + Role.HAULER], speed))
    note(told, Fact.DRILL_HOME, dock_distance(position, seat, cell))
    own = 0
    others = 0
    for colour in range(COLOURS):
        index = refinery_index_at(position, landing(position, asteroid, colour))
        if index != ABSENT:
            own += position.refineries[index].owner == seat
            others += position.refineries[index].owner != seat
    note_pair(told, Fact.DRILL_SPARES, own, others)
