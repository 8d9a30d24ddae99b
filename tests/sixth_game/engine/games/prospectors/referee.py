"""What a seat is shown and told, and the game's description."""

from dataclasses import dataclass

from engine.core.referee import GameType, View
from engine.core.standard_referee import StandardReferee
from engine.games.prospectors import PLAYERS, TITLE, positions
from engine.games.prospectors.model import Ending, Position
from engine.games.prospectors.rules import (
    RULE_FUNCTIONS,
    Obstacle,
    end_turn,
    obstacle_to,
    roll_needed,
)
from engine.games.prospectors.schema import COMPONENTS_FILE, OPTIONS
from engine.games.prospectors.search_state import ProspectorsState
from engine.i18n import N_, _
from engine.kernel.bits import members
from engine.kernel.deck import NO_CARD

REFUSALS = {
    Obstacle.WORKED_OUT: N_("the claim has no card left"),
    Obstacle.SURVEYED: N_("you have already seen that card"),
}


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


class ProspectorsReferee(StandardReferee[ProspectorsView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, ProspectorsState, Ending
    start = staticmethod(positions.start)
    position_json = staticmethod(positions.position_json)

    def view(self, seat: int | None) -> ProspectorsView:
        position, claims = self._position, []
        for place, claim in enumerate(position.claims[: position.components.claim_count]):
            seen_by, needed = members(claim.seen_by), roll_needed(position, place)
            gold = claim.card if seat in seen_by else None
            claims.append(ClaimView(claim.card != NO_CARD, gold, needed, seen_by))
        miners = position.miners[: position.rules.players]
        return ProspectorsView(
            **self.common_view(seat),
            claims=tuple(claims),
            gold=tuple(miner.gold for miner in miners),
            rested=tuple(miner.rested for miner in miners),
        )

    def refusal(self, move: int) -> str:
        return _(REFUSALS[obstacle_to(self._position, move)])

    def after_resigning(self) -> None:
        end_turn(self._position)


GAME_TYPE = GameType(
    id="prospectors",
    title=TITLE,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    components_schema=COMPONENTS_FILE.schema,
    referee=ProspectorsReferee,
    position_of=ProspectorsReferee.position_of,
)
