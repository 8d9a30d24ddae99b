# kernel
"""For the policy: what mining, an attack, a pick or a build would do."""

from ai.features.time_miners.battles import Toll, foresee, losses_of, price_of_all
from ai.features.time_miners.facts import CHANGE, EXCHANGE, Fact
from ai.features.time_miners.fleets import class_of
from ai.features.time_miners.needs import Need, find_need, work_level
from ai.features.time_miners.shopping import (
    ARMING,
    SOLD_OUT,
    Basket,
    lack_for,
    open_basket,
    price_of,
    wanted_for,
)
from ai.features.time_miners.survey import AIM_PLACES, Survey, rival_strength
from ai.net.description import Description, capped, joined, note, note_pair
from engine.games.time_miners.building import kind_built, price_in
from engine.games.time_miners.combat import (
    defenders_at,
    firing_side,
    strength_of,
    suffering_side,
)
from engine.games.time_miners.components import SOLAR, Measure, type_of
from engine.games.time_miners.goals import Tally, resources_of
from engine.games.time_miners.model import ABSENT, MAX_HAND, Position
from engine.kernel.bits import among, size_of
from engine.kernel.native import assign

NEARLY = 4  # the work within which a goal that is not in hand counts as near


def note_mining(
    told: Description, survey: Survey, position: Position, berth: int, element: int
) -> None:
    components = position.components
    estate = survey.estates[position.turn]
    note_pair(told, Fact.MINES, survey.chart.demand[element], estate.tally.stock[element])
    for prospect in estate.prospects[:AIM_PLACES]:
        if among(prospect.need.wanted, element):
            note_pair(told, Fact.MINES_FOR, prospect.measure, prospect.need.work)
            note_pair(told, Fact.MINES_FOR_DUE, prospect.aim == ARMING, prospect.due)
        elif prospect.aim != ABSENT and prospect.measure == Measure.TIME:
            note_pair(told, Fact.TIME_FOR, 0, prospect.need.short)
    helped = 0
    near = 0
    for need in estate.open_needs[: components.goal_count]:
        helped += among(need.wanted, element)
        near += among(need.wanted, element) and need.work <= NEARLY
    note_pair(told, Fact.MINES_FOR_OPEN, helped, near)
    basket = Basket()
    open_basket(basket, estate.tally)
    for kind in range(components.kind_count):
        lack = lack_for(basket, components, kind)
        if lack < SOLD_OUT and among(wanted_for(basket, components, kind), element):
            note_pair(told, Fact.MINES_FOR_SHIP, class_of(components.ship_types[kind]), lack - 1)
    others = 0
    for other in range(components.berth_count):
        others += other != berth and among(estate.fleet.now.elements[other], element)
    note_pair(told, Fact.OTHER_FETCHERS, estate.tally.time > 1, others)


def note_battle(
    told: Description, survey: Survey, position: Position, attackers: int, point: int, rival: int
) -> None:
    components = position.components
    estate = survey.estates[position.turn]
    theirs = survey.estates[rival]
    defenders = defenders_at(components, position.players[rival], point)
    toll = Toll()
    if estate.fleet.now.arrivals[point] & ~attackers:
        foresee(toll, components, attackers | estate.fleet.now.arrivals[point], defenders)
        note(told, Fact.BATTLE_WITH_ALL, EXCHANGE + toll.exchange)
    foresee(toll, components, attackers, defenders)
    loss = price_of_all(components, toll.losses)
    note_pair(told, Fact.BATTLE, toll.exchange + loss, loss)
    if toll.victims == 0:
        return
    note(told, Fact.BATTLE_EXCHANGE, EXCHANGE + toll.exchange)
    note_pair(told, Fact.BATTLE_SHIPS, size_of(attackers) - 1, size_of(toll.victims) - 1)
    miners: int = theirs.fleet.miners
    note_pair(
        told, Fact.BATTLE_MINERS, size_of(miners & toll.victims), size_of(miners & ~toll.victims)
    )
    if position.rules.starting_ships > 1:
        least: int = position.rules.starting_ships
        note_pair(told, Fact.FREE_VICTIMS, 0, least - size_of(miners & ~toll.victims))
        note_pair(told, Fact.FREE_VICTIMS, 1, least - size_of(estate.fleet.miners & ~toll.losses))
    strength: int = estate.strength - strength_of(components, toll.losses)
    left: int = theirs.strength - strength_of(components, toll.victims)
    note_pair(told, Fact.BATTLE_GUNS, strength, left)
    note_pair(told, Fact.BATTLE_RIVAL, theirs.need, 2 + estate.need - theirs.need)
    for prospect in estate.prospects[:MAX_HAND]:
        if prospect.measure == Measure.DESTROYED and prospect.need.short:
            short: int = prospect.need.short - size_of(toll.victims)
            note_pair(told, Fact.BATTLE_FOR, estate.need, short)


def note_victim(told: Description, survey: Survey, position: Position, berth: int) -> None:
    components = position.components
    enemy = suffering_side(position)
    picked: int = enemy.losses | 1 << berth
    miners = size_of(survey.estates[enemy.seat].fleet.miners & ~picked)
    note_pair(told, Fact.VICTIM, class_of(type_of(components, berth)), miners)
    note(told, Fact.VICTIM_PRICE, price_of_all(components, 1 << berth))
    victims = losses_of(components, firing_side(position).ships, enemy.ships, picked)
    note(told, Fact.VICTIMS_PRICE, price_of_all(components, victims & ~enemy.losses))


def note_build(told: Description, survey: Survey, position: Position, move: int) -> None:
    components = position.components
    estate = survey.estates[position.turn]
    kind = kind_built(move)
    built = class_of(components.ship_types[kind])
    trial = Tally()
    assign(trial, estate.tally)
    trial.fleet[kind] += 1
    for element in range(components.element_count):
        trial.stock[element] -= price_in(components, move, element)
        if kind == SOLAR and trial.stock[element] < estate.tally.stock[element]:
            note_pair(told, Fact.PAYS, survey.chart.demand[element], trial.stock[element])
    strengths = joined(
        capped(estate.strength, 3), rival_strength(survey, position, position.turn), 3
    )
    note_pair(told, Fact.BUILDS, built, size_of(estate.fleet.ships))
    note_pair(told, Fact.SHIP_PHASE, built, survey.phase)
    note_pair(told, Fact.BUILDS_AGAINST, built, strengths)
    note_pair(told, Fact.BUILD_PRICE, price_of(components, kind), resources_of(trial))
    need = Need()
    for prospect in estate.prospects[:AIM_PLACES]:
        if prospect.aim != ABSENT:
            find_need(need, trial, prospect.aim)
            change: int = work_level(need) - work_level(prospect.need)
            change = change if change else need.ships - prospect.need.ships
            if change:
                note_pair(told, Fact.BUILDS_FOR, prospect.measure, CHANGE + change)
            if change and prospect.aim != ARMING:
                note_pair(told, Fact.BUILDS_FOR_DUE, prospect.due, CHANGE + change)
            if (need.short == 0) != (prospect.need.short == 0):
                note_pair(told, Fact.BUILD_MEETS, need.short == 0, estate.need)
