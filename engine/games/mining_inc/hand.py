# kernel
"""What may be done with the cards in a hand: selling, using, playing and discarding."""

from engine.games.mining_inc.cards import (
    ARTEFACT_PAIR,
    CARD_ENERGY,
    CARD_MONEY,
    CARD_REBATE,
    FACE_DECK,
    FACE_KIND,
    FACES,
    HOME_FACE,
    KINDS_SOLD,
    NO_FACE,
    face_of,
)
from engine.games.mining_inc.events import Card, Discarded, Played, Sold, Used
from engine.games.mining_inc.kinds import DECKS, Kind, Track
from engine.games.mining_inc.memory import watch_leaving
from engine.games.mining_inc.model import (
    AMOUNT_LIMIT,
    Player,
    Position,
    ability,
    charge,
    earn,
    held,
    in_turn,
    note,
)

SALE_ENERGY = 1


def sale_value(player: Player, kind: int, count: int) -> int:
    money = count * (CARD_MONEY[kind] + ability(player, Track.TRADING))
    if kind == Kind.ARTEFACT:
        money += count // 2 * (ARTEFACT_PAIR - 2 * CARD_MONEY[kind])
    return money


def sell(position: Position, kind: int) -> None:
    """A sale of two kinds is two moves, of which the second is free."""
    player = in_turn(position)
    money = sale_value(player, kind, held(player, kind))
    note(position, Sold(position.turn, kind, _backs(player, kind), money))
    give_up(position, position.turn, kind, held(player, kind))
    earn(position, money)
    if position.now.free_sales == 0:
        position.now.free_sales = KINDS_SOLD[player.levels[Track.TRADING]]
    position.now.free_sales -= 1


def use(position: Position, kind: int) -> None:
    note(position, Used(position.turn, kind))
    give_up(position, position.turn, kind, 1)
    earn(position, CARD_MONEY[kind])
    charge(in_turn(position), CARD_ENERGY[kind])
    position.now.fuel = min(AMOUNT_LIMIT, position.now.fuel + CARD_ENERGY[kind])
    position.now.rebate = min(AMOUNT_LIMIT, position.now.rebate + CARD_REBATE[kind])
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
    _take_out(position, position.turn, HOME_FACE[kind])
    note(position, Played(position.turn, kind, track))


def discard(position: Position, kind: int, deck: int) -> None:
    _take_out(position, position.turn, face_of(kind, deck))
    position.discards[face_of(kind, deck)] += 1
    note(position, Discarded(position.turn, kind, deck))


def give_up(position: Position, seat: int, kind: int, count: int) -> None:
    """Move so many cards of a kind from a hand to the discards, the shallowest first."""
    for deck in range(DECKS):
        face = face_of(kind, deck)
        while count > 0 and face != NO_FACE and position.players[seat].hand[face] > 0:
            _take_out(position, seat, face)
            position.discards[face] += 1
            count -= 1


def cards_of(copies: list[int]) -> tuple[Card, ...]:
    """The cards of a hand or of the discards."""
    cards = [Card(FACE_DECK[face], Kind(FACE_KIND[face])) for face in range(FACES)]
    return tuple(card for card, count in zip(cards, copies, strict=True) for _ in range(count))


def _take_out(position: Position, seat: int, face: int) -> None:
    position.players[seat].hand[face] -= 1
    position.players[seat].backs[FACE_DECK[face]] -= 1
    watch_leaving(position, seat, face)


def _backs(player: Player, kind: int) -> tuple[int, ...]:
    return tuple(card.deck for card in cards_of(player.hand) if card.kind == kind)
