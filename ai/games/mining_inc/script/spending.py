# kernel
"""Upgrades, sales and the cards with effects."""

from ai.games.mining_inc.script.digging import POINTLESS
from ai.games.mining_inc.script.outlook import NO_TRACK, Outlook
from engine.games.mining_inc.components import LEVEL_LIMIT, NO_FACE, face_of
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.kinds import TRACKS, Kind, Track, is_main_track
from engine.games.mining_inc.model import NO_KIND, Exchange, Position, held, in_turn
from engine.games.mining_inc.treasures import goal_of, progress
from engine.games.mining_inc.upgrades import steps_left, upgrade_price

AT_ONCE = 8.0  # for what costs nothing and should come first
WINNING = 40.0


def choose_wanted(outlook: Outlook, position: Position) -> None:
    player = in_turn(position)
    best = 0.0
    outlook.wanted = NO_TRACK
    outlook.wanted_price = 0
    for track in range(TRACKS):
        if player.levels[track] > 0 and steps_left(position, player, track) > 0:
            merit = _upgrade_merit(outlook, position, track)
            if merit > best:
                best = merit
                outlook.wanted = track
                outlook.wanted_price = upgrade_price(position, position.turn, track)


def _upgrade_merit(outlook: Outlook, position: Position, track: int) -> float:
    weights = outlook.weights
    player = in_turn(position)
    if track == Track.CANNON:
        return WINNING if steps_left(position, player, track) == 1 else AT_ONCE
    if player.treasure == Kind.MACHINE and is_main_track(track):
        if progress(position, player, Kind.MACHINE) + 1 == goal_of(
            position.components, Kind.MACHINE
        ):
            return WINNING
        return weights.machine[track]
    like = Track.MANUAL1 if track == Track.MANUAL2 else track
    merit = weights.upgrade[like * LEVEL_LIMIT + player.levels[track]]
    merit += weights.upgrade_turn[like] * outlook.turns
    if track == Track.DRILL or track == Track.HULL:
        return merit
    if track == Track.SCANNER and player.treasure == Kind.STATUE:
        merit += weights.scanner_for_statue
    elif track == Track.SCANNER and (
        player.treasure != NO_KIND
        or player.levels[track] >= position.sizes[position.components.treasure_deck]
    ):
        merit -= weights.scanner_useless
    price = upgrade_price(position, position.turn, track)
    return merit + weights.late_upgrade[outlook.aim] - price * outlook.dollar


def score_upgrade(outlook: Outlook, position: Position, track: int) -> float:
    score = _upgrade_merit(outlook, position, track)
    left = in_turn(position).money - upgrade_price(position, position.turn, track)
    if track != outlook.wanted and left < outlook.wanted_price:
        score -= outlook.weights.saving
    return score


def money_kept(position: Position, money: int) -> int:
    """How much of a gain the cap would leave."""
    player = in_turn(position)
    return (
        money
        if player.treasure == Kind.MOTHERLOAD
        else min(money, position.components.money_cap - player.money)
    )


def score_sale(outlook: Outlook, position: Position, kind: int) -> float:
    weights = outlook.weights
    player = in_turn(position)
    money = sale_value(position, player, kind, held(position, player, kind))
    if (
        player.treasure == Kind.MOTHERLOAD
        and player.money + money >= position.components.motherload_goal
    ):
        return WINNING
    kept = money_kept(position, money)
    if kept == 0 or (kind == Kind.IRON and player.treasure == Kind.STATUE):
        return POINTLESS
    score = weights.sale + (weights.sale_share * kept - (money - kept)) * outlook.dollar
    if position.now.free_sales == 0:
        score -= position.components.sale_energy
    if player.money < outlook.wanted_price <= player.money + money:
        score += weights.sale_needed
    if outlook.is_full:
        score += weights.sale_full
    if kind == Kind.ARTEFACT and held(position, player, kind) == 1:
        score -= weights.sale_artefact
    return score


def score_use(outlook: Outlook, position: Position, kind: int) -> float:
    player = in_turn(position)
    if kind == Kind.FUEL:
        completes = (
            player.energy
            < outlook.big_cost
            <= player.energy + position.components.kinds[kind].energy
        )
        is_near: bool = outlook.steps <= 2 and player.treasure == NO_KIND
        return AT_ONCE if completes or not is_near else -outlook.weights.fuel_saved
    if kind == Kind.SCRAP:
        affordable = (
            1 < outlook.wanted_price <= player.money + position.components.kinds[kind].rebate
        )
        return AT_ONCE if affordable and player.energy > 0 else -1.0
    if kind == Kind.OIL:
        can_buy: bool = player.money > 2 and position.now.exchange != Exchange.SELLING
        return AT_ONCE if can_buy and position.market >= position.components.rate_steps else -1.0
    if (
        money_kept(position, position.components.kinds[kind].money)
        < position.components.kinds[kind].money
    ):
        return -1.0
    return AT_ONCE if score_play(outlook, kind) < AT_ONCE else AT_ONCE - 1


def score_play(outlook: Outlook, kind: int) -> float:
    weights = outlook.weights
    if kind == Kind.BLUEPRINT and outlook.turns > weights.blueprint_turns:
        return AT_ONCE
    if kind == Kind.MANUAL and outlook.turns > weights.manual_turns:
        return AT_ONCE
    return AT_ONCE - 2


def score_recall(outlook: Outlook, position: Position) -> float:
    iron = -2 * held(position, in_turn(position), Kind.IRON)
    for deck in range(position.components.treasure_deck):
        if face_of(position.components, Kind.IRON, deck) != NO_FACE:
            iron += position.discards[face_of(position.components, Kind.IRON, deck)]
    return outlook.weights.recall + outlook.weights.recall_iron * iron
