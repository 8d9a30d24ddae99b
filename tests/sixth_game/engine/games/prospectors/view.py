"""What one seat may know."""

from dataclasses import dataclass

from engine.core.notation import word
from engine.core.referee import Result, View
from engine.games.prospectors.model import NO_CARD, Ending, Position
from engine.games.prospectors.turn import roll_needed
from engine.kernel.bits import members


@dataclass(frozen=True)
class ClaimView:
    has_card: bool
    gold: int | None  # None unless the seat has surveyed it
    roll_needed: int
    seen_by: tuple[int, ...]


@dataclass(frozen=True)
class ProspectorsView(View):
    claims: tuple[ClaimView, ...]
    gold: tuple[int, ...]
    rested: tuple[bool, ...]


def result_of(position: Position) -> Result | None:
    if position.ending == Ending.NONE:
        return None
    return Result(word(Ending(position.ending)), members(position.winners))


def view_of(position: Position, seat: int | None) -> ProspectorsView:
    miners, claims = position.miners[: position.rules.players], []
    for place, claim in enumerate(position.claims[: position.components.claim_count]):
        seen_by = members(claim.seen_by)
        gold = claim.card if seat in seen_by else None
        claims.append(ClaimView(claim.card != NO_CARD, gold, roll_needed(position, place), seen_by))
    return ProspectorsView(
        components=position.components,
        seat=seat,
        round=position.round,
        turn=position.turn,
        to_move=None if position.ending else position.turn,
        result=result_of(position),
        sides=tuple(range(position.rules.players)),
        out=members(position.out),
        setting_up=False,
        claims=tuple(claims),
        gold=tuple(miner.gold for miner in miners),
        rested=tuple(miner.rested for miner in miners),
    )
