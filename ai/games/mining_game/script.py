# kernel
"""Scoring the moves of a decision, in points, with no search."""

from ai.games.mining_game.race import homecoming_worth, lead_of, nearness, urge_home
from ai.games.mining_game.tours import TURNS, Itinerary, has_goals, is_goal, make_plan, prospect
from ai.search.shortlist import Shortlist, offer
from engine.games.mining_game.business import business_at, is_sure, sells_at
from engine.games.mining_game.components import MUSEUM, SIDES, Effect, distance_between
from engine.games.mining_game.deck import copies_in_deck, draws_at
from engine.games.mining_game.legality import can_reach, has_business, may, may_announce
from engine.games.mining_game.model import Player, Position, Stage
from engine.games.mining_game.movement import is_homecoming, steps_between
from engine.games.mining_game.moves import Verb, go_to, plain
from engine.games.mining_game.turn import failed_verb
from engine.kernel.bits import among

SCALE = 9.0  # the shortlist's score for a point
RETURN_TRIP = 1.3  # the way to Tukes is wasted, and some of the way back
OPPORTUNISM = 0.25  # what other goals still count for a player who is racing home
SOUVENIR = 0.3  # what business on the way home is worth
RETRY = 0.45  # the worth of rerolling a failed try,
SURE_RETRY = 0.15  # and of one that the next turn would pass anyway
LAST_HOPE = 0.3  # the liking for Events of a player who trails and has nowhere to go
SETTLED = 0.002  # for staying put, so that a player who has to wait does not shuffle about
CLEAR = 1.0  # the margin of a choice that needs no thought


def rank_moves(plan: Itinerary, position: Position, shortlist: Shortlist) -> None:
    """Offer the moves that have a purpose."""
    player = position.players[position.turn]
    if position.stage == Stage.ROLL_OFF:
        offer(shortlist, plain(Verb.ROLL), 0.0)
    elif position.stage == Stage.START:
        _rank_start(plan, position, player, shortlist)
    elif position.stage == Stage.MOVE:
        _rank_stops(plan, position, player, shortlist)
    elif position.stage == Stage.BUSINESS and has_business(position, player, player.space):
        make_plan(plan, position, position.turn)
        urge = urge_home(plan, position, position.turn)
        leaving = _onward(plan, position, player.space, urge)
        _offer_business(
            position, player, _at_work(plan, position, player.space, urge) - leaving, shortlist
        )
        _offer_endings(plan, position, player, shortlist)
    else:
        if position.stage == Stage.FAILED:
            sure: bool = is_sure(position.components, player, failed_verb(position))
            worth = SURE_RETRY if sure else RETRY
            offer(shortlist, plain(Verb.REROLL), SCALE * (worth - plan.weights.reroll))
        _offer_endings(plan, position, player, shortlist)


def _rank_start(plan: Itinerary, position: Position, player: Player, shortlist: Shortlist) -> None:
    offer(shortlist, plain(Verb.ROLL), 0.0)
    if has_business(position, player, player.space):
        make_plan(plan, position, position.turn)
        urge = urge_home(plan, position, position.turn)
        rolling = _roll_worth(plan, position, player, urge, False)
        _offer_business(
            position, player, _at_work(plan, position, player.space, urge) - rolling, shortlist
        )


def _offer_business(position: Position, player: Player, worth: float, shortlist: Shortlist) -> None:
    """With equipment at hand, the contractor is worth a look only if it spares that equipment."""
    verb = business_at(position.components, player.space)
    if not may(position, player, verb, player.space):
        offer(shortlist, plain(Verb.CONTRACT), SCALE * worth)
        return
    offer(shortlist, plain(verb), SCALE * worth)
    if position.rules.equipment_per_site and may(position, player, Verb.CONTRACT, player.space):
        offer(shortlist, plain(Verb.CONTRACT), SCALE * (worth - 0.2))


def _offer_endings(
    plan: Itinerary, position: Position, player: Player, shortlist: Shortlist
) -> None:
    """The better one scores 0."""
    spare = -CLEAR
    if may_announce(position, player):
        spare = 0.1 * (lead_of(position, position.turn) - plan.weights.lead_to_announce)
        offer(shortlist, plain(Verb.ANNOUNCE), SCALE * min(0.0, spare))
    offer(shortlist, plain(Verb.END), SCALE * min(0.0, -spare))


def _rank_stops(plan: Itinerary, position: Position, player: Player, shortlist: Shortlist) -> None:
    make_plan(plan, position, position.turn)
    urge = urge_home(plan, position, position.turn)
    components = position.components
    start = player.space
    best = start
    best_worth = -99.0
    is_offered = False
    row = start * components.space_count
    for space in components.nearest[row : row + components.space_count]:
        if distance_between(components, start, space) > position.die:
            break
        if space == start and not (position.announced or sells_at(components, player, space)):
            continue  # only the race gives a reason to wait
        if can_reach(position, start, space, position.die):
            worth = _stop_worth(plan, position, player, space, urge)
            has_purpose = _has_purpose(plan, position, player, space)
            if has_purpose:
                offer(shortlist, go_to(space), SCALE * worth)
            if worth > best_worth:
                best = space
                best_worth = worth
                is_offered = has_purpose
    if not is_offered:
        offer(shortlist, go_to(best), SCALE * best_worth)
    if player.rerolls:
        again = _roll_worth(plan, position, player, urge, True)
        if again > best_worth:
            offer(shortlist, plain(Verb.REROLL), SCALE * (again - plan.weights.reroll))


def _has_purpose(plan: Itinerary, position: Position, player: Player, space: int) -> bool:
    """Something happens there, or the whole roll is spent on the way to a goal."""
    if is_goal(plan, space):
        return True
    if draws_at(position.components, player, space) or is_homecoming(position, player.space, space):
        return True
    for goal in range(position.components.place_count):
        if is_goal(plan, goal) or (goal == MUSEUM and position.announced):
            before = steps_between(position, player.space, goal)
            if before - steps_between(position, space, goal) == position.die:
                return True
    return False


def _roll_worth(
    plan: Itinerary, position: Position, player: Player, urge: float, may_stay: bool
) -> float:
    """The mean, over the rolls, of the best stop."""
    components = position.components
    start = player.space
    best = _stop_worth(plan, position, player, start, urge) if may_stay else 0.0
    may_finish: bool = (
        is_homecoming(position, start, MUSEUM) and homecoming_worth(position, position.turn) > 0
    )
    total = 0.0
    index = start * components.space_count + 1
    end = (start + 1) * components.space_count
    for die in range(1, SIDES + 1):
        while index < end and distance_between(components, start, components.nearest[index]) <= die:
            space = components.nearest[index]
            index += 1
            if not is_homecoming(position, start, space) and can_reach(position, start, space, die):
                best = max(best, _stop_worth(plan, position, player, space, urge))
        total += best
        if may_finish and can_reach(position, start, MUSEUM, die):
            total += plan.weights.homecoming
    return total / SIDES


def _stop_worth(
    plan: Itinerary, position: Position, player: Player, space: int, urge: float
) -> float:
    if is_homecoming(position, player.space, space):
        return homecoming_worth(position, position.turn)
    worth = _onward(plan, position, space, urge)
    if sells_at(position.components, player, space) or has_business(position, player, space):
        return max(worth, _at_work(plan, position, space, urge))
    if draws_at(position.components, player, space):
        return worth + _event_worth(plan, position, player, space)
    return worth + (SETTLED if space == player.space else 0.0)


def _onward(plan: Itinerary, position: Position, space: int, urge: float) -> float:
    """The worth of ending the turn there with nothing done."""
    return _or_racing(plan, position, space, urge, prospect(plan, position, space))


def _at_work(plan: Itinerary, position: Position, place: int, urge: float) -> float:
    worth = _or_racing(plan, position, place, urge, plan.worth[place])
    return worth + SOUVENIR * min(1.0, urge)


def _or_racing(
    plan: Itinerary, position: Position, space: int, urge: float, touring: float
) -> float:
    if urge == 0.0:
        return touring
    racing = urge * nearness(plan, position, space)
    return max(touring, racing) + OPPORTUNISM * min(touring, racing)


def _event_worth(plan: Itinerary, position: Position, player: Player, space: int) -> float:
    components = position.components
    weights = plan.weights
    total = 0.0
    size = 0
    for card in range(components.card_count):
        effect = components.effect[card]
        worth = 0.0
        if effect == Effect.INCOME:
            worth = weights.money * components.amount[card] / components.money_per_point
        elif effect == Effect.FINE:
            fine = min(player.money, components.amount[card])
            worth = -weights.money * fine / components.money_per_point
        elif effect == Effect.EXTRA_TURN:
            worth = weights.turn
        elif effect == Effect.MISSED_TURN:
            worth = -weights.turn
        elif effect == Effect.LOST_PERMIT:
            steps = steps_between(position, space, components.office)
            worth = -weights.turn * (1 + RETURN_TRIP * TURNS[steps])
        elif effect == Effect.REROLL:
            worth = weights.reroll
        elif not among(player.memberships, card):
            worth = 1.0
        copies = copies_in_deck(position, card)
        total += copies * worth
        size += copies
    is_stuck: bool = not has_goals(plan) and lead_of(position, position.turn) < 0
    return total / size + (LAST_HOPE if is_stuck else weights.events)
