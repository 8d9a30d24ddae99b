# kernel
"""What cards are worth, and so mining, scanning and ordering."""

from ai.games.mining_inc.script.outlook import Outlook, rivals_at, treasure_work
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.hidden_cards import Unseen, count_unseen
from engine.games.mining_inc.kinds import Kind, is_goods, is_hazard, is_treasure
from engine.games.mining_inc.legality import Obstacle, obstacle_to_deck
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.mining import withstands
from engine.games.mining_inc.model import (
    NO_KIND,
    Position,
    card_at,
    end_face,
    first_face,
    held,
    in_turn,
    kind_of,
)
from engine.games.mining_inc.moves import ORDER_LENGTH, former_depth
from engine.games.mining_inc.scanning import scan_depth, scan_energy

POINTLESS = -50.0
FADING = 0.6  # what each card deeper counts when they are put in order


def card_worth(outlook: Outlook, position: Position, kind: int, others: int) -> float:
    """To the player in turn, who holds so many others of its kind."""
    weights = outlook.weights
    player = in_turn(position)
    if is_treasure(kind):
        return -treasure_work(outlook, position, kind)
    if kind == Kind.IRON and player.treasure == Kind.STATUE:
        return weights.iron
    if kind == Kind.ARTEFACT and others == 0:
        return weights.lone_artefact
    if is_goods(kind):
        money = sale_value(position, player, kind, others + 1) - sale_value(
            position, player, kind, others
        )
        return money * outlook.dollar - (weights.new_kind if others == 0 else 0.0)
    if is_hazard(kind) and not withstands(position, player, kind):
        return 0.0
    if kind == Kind.OIL:
        return weights.oil
    return (
        position.components.kinds[kind].money + position.components.kinds[kind].rebate
    ) * outlook.dollar + position.components.kinds[kind].energy


def _drawn_worth(outlook: Outlook, position: Position, face: int) -> float:
    kind = kind_of(position, face)
    return card_worth(outlook, position, kind, held(position, in_turn(position), kind))


def top_worth(outlook: Outlook, position: Position, deck: int) -> float:
    if in_turn(position).seen[deck] & top_places(position, deck, 1):
        return _drawn_worth(outlook, position, card_at(position, deck, 0))
    unseen = Unseen()
    count_unseen(position, position.turn, deck, unseen)
    total = 0.0
    cards = 0
    for face in range(first_face(position, deck), end_face(position, deck)):
        if unseen.copies[face] > 0:
            total += unseen.copies[face] * _drawn_worth(outlook, position, face)
            cards += unseen.copies[face]
    return total / cards


def score_mining(outlook: Outlook, position: Position, deck: int) -> float:
    weights = outlook.weights
    if deck == position.components.treasure_deck:
        return weights.dig - weights.fussiness * _regret(outlook, position)
    score = (
        top_worth(outlook, position, deck)
        - position.components.decks[deck].energy
        + weights.mine[deck]
    )
    return score - weights.full_hold if outlook.is_full else score


def _regret(outlook: Outlook, position: Position) -> float:
    """How much more work the top treasure should take than the best that is left."""
    top = top_worth(outlook, position, position.components.treasure_deck)
    best = top
    for depth in range(
        position.sizes[position.components.treasure_deck]
    ):  # which are left is no secret
        best = max(
            best,
            _drawn_worth(
                outlook, position, card_at(position, position.components.treasure_deck, depth)
            ),
        )
    return best - top


def score_scan(outlook: Outlook, position: Position, deck: int) -> float:
    weights = outlook.weights
    player = in_turn(position)
    fresh = 0
    for depth in range(scan_depth(position, deck)):
        fresh += not player.seen[deck] >> position.sizes[deck] - 1 - depth & 1
    if fresh == 0 or position.sizes[deck] == 1:
        return POINTLESS
    cost = scan_energy(position, player, position.now.scans)
    if deck == position.components.treasure_deck:
        return _score_treasure_scan(outlook, position, fresh, cost) - cost
    if obstacle_to_deck(position, player, deck) != Obstacle.NONE:
        return POINTLESS
    score = weights.scan_ore[fresh - 1] - cost
    if player.treasure == Kind.STATUE and deck == 0:
        score += weights.scan_iron * (fresh - 1)
    return score


def _score_treasure_scan(outlook: Outlook, position: Position, fresh: int, cost: int) -> float:
    weights = outlook.weights
    player = in_turn(position)
    if player.treasure != NO_KIND:
        return (
            0.0
            if rivals_at(position, position.components.treasure_deck) > 0 and fresh > 1
            else POINTLESS
        )
    score = weights.scan_treasures[fresh - 1] - weights.scan_early * outlook.steps
    if outlook.steps == 0 and player.energy - cost >= outlook.big_cost:
        score += weights.scan_before_dig
    elif rivals_at(position, position.components.treasure_deck) > 0:
        score -= weights.scan_overtaken
    return score


def score_order(outlook: Outlook, position: Position, order: int) -> float:
    """The best cards go where the player will mine them, and the worst where a rival will."""
    deck = position.ordering
    player = in_turn(position)
    own = player.energy // position.components.decks[deck].energy
    rivals = min(1, rivals_at(position, deck))
    if obstacle_to_deck(position, player, deck) != Obstacle.NONE:
        own = 0
    elif deck == position.components.treasure_deck:
        own = min(1, own)
    score = 0.0
    weight = 1.0
    for depth in range(ORDER_LENGTH[order]):
        worth = _drawn_worth(outlook, position, card_at(position, deck, former_depth(order, depth)))
        if own <= depth < own + rivals:
            score -= outlook.weights.spite * weight * worth
        else:
            score += weight * worth
        weight *= FADING
    return score
