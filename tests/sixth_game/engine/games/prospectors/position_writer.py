"""A position as a game file gives it."""

from typing import Any

from engine.games.prospectors.model import NO_CARD, Position
from engine.games.prospectors.view import result_of
from engine.kernel.bits import members


def _numbers(seats: int) -> list[int]:
    return [seat + 1 for seat in members(seats)]


def position_json(position: Position) -> dict[str, Any]:
    claims = position.claims[: position.components.claim_count]
    miners = position.miners[: position.rules.players]
    fields: dict[str, Any] = {
        "round": position.round,
        "turn": position.turn + 1,
        "out": _numbers(position.out),
        "claims": [
            {}
            if claim.card == NO_CARD
            else {"card": claim.card, "shafts": claim.shafts, "seen_by": _numbers(claim.seen_by)}
            for claim in claims
        ],
        "miners": [{"gold": miner.gold, "rested": bool(miner.rested)} for miner in miners],
        "deck": [gold for gold, count in enumerate(position.deck) for _card in range(count)],
    }
    if result := result_of(position):
        fields["result"] = {"reason": result.reason, "winners": _numbers(position.winners)}
    return fields
