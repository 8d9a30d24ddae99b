# kernel
"""Events. The deck is reshuffled after every draw, so it is all the cards that nobody keeps."""

from engine.core.events import note
from engine.games.mining_game.components import Components, Effect, Kind
from engine.games.mining_game.events import CardDrawn
from engine.games.mining_game.model import Player, Position, pay
from engine.kernel.bits import among
from engine.kernel.deck import overrule
from engine.kernel.luck import chance, settle


def copies_in_deck(position: Position, card: int) -> int:
    copies = position.components.copies[card]
    effect = position.components.effect[card]
    if effect == Effect.REROLL or effect == Effect.MEMBERSHIP:
        for player in position.players[: position.rules.players]:
            if effect == Effect.REROLL:
                copies -= player.rerolls
            else:
                copies -= among(player.memberships, card)
    return copies


def copies_with(components: Components, effect: int) -> int:
    """In the whole deck, with the cards that players keep."""
    copies = 0
    for card in range(components.card_count):
        if components.effect[card] == effect:
            copies += components.copies[card]
    return copies


def draws_at(components: Components, player: Player, space: int) -> bool:
    """Whether moving there draws a card. Staying put does not."""
    return components.kind[space] == Kind.EVENT and space != player.space and player.permit != 0


def draw_event(position: Position, player: Player) -> None:
    card = _draw(position)
    effect = position.components.effect[card]
    money = 0
    kept = effect == Effect.REROLL
    if effect == Effect.INCOME:
        money = pay(player, position.components.amount[card])
    elif effect == Effect.FINE:
        money = pay(player, -position.components.amount[card])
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
    for card in range(position.components.card_count):
        size += copies_in_deck(position, card)
    depth = chance(position.draws, size)
    card = 0
    while depth >= copies_in_deck(position, card):
        depth -= copies_in_deck(position, card)
        card += 1
    drawn = settle(position.draws, card)
    return drawn if copies_in_deck(position, drawn) > 0 else overrule(position.draws, card)
