# kernel
"""The facts of the table, and of how a seat stands in the race."""

from ai.features.mining_inc.facts import CHANCES, EDGE, LEAD, QUARTERS, SPARE, Aim, Fact
from ai.features.mining_inc.holdings import note_means, note_turn, quote, room_of
from ai.features.mining_inc.means import spare
from ai.features.mining_inc.race import (
    Race,
    Races,
    dig_time,
    is_seeking,
    leading_rival,
    rival_digger,
    span,
    time_for,
    turns_for,
    win_chance,
)
from ai.features.mining_inc.sight import Sight
from ai.net.description import Description, joined, magnitude, note, note_pair, signed_magnitude
from engine.games.mining_inc.ending import seats_in_play, standing
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.model import NO_KIND, Position, hand_size
from engine.games.mining_inc.upgrades import upgrades_bought
from engine.kernel.bits import among
from engine.kernel.native import lowest_bit

LAST_ROUNDS = 6
HORIZON = 3  # the turns within which a sure win is looked for


def note_table(told: Description, position: Position, sight: Sight) -> None:
    components = position.components
    note(told, Fact.PLAYERS, position.rules.players)
    note_pair(told, Fact.ACTION_ENERGY, components.scan_energy, components.sale_energy)
    note(told, Fact.QUOTE, quote(position))
    note(told, Fact.TREASURES_LEFT, sight.left)
    if position.rules.kept_energy > 0:
        note(told, Fact.KEEPS_ENERGY, 0)


def note_seat(told: Description, position: Position, sight: Sight, races: Races, seat: int) -> None:
    race = races.of[seat]
    rival = races.of[leading_rival(races, position, seat)]
    _note_leads(told, position, race, rival)
    _note_bills(told, position, race)
    _note_finish(told, position, sight, race, rival)
    note_means(told, position, race)
    note_turn(told, position, race)
    if is_seeking(race):
        digger = races.of[rival_digger(races, position, seat)]
        lead: int = dig_time(digger, position) - dig_time(race, position)
        note_pair(told, Fact.DIG_LEAD, race.window - 1, EDGE + _in_steps(lead, 3))
    rounds: int = position.rules.round_limit - position.round
    if rounds < LAST_ROUNDS:
        note_pair(told, Fact.LAST_ROUNDS, rounds, 3 + lead_at_limit(position, seat))


def note_rival(told: Description, position: Position, sight: Sight, races: Races) -> None:
    """The policy reads one seat, so it is told this much of the others."""
    rival = races.of[leading_rival(races, position, position.turn)]
    player = position.players[rival.seat]
    note(told, Fact.RIVAL_TURNS, turns_for(rival, rival.work) // 4)
    soonest = win_chance(rival, position, sight, 0)
    note_pair(told, Fact.RIVAL_WIN_CHANCES, soonest, win_chance(rival, position, sight, 1))
    note(told, Fact.RIVAL_MONEY, player.money // 3)
    note_pair(told, Fact.RIVAL_CARDS, player.treasure == Kind.STATUE, hand_size(player))
    note(told, Fact.RIVAL_PACE, rival.means.pace)
    digger = races.of[rival_digger(races, position, position.turn)]
    if is_seeking(digger):
        note_pair(told, Fact.RIVAL_SCANNER, digger.aim > Aim.FAR, digger.window - 1)
        note(told, Fact.RIVAL_DIG, _amount(spare(digger.means, position, digger.dig, 0)))


def _amount(money: int) -> int:
    return SPARE + signed_magnitude(money)


def _in_steps(amount: int, step: int) -> int:
    """To the nearest, and alike for both signs."""
    return (amount + step // 2) // step if amount >= 0 else -((step // 2 - amount) // step)


def _note_leads(told: Description, position: Position, race: Race, rival: Race) -> None:
    lead: int = time_for(rival, position, rival.work) - time_for(race, position, race.work)
    note_pair(told, Fact.TURNS, race.aim, 2 + turns_for(race, race.work) // 4)
    note(told, Fact.WORK, 4 + signed_magnitude(race.work // 4))
    note(told, Fact.LEAD, LEAD + signed_magnitude(lead))
    note_pair(told, Fact.LEAD_AND_SPAN, span(race), EDGE + _in_steps(lead, 4))
    note_pair(told, Fact.AIMS_OF_BOTH, race.aim, rival.aim)
    if race.treasures and rival.treasures:
        lead = time_for(rival, position, rival.works[rival.nearest])
        lead -= time_for(race, position, race.works[race.nearest])
        note(told, Fact.NEAREST_LEAD, EDGE + _in_steps(lead, 3))


def _note_bills(told: Description, position: Position, race: Race) -> None:
    means = race.means
    if race.treasures == 0:
        return
    bill = race.bills[race.nearest]
    note_pair(told, Fact.SPARE_SOONEST, race.nearest, _amount(spare(means, position, bill, 0)))
    note_pair(told, Fact.SPARE_NEXT, race.nearest, _amount(spare(means, position, bill, 1)))
    if is_seeking(race):
        bill = race.dig
        for turns in range(2):
            note_pair(told, Fact.SPARE_FOR_DIG, turns, _amount(spare(means, position, bill, turns)))
    wealth: int = means.money + means.proceeds[means.sale_count]
    note_pair(told, Fact.MONEY_OWED, race.aim, _amount(bill.money - wealth))
    note_pair(told, Fact.ENERGY_OWED, race.aim, 4 + signed_magnitude(bill.energy - means.energy))
    player = position.players[race.seat]
    if player.treasure == Kind.STATUE:
        missing: int = position.components.statue_iron - means.iron
        note_pair(told, Fact.IRON_MISSING, missing, magnitude(bill.energy))
        note_pair(told, Fact.IRON_AND_ROOM, missing, room_of(position, player))


def _note_finish(
    told: Description, position: Position, sight: Sight, race: Race, rival: Race
) -> None:
    is_first: bool = race.wait < rival.wait
    soonest = joined(is_first, win_chance(race, position, sight, 0), CHANCES)
    note_pair(told, Fact.WIN_CHANCES, soonest, win_chance(race, position, sight, 1))
    own = joined(is_first, _turns_to_win(race, position, sight), HORIZON + 1)
    note_pair(told, Fact.FINISH, own, _turns_to_win(rival, position, sight))


def _turns_to_win(race: Race, position: Position, sight: Sight) -> int:
    turns = HORIZON
    while turns > 0 and win_chance(race, position, sight, turns - 1) == QUARTERS:
        turns -= 1
    return turns


def lead_at_limit(position: Position, seat: int) -> int:
    """From -3 to 3: in treasures, or else in upgrades and then money."""
    own = position.players[seat]
    rivals: int = seats_in_play(position) & ~(1 << seat)
    best = position.players[lowest_bit(rivals)]
    for other in range(position.rules.players):
        if among(rivals, other) and standing(position.players[other]) > standing(best):
            best = position.players[other]
    sign: int = (standing(own) > standing(best)) - (standing(own) < standing(best))
    if (own.treasure == NO_KIND) != (best.treasure == NO_KIND):
        return 3 * sign
    return sign if -2 < upgrades_bought(own) - upgrades_bought(best) < 2 else 2 * sign
