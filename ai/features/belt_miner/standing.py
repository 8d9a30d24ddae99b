# kernel
"""The facts of the table, and of how a seat stands in the race."""

from ai.features.belt_miner.facts import EDGE, LEAD, Fact
from ai.features.belt_miner.survey import Survey, need_of
from ai.net.description import Description, capped, joined, magnitude, note, note_pair
from engine.games.belt_miner.building import cost_of, ship_budget
from engine.games.belt_miner.combat import edge_against
from engine.games.belt_miner.ending import last_quiet_round
from engine.games.belt_miner.kinds import KINDS, Kind, Terrain
from engine.games.belt_miner.knowledge import Cards, count_unseen
from engine.games.belt_miner.model import Position, Stage, team_of
from engine.kernel.bits import among

PLENTY = 30  # the ore that is left in a belt that renews itself


def note_table(told: Description, position: Position) -> None:
    components = position.components
    rules = position.rules
    note_pair(told, Fact.SEATING, rules.players, rules.players // rules.sides)
    for kind in range(KINDS):
        if kind != Kind.REFINERY:
            note_pair(told, Fact.SHIP_RANGE, kind, components.ranges[kind])
        note_pair(told, Fact.PRICE, kind, cost_of(position, kind))
        note_pair(told, Fact.STRENGTH, kind, EDGE + edge_against(position, kind))
    note(told, Fact.MOVES_PER_TURN, components.moves_per_turn)
    note(told, Fact.REPAIR_PRICE, components.repair_price)
    note(told, Fact.FULL_HEALTH, rules.refinery_health)
    note_pair(told, Fact.DAMAGE, 0, components.asteroid_damage)
    note_pair(told, Fact.DAMAGE, 1, components.attack_damage)
    note(told, Fact.DRIFTS_SINGLY, rules.drift_each)
    if rules.renewal:
        note(told, Fact.RENEWAL, rules.renewal)
    if rules.salvage:
        note(told, Fact.SALVAGE, rules.salvage)
    note(told, Fact.ROUND, 0 if position.stage == Stage.SETUP else magnitude(position.round))


def note_belt(told: Description, survey: Survey, position: Position, seat: int) -> int:
    """Gives the ore that is left, as far as the seat can tell."""
    unseen = Cards()
    count_unseen(position, seat, unseen)
    asteroids: int = survey.asteroid_count
    if position.stage == Stage.SETUP:  # the tokens are face down
        supply = position.components.token_supply
        asteroids = supply[Terrain.SMALL_ASTEROID] + supply[Terrain.MEDIUM_ASTEROID]
        asteroids += supply[Terrain.BIG_ASTEROID]
    note(told, Fact.ASTEROIDS_LEFT, asteroids)
    note(told, Fact.ORE_ABOUT, survey.ore_about)
    note(told, Fact.MEAN_UNSEEN, 2 * unseen.ore // max(1, unseen.number))
    if position.rules.renewal:
        return PLENTY
    return survey.ore_about + asteroids * unseen.ore // max(1, unseen.number)


def leading_rival(survey: Survey, position: Position, seat: int) -> int:
    """Of those still in, the one whose side has most ore with its cargo, or else the next."""
    players = position.rules.players
    passed = team_of(position, seat) | position.out
    leader = seat
    most = -1
    for offset in range(1, players):
        other: int = seat + offset - (players if seat + offset >= players else 0)
        ore: int = survey.tallies[other].side_ore + survey.tallies[other].side_cargo
        if ore > most and not among(passed, other):
            leader = other
            most = ore
    return leader


def turns_to_wait(position: Position, seat: int) -> int:
    return seat - position.turn + (position.rules.players if seat < position.turn else 0)


def note_seat(
    told: Description, survey: Survey, position: Position, seat: int, who: int, ore_left: int
) -> None:
    tally = survey.tallies[seat]
    rival = leading_rival(survey, position, seat)
    theirs = survey.tallies[rival]
    lead: int = tally.side_ore - theirs.side_ore
    with_cargo: int = lead + tally.side_cargo - theirs.side_cargo
    raiders = _count_raiders(survey, position, seat)
    note_pair(told, Fact.TURN, who, moment_of(position, seat))
    note_pair(told, Fact.NEED, who, need_of(position, seat))
    note_pair(told, Fact.NEED_AFTER_CARGO, who, need_of(position, seat) - tally.cargo)
    if position.rules.sides < position.rules.players:
        note_pair(told, Fact.TEAM_NEED, who, tally.side_need)
    note_pair(told, Fact.GOAL_IN_SIGHT, who, LEAD + ore_left - tally.side_need)
    note_pair(told, Fact.PILE, who, position.ore[seat])
    note_pair(told, Fact.BUDGET, who, ship_budget(position, seat))
    note_pair(told, Fact.HEALTH, who, tally.health)
    note_pair(told, Fact.HEALTH_AND_RAIDERS, joined(who, tally.health, 8), raiders)
    for kind in range(Kind.REFINERY):
        note_pair(told, Fact.FLEET, 3 * who + kind, tally.working[kind])
        if tally.disabled[kind]:
            note_pair(told, Fact.WRECKS, 3 * who + kind, tally.disabled[kind])
    drillers = joined(who, tally.working[Kind.DRILLER], 3)
    note_pair(told, Fact.MINERS, drillers, tally.working[Kind.HAULER])
    if who == 0:
        note_pair(told, Fact.ORE_LEAD, who, LEAD + lead)
        note_pair(told, Fact.LEAD_WITH_CARGO, who, LEAD + with_cargo)
        note_pair(told, Fact.LEAD_AND_ORE_LEFT, LEAD + lead, (ore_left + 2) // 3)
        note_pair(told, Fact.LEAD_AND_TIME_LEFT, 2 + lead, _rounds_left(position))
        note_pair(told, Fact.NEEDS, tally.side_need, theirs.side_need)
        note_pair(told, Fact.HEALTHS, tally.health, theirs.health)
        note_pair(told, Fact.SCOUTS_AND_RIVALS, tally.working[Kind.SCOUT], raiders)


def moment_of(position: Position, seat: int) -> int:
    """How far the seat in turn has come, or when another moves and whether after a drift."""
    wait = turns_to_wait(position, seat)
    if wait > 0:
        return 12 + wait + (5 if seat < position.turn else 0)
    if position.stage != Stage.MOVE:
        return 7 + position.stage
    return capped(position.components.moves_per_turn - position.moves_made, 7)


def _rounds_left(position: Position) -> int:
    return min(position.rules.round_limit, last_quiet_round(position)) - position.round


def _count_raiders(survey: Survey, position: Position, seat: int) -> int:
    team = team_of(position, seat)
    count = 0
    for other in range(position.rules.players):
        count += 0 if among(team, other) else survey.tallies[other].working[Kind.SCOUT]
    return count
