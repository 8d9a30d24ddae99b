# kernel
"""The facts of what a seat holds, and of the turn that it is in."""

from ai.features.mining_inc.facts import AIMS, Fact
from ai.features.mining_inc.race import Race, span
from ai.net.description import Description, capped, joined, note, note_pair
from engine.games.mining_inc.exchange import lot_energy, lot_money
from engine.games.mining_inc.kinds import EFFECT_COUNT, EFFECTS, TRACKS, Kind, Track, is_main_track
from engine.games.mining_inc.model import Player, Position, ability, hand_size, held, stage_of
from engine.games.mining_inc.scanning import scan_energy


def quote(position: Position) -> int:
    steps = position.components.rate_steps
    price: int = lot_money(position, position.market) // lot_energy(position, position.market)
    return joined(capped(price, 6), 3 * (position.market % steps) // steps, 3)


def room_of(position: Position, player: Player) -> int:
    return ability(position, player, Track.CARGO) - hand_size(player)


def note_means(told: Description, position: Position, race: Race) -> None:
    player = position.players[race.seat]
    means = race.means
    goods = means.proceeds[means.sale_count]
    note(told, Fact.MONEY, player.money)
    note(told, Fact.WEALTH, means.money + goods)
    note_pair(told, Fact.PACE, span(race), means.pace)
    note_pair(told, Fact.GOODS, means.sale_count, goods)
    note_pair(told, Fact.ROOM, means.sale_count, room_of(position, player))
    if means.income > 0:
        note_pair(told, Fact.INCOME, span(race), means.income)
    for track in range(TRACKS):
        if player.levels[track] > (1 if is_main_track(track) else 0):
            note_pair(told, Fact.TRACK, joined(track, race.aim, AIMS), player.levels[track] - 1)
    for effect in range(EFFECT_COUNT):
        if held(position, player, EFFECTS[effect]) > 0:
            note_pair(told, Fact.EFFECT, effect, race.aim)
    if held(position, player, Kind.ARTEFACT) % 2:
        note(told, Fact.LONE_ARTEFACT, position.sizes[0] > 0)


def note_turn(told: Description, position: Position, race: Race) -> None:
    player = position.players[race.seat]
    means = race.means
    note_pair(told, Fact.MOMENT, race.aim, 2 + race.wait if race.wait else stage_of(position))
    if race.wait <= 1:
        note_pair(told, Fact.EXCHANGE, 4 if race.wait else means.exchange, quote(position))
        note_pair(told, Fact.QUOTE_AND_MONEY, quote(position), (means.money + 1) // 3)
    if player.energy > 0 or not race.wait:
        note_pair(told, Fact.ENERGY, race.aim, player.energy)
    if not race.wait:
        note_pair(told, Fact.QUOTE_AND_ENERGY, quote(position), means.energy)
        if position.now.rebate > 0:
            note(told, Fact.REBATE, means.energy > 0)
        if position.now.free_sales > 0:
            note(told, Fact.FREE_SALE, means.lot_count > 0)
        if scan_energy(position, player, position.now.scans) == 0:
            note(told, Fact.FREE_SCAN, 0)
