# kernel
"""Events. The deck is reshuffled after every draw, so it is all the cards that nobody keeps."""

from engine.games.mining_game.board import KIND
from engine.games.mining_game.cards import AMOUNT, CARDS, COPIES, EFFECT
from engine.games.mining_game.events import CardDrawn
from engine.games.mining_game.model import Effect, Kind, Player, Position, note, pay
from engine.kernel.bits import among
from engine.kernel.luck import chance, settle


def copies_in_deck(position: Position, card: int) -> int:
    copies = COPIES[card]
    if EFFECT[card] >= Effect.REROLL:
        for player in position.players[: position.rules.players]:
            if EFFECT[card] == Effect.REROLL:
                copies -= player.rerolls
            else:
                copies -= among(player.memberships, card)
    return copies


def draws_at(player: Player, space: int) -> bool:
    """Whether moving there draws a card. Staying put does not."""
    return KIND[space] == Kind.EVENT and space != player.space and player.permit != 0


def draw_event(position: Position, player: Player) -> None:
    card = _draw(position)
    effect = EFFECT[card]
    money = 0
    kept = effect == Effect.REROLL
    if effect == Effect.INCOME:
        money = pay(player, AMOUNT[card])
    elif effect == Effect.FINE:
        money = pay(player, -AMOUNT[card])
    elif effect == Effect.EXTRA_TURN:
        position.extra_turn = True
    elif effect == Effect.MISSED_TURN:
        player.misses_turn = True
    elif effect == Effect.LOST_PERMIT:
        player.permit = False
    elif effect == Effect.REROLL:
        player.rerolls += 1
    else:
        kept = not among(player.memberships, card)
        player.memberships |= 1 << card
    note(position, CardDrawn(position.turn, card, money, kept))


def _draw(position: Position) -> int:
    size = 0
    for card in range(CARDS):
        size += copies_in_deck(position, card)
    depth = chance(position.draws, size)
    card = 0
    while depth >= copies_in_deck(position, card):
        depth -= copies_in_deck(position, card)
        card += 1
    return settle(position.draws, card)
