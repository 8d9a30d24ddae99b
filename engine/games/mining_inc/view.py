"""What one seat, or an onlooker, may know of a position."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.core.referee import View
from engine.core.standard_position import CommonView
from engine.games.mining_inc.components import Components, kinds_in_game, treasures_in_game
from engine.games.mining_inc.events import Card
from engine.games.mining_inc.hand import cards_of
from engine.games.mining_inc.kinds import TREASURES, Kind, Track, is_goods
from engine.games.mining_inc.legality import Obstacle, is_legal, obstacle_to_deck
from engine.games.mining_inc.memory import depths_of, owners_of
from engine.games.mining_inc.model import (
    NO_DECK,
    NO_KIND,
    Exchange,
    Position,
    Stage,
    back_of,
    card_at,
    kind_of,
    stage_of,
)
from engine.games.mining_inc.moves import Fee, Verb, move_of
from engine.games.mining_inc.odds import Odds, top_odds
from engine.games.mining_inc.refusals import refusal
from engine.games.mining_inc.scanning import scan_depth, scan_energy
from engine.games.mining_inc.treasures import motherload_grant, progress
from engine.games.mining_inc.turn import deciding_seat, energy_kept
from engine.games.mining_inc.upgrades import upgrade_price, upgrades_bought
from engine.kernel.seats import NOBODY


class Clue(NamedTuple):
    """A card that is at one of these depths of its deck, or in one of these hands."""

    kind: int
    depths: tuple[int, ...]
    hands: tuple[int, ...]


@dataclass(frozen=True)
class DeckView:
    cards: tuple[int | None, ...]  # from the top
    odds: Odds  # of the top card
    clues: tuple[Clue, ...]  # of the cards whose very place is not known
    discards: tuple[int, ...]
    scan_depth: int  # for the player in turn
    seen: tuple[tuple[int, ...], ...]  # by seat, the depths that it is known to have seen


@dataclass(frozen=True)
class PlayerView:
    money: int
    energy: int
    levels: tuple[int, ...]  # by track
    prices: tuple[int, ...]  # by track, after the discounts
    hand: tuple[Card, ...]
    treasure: Kind | None
    progress: dict[Kind, int]  # towards each treasure's goal; only Iron that is known counts
    obstacles: tuple[Obstacle, ...]  # by deck
    scan_energy: int  # of the next scan, or of the first in the next turn
    upgrades: int


@dataclass(frozen=True)
class MiningIncView(View):
    components: Components
    stage: Stage
    players: tuple[PlayerView, ...]
    decks: tuple[DeckView, ...]
    ordering: int | None  # the deck whose scanned cards wait to be put back
    rate: int
    counter: int
    exchange: Exchange
    rebate: int
    free_sales: int
    energy_kept: int  # if the turn ended now
    motherload_grant: int
    round_limit: int
    refusals: dict[int, str]  # for the seat to move: why each of its usual moves is illegal


def view_of(position: Position, common: CommonView) -> MiningIncView:
    players, seat = range(position.rules.players), common["seat"]
    viewer = NOBODY if seat is None else seat
    clues = _clues(position, viewer)
    decider = deciding_seat(position)
    return MiningIncView(
        **common,
        stage=Stage(stage_of(position)),
        players=tuple(_player(position, owner, viewer, clues) for owner in players),
        decks=tuple(
            _deck(position, deck, viewer, clues[deck])
            for deck in range(position.components.deck_count)
        ),
        ordering=None if position.ordering == NO_DECK else position.ordering,
        rate=position.market // position.components.rate_steps,
        counter=position.market % position.components.rate_steps,
        exchange=Exchange(position.now.exchange),
        rebate=position.now.rebate,
        free_sales=position.now.free_sales,
        energy_kept=energy_kept(position),
        motherload_grant=motherload_grant(position),
        round_limit=position.rules.round_limit,
        refusals=_usual_refusals(position) if viewer == decider != NOBODY else {},
    )


def _usual_refusals(position: Position) -> dict[int, str]:
    components = position.components
    decks, kinds = range(components.deck_count), kinds_in_game(components)
    plain = Verb.BUY_ENERGY, Verb.SELL_ENERGY, Verb.RECALL_IRON, Verb.OFFER_IRON
    usual = [
        *(move_of(verb, deck) for verb in (Verb.MINE, Verb.SCAN) for deck in decks),
        *(move_of(Verb.SELL if is_goods(kind) else Verb.USE, kind) for kind in kinds),
        *(move_of(Verb.UPGRADE, track) for track in Track),
        *(move_of(Verb.OPEN_EXCHANGE, fee) for fee in Fee),
        *(move_of(verb, 0) for verb in plain),
    ]
    return {move: refusal(position, move) for move in usual if not is_legal(position, move)}


def _clues(position: Position, viewer: int) -> list[list[Clue]]:
    """By deck."""
    clues: list[list[Clue]] = [[] for _ in range(position.components.deck_count)]
    for card, places in enumerate([] if viewer == NOBODY else position.players[viewer].clues):
        if places:
            face = position.components.card_faces[card]
            kind, deck = kind_of(position, face), back_of(position, face)
            clues[deck].append(Clue(kind, depths_of(position, deck, places), owners_of(places)))
    return [sorted(each) for each in clues]


def _deck(position: Position, deck: int, viewer: int, clues: list[Clue]) -> DeckView:
    players = position.players[: position.rules.players]
    seen = tuple(depths_of(position, deck, player.seen[deck]) for player in players)
    odds = top_odds(position, viewer, deck)
    known = {clue.depths[0]: clue.kind for clue in clues if len(clue.depths) == 1 > len(clue.hands)}
    for depth in () if viewer == NOBODY else seen[viewer]:
        known[depth] = kind_of(position, card_at(position, deck, depth))
    if len(odds) == 1:
        known[0] = odds[0][0]
    if deck == position.components.treasure_deck and len(known) == position.sizes[deck] - 1:
        (last,) = set(treasures_in_game(position.components)) - {
            *known.values(),
            *(player.treasure for player in players),
        }
        known = dict.fromkeys(range(position.sizes[deck]), last) | known
    return DeckView(
        cards=tuple(known.get(depth) for depth in range(position.sizes[deck])),
        odds=odds,
        clues=tuple(clue for clue in clues if len(clue.depths) + len(clue.hands) > 1),
        discards=tuple(
            kind
            for back, kind in cards_of(position.components, position.discards)
            if back == deck and kind is not None
        ),
        scan_depth=scan_depth(position, deck),
        seen=seen,
    )


def _player(position: Position, owner: int, viewer: int, clues: list[list[Clue]]) -> PlayerView:
    player = position.players[owner]
    hand = (
        cards_of(position.components, player.hand)
        if owner == viewer
        else _hand_from(position, owner, clues)
    )
    kinds = [card.kind for card in hand]
    return PlayerView(
        money=player.money,
        energy=player.energy,
        levels=tuple(player.levels),
        prices=tuple(upgrade_price(position, owner, track) for track in Track),
        hand=hand,
        treasure=None if player.treasure == NO_KIND else Kind(player.treasure),
        progress={
            kind: kinds.count(Kind.IRON)
            if kind == Kind.STATUE
            else progress(position, player, kind)
            for kind in TREASURES
        },
        obstacles=tuple(
            Obstacle(obstacle_to_deck(position, player, deck))
            for deck in range(position.components.deck_count)
        ),
        scan_energy=scan_energy(
            position, player, position.now.scans if owner == position.turn else 0
        ),
        upgrades=upgrades_bought(player),
    )


def _hand_from(position: Position, owner: int, clues: list[list[Clue]]) -> tuple[Card, ...]:
    """Another's hand: its backs, and the faces that the viewer is sure of."""
    hand: list[Card] = []
    for deck, backs in enumerate(position.players[owner].backs[: len(clues)]):
        sure = [clue.kind for clue in clues[deck] if clue.hands == (owner,) and not clue.depths]
        hand += [Card(deck, kind) for kind in [*sure, *[None] * (backs - len(sure))]]
    return tuple(hand)
