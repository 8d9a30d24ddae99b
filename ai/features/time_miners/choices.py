# kernel
"""For the policy: the legal moves in groups, each with its facts."""

from ai.features.time_miners.actions import note_battle, note_build, note_mining, note_victim
from ai.features.time_miners.deck import Depths, find_depths
from ai.features.time_miners.facts import Due, Fact, Group
from ai.features.time_miners.hauling import note_haul_shift
from ai.features.time_miners.needs import work_level
from ai.features.time_miners.places import (
    menace_at,
    note_landings,
    note_menace,
    note_place,
    note_stations,
)
from ai.features.time_miners.shopping import ARMING
from ai.features.time_miners.survey import AIM_PLACES, Survey, count_due
from ai.features.time_miners.things import note_aim, note_ship
from ai.net.description import Description, add_choice, add_group, joined, note, note_pair
from engine.games.time_miners.building import kind_built, site_of
from engine.games.time_miners.combat import attackers_at, defenders_at
from engine.games.time_miners.components import Measure, has_ages, type_of
from engine.games.time_miners.model import ABSENT, MAX_HAND, Position, Status, ships_at
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.shifting import landing, may_shift
from engine.kernel.bits import among, size_of
from engine.kernel.move_list import MoveList
from engine.kernel.moves import first_of, pack, second_of, verb_of

GROUP_OF_VERB = (
    Group.FLIGHTS, Group.SHIFTS, Group.SHIFTS, Group.SHIFTS, Group.ATTACKS, Group.PICKS,
    Group.PICKS, Group.BUILDS, Group.BUILDS, Group.ENDINGS, Group.ENDINGS,
)  # fmt: skip


def note_choices(told: Description, survey: Survey, position: Position, legal: MoveList) -> None:
    """The rules list a ship's flights together, and likewise each other group."""
    latest: int = ABSENT
    for move in legal.moves[: legal.count]:
        verb = verb_of(move)
        group = GROUP_OF_VERB[verb]
        key = pack(group, first_of(move) if group <= Group.ATTACKS else 0, 0, 0)
        if key != latest:
            latest = key
            add_group(told)
            _note_group(told, survey, position, group, first_of(move))
        add_choice(told, move)
        if group == Group.FLIGHTS:
            _note_flight(told, survey, position, first_of(move), second_of(move))
        elif group == Group.SHIFTS:
            _note_shift(told, survey, position, first_of(move), verb)
        elif group == Group.ATTACKS:
            ships = attackers_at(
                position.components, position.players[position.turn], first_of(move)
            )
            note_battle(told, survey, position, ships, first_of(move), second_of(move))
        elif group == Group.BUILDS:
            ship_type = position.components.ship_types[kind_built(move)]
            note_build(told, survey, position, move)
            note_place(told, survey, position, ship_type, site_of(move))
            menace = menace_at(survey, position, site_of(move), False)
            note_menace(told, position, ship_type, menace, site_of(move), 0)
        elif verb == Verb.DESTROY:
            note_victim(told, survey, position, first_of(move))
        elif verb == Verb.SWAP:
            _note_swap(told, survey, position, first_of(move))
        elif verb == Verb.END:
            estate = survey.estates[position.turn]
            note_pair(told, Fact.ENDS, count_due(estate, Due.NOW), count_due(estate, Due.THIS_TURN))
            note(told, Fact.ENDS_NEEDING, estate.need)


def _note_group(
    told: Description, survey: Survey, position: Position, group: int, first: int
) -> None:
    """`first` is a berth, or for attacks a point."""
    estate = survey.estates[position.turn]
    forfeits = False  # whether these moves cost the active ship an action that it could take
    for berth in range(position.components.berth_count):
        ship = position.players[position.turn].ships[berth]
        if ship.status == Status.ACTIVE and among(estate.fleet.now.workers, berth):
            acts: bool = group == Group.SHIFTS and first == berth
            forfeits = not (acts or (group == Group.ATTACKS and first == ship.point))
    note_pair(told, Fact.GROUP, group, forfeits)
    note_pair(told, Fact.GROUP_WORKERS, group, size_of(estate.fleet.now.workers))
    if group <= Group.SHIFTS:
        note_ship(told, survey, position, position.turn, first)
        for prospect in estate.prospects[:AIM_PLACES]:
            if prospect.need.wanted & estate.fleet.now.elements[first]:
                case = joined(prospect.aim == ARMING, estate.tally.time, 2)
                note_pair(told, Fact.CAN_FETCH, case, prospect.due)


def _note_flight(
    told: Description, survey: Survey, position: Position, berth: int, point: int
) -> None:
    components = position.components
    player = position.players[position.turn]
    ship_type = type_of(components, berth)
    planetoid = survey.chart.planetoid[point]
    site = 0
    if may_shift(position, planetoid):
        site = 1 + among(survey.estates[position.turn].tally.occupied, planetoid)
        note_landings(told, survey, position, ship_type, point)
        if ship_type.mines and player.time:
            note_mining(told, survey, position, berth, components.planetoids[planetoid].element)
    note_pair(told, Fact.ARRIVES, joined(ship_type.mines, site, 3), player.time)
    note_stations(told, survey, position, berth, point)
    note_place(told, survey, position, ship_type, point)
    note_menace(told, position, ship_type, menace_at(survey, position, point, False), point, 0)
    if ship_type.strength:
        for rival in range(position.rules.players):
            if rival != position.turn and defenders_at(components, position.players[rival], point):
                attackers: int = attackers_at(components, player, point) | 1 << berth
                note_battle(told, survey, position, attackers, point, rival)


def _note_shift(
    told: Description, survey: Survey, position: Position, berth: int, verb: int
) -> None:
    components = position.components
    estate = survey.estates[position.turn]
    ship_type = type_of(components, berth)
    start = position.players[position.turn].ships[berth].point
    end = landing(position, start, verb != Verb.REWIND)
    note_pair(told, Fact.SHIFTS, verb - Verb.REWIND, estate.tally.time)
    if verb == Verb.MINE:
        element = components.planetoids[survey.chart.planetoid[start]].element
        note_mining(told, survey, position, berth, element)
    for prospect in estate.prospects[:MAX_HAND]:
        if verb == Verb.REWIND and prospect.aim != ABSENT and prospect.measure == Measure.TIME:
            note_pair(told, Fact.TIME_FOR, 1, prospect.need.short)
    if has_ages(components):
        note_haul_shift(told, survey, position, start, end, verb != Verb.REWIND)
    own = size_of(ships_at(components, position.players[position.turn], start))
    riders = 0
    for player in position.players[: position.rules.players]:
        riders += size_of(ships_at(components, player, start))
    note_pair(told, Fact.RIDERS, own - 1, riders - own)
    note_place(told, survey, position, ship_type, end)
    note_menace(
        told, position, ship_type, menace_at(survey, position, end, True), start, 1 << berth
    )


def _note_swap(told: Description, survey: Survey, position: Position, place: int) -> None:
    estate = survey.estates[position.turn]
    prospect = estate.prospects[place]
    depths = Depths()
    find_depths(depths, position, position.turn, ~estate.open)
    note_aim(told, survey, position, position.turn, prospect)
    note_pair(told, Fact.SWAPS_RANK, count_due(estate, prospect.due - 1), estate.need - 1)
    price: int = position.rules.swap_price
    if price:
        note_pair(told, Fact.SWAP_PAYS, price, estate.tally.time - price)
        note_pair(told, Fact.SWAP_PAYS_FOR, price, prospect.due)
    nearer = 0
    for goal in range(position.components.goal_count):
        if among(estate.open, goal):
            nearer += estate.open_needs[goal].work < prospect.need.work
            if depths.of[goal] == 1:
                work = work_level(estate.open_needs[goal])
                note_pair(told, Fact.SWAPS_FOR_KNOWN, work, prospect.due)
    note(told, Fact.SWAPS_FOR_NEARER, 8 * nearer // max(1, size_of(estate.open)))
