"""A Position as a game file gives it."""

from typing import Any

from msgspec import to_builtins

from engine.core.notation import word
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.memory import depths_of, owners_of
from engine.games.mining_inc.model import (
    NO_DECK,
    NO_KIND,
    Ending,
    Exchange,
    Position,
    back_of,
    card_at,
    kind_of,
)
from engine.games.mining_inc.notation import DECK_WORDS, spell_face
from engine.games.mining_inc.schema import ClueEntry, PlayerEntry, PositionEntry
from engine.kernel.bits import among


def position_json(position: Position) -> dict[str, Any]:
    now = position.now
    entry = PositionEntry(
        players=[_player(position, seat) for seat in range(position.rules.players)],
        decks={
            DECK_WORDS[deck]: _pile(position, deck)
            for deck in range(position.components.deck_count)
        },
        discards=_cards(position, position.discards),
        exchange=word(Exchange(now.exchange)),
        actions=now.actions,
        scans=now.scans,
        rebate=now.rebate,
        fuel=now.fuel,
        free_sales=now.free_sales,
        ordering=None if position.ordering == NO_DECK else DECK_WORDS[position.ordering],
        ending=None if position.ending == Ending.NONE else word(Ending(position.ending)),
    )
    always = {
        "round": position.round,
        "turn": position.turn + 1,
        "starter": position.starter + 1,
        "rate": position.market // position.components.rate_steps + 1,
        "counter": position.market % position.components.rate_steps,
    }
    return {**always, **to_builtins(entry)}


def _player(position: Position, seat: int) -> PlayerEntry:
    player = position.players[seat]

    def places(deck: int, bits: int) -> list[int]:
        return [depth + 1 for depth in depths_of(position, deck, bits)]

    clues = sorted(
        (position.components.card_faces[card], clue)
        for card, clue in enumerate(player.clues)
        if clue
    )
    return PlayerEntry(
        money=player.money,
        energy=player.energy,
        levels={word(track): player.levels[track] for track in Track if player.levels[track]},
        hand=_cards(position, player.hand),
        treasure=None
        if player.treasure == NO_KIND
        else position.components.kind_words[player.treasure],
        seen={
            DECK_WORDS[deck]: places(deck, seen) for deck, seen in enumerate(player.seen) if seen
        },
        clues=[
            ClueEntry(
                spell_face(position.components, face),
                places(back_of(position, face), clue),
                [owner + 1 for owner in owners_of(clue)],
            )
            for face, clue in clues
        ],
        out=among(position.out, seat),
    )


def _pile(position: Position, deck: int) -> list[str]:
    depths = range(position.sizes[deck])
    return [
        position.components.kind_words[kind_of(position, card_at(position, deck, depth))]
        for depth in depths
    ]


def _cards(position: Position, copies: list[int]) -> list[str]:
    return [
        spell_face(position.components, face)
        for face, count in enumerate(copies)
        for _ in range(count)
    ]
