# kernel
"""What may be done with the cards in a hand: selling, using, playing and discarding."""

from engine.core.events import note
from engine.games.mining_inc.components import NO_FACE, Components, face_of
from engine.games.mining_inc.events import Card, Discarded, Played, Sold, Used
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.memory import watch_leaving
from engine.games.mining_inc.model import (
    AMOUNT_LIMIT,
    Player,
    Position,
    ability,
    back_of,
    charge,
    earn,
    held,
    in_turn,
)


def sale_value(position: Position, player: Player, kind: int, count: int) -> int:
    price = position.components.kinds[kind].money
    money = count * (price + ability(position, player, Track.TRADING))
    if kind == Kind.ARTEFACT:
        money += count // 2 * (position.components.artefact_pair - 2 * price)
    return money


def sell(position: Position, kind: int) -> None:
    """A sale of several kinds is a move for each, of which only the first takes energy."""
    player = in_turn(position)
    money = sale_value(position, player, kind, held(position, player, kind))
    note(position, Sold(position.turn, kind, _backs(position, player, kind), money))
    give_up(position, position.turn, kind, held(position, player, kind))
    earn(position, money)
    if position.now.free_sales == 0:
        position.now.free_sales = position.components.kinds_sold[player.levels[Track.TRADING]]
    position.now.free_sales -= 1


def use(position: Position, kind: int) -> None:
    note(position, Used(position.turn, kind))
    give_up(position, position.turn, kind, 1)
    gift = position.components.kinds[kind]
    earn(position, gift.money)
    charge(in_turn(position), gift.energy)
    position.now.fuel = min(AMOUNT_LIMIT, position.now.fuel + gift.energy)
    position.now.rebate = min(AMOUNT_LIMIT, position.now.rebate + gift.rebate)
    if kind == Kind.OIL:
        position.market = 0


def track_for(player: Player, kind: int) -> int:
    """The track that playing a blueprint or a manual would open."""
    if kind == Kind.BLUEPRINT:
        return Track.BLUEPRINT
    return Track.MANUAL1 if player.levels[Track.MANUAL1] == 0 else Track.MANUAL2


def play(position: Position, kind: int) -> None:
    player = in_turn(position)
    track = track_for(player, kind)
    player.levels[track] = 1
    _take_out(position, position.turn, position.components.kinds[kind].home_face)
    note(position, Played(position.turn, kind, track))


def discard(position: Position, kind: int, deck: int) -> None:
    face = face_of(position.components, kind, deck)
    _take_out(position, position.turn, face)
    position.discards[face] += 1
    note(position, Discarded(position.turn, kind, deck))


def give_up(position: Position, seat: int, kind: int, count: int) -> None:
    """Move so many cards of a kind from a hand to the discards, the shallowest first."""
    for deck in range(position.components.deck_count):
        face = face_of(position.components, kind, deck)
        while count > 0 and face != NO_FACE and position.players[seat].hand[face] > 0:
            _take_out(position, seat, face)
            position.discards[face] += 1
            count -= 1


def cards_of(components: Components, copies: list[int]) -> tuple[Card, ...]:
    """The cards of a hand or of the discards."""
    faces = zip(components.faces, copies, strict=True)
    return tuple(Card(face.deck, face.kind) for face, count in faces for _ in range(count))


def _take_out(position: Position, seat: int, face: int) -> None:
    position.players[seat].hand[face] -= 1
    position.players[seat].backs[back_of(position, face)] -= 1
    watch_leaving(position, seat, face)


def _backs(position: Position, player: Player, kind: int) -> tuple[int, ...]:
    return tuple(
        card.deck for card in cards_of(position.components, player.hand) if card.kind == kind
    )
