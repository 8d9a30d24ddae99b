"""Whoever can be named on the command line: our rivals, OpenSpiel's bot and people's own."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Protocol

from msgspec.structs import replace

from ai.net.edition import Edition, edition_of
from ai.net.shipped import BEST, checksum
from ai.rivals.decision import decide, usual_simulations
from ai.rivals.kinds import RIVALS, rival_kind
from ai.rivals.user_rival import OutsideRival, is_outside
from ai.search.budget import Budget
from ai.search.stopwatch import thinking_time
from engine.errors import GameError
from engine.files.record import NAME_LIMIT, Record, Seat
from engine.kernel.state import State

ISMCTS = "ismcts"


class Entrant(Protocol):
    def version(self, edition: Edition) -> object:
        """Something whose `repr` changes when the entrant's play of this edition does."""

    def move(self, table: Record, knowledge: State, seed: int, seconds: float | None) -> int:
        """The move of the seat that must decide. `seconds` is CPU time, in place of simulations."""


@dataclass(frozen=True)
class _Ours:
    name: str

    def version(self, edition: Edition) -> object:
        kind = RIVALS[self.name]
        rung = replace(kind.rung(edition), rating=0)
        nets = checksum(edition, BEST), checksum(edition, rung.weights)
        return rung, usual_simulations(edition, kind), nets

    def move(self, table: Record, knowledge: State, seed: int, seconds: float | None) -> int:
        kind, edition = RIVALS[self.name], edition_of(table)
        if seconds is None:
            budget = Budget(usual_simulations(edition, kind))
        else:
            budget = Budget(seconds=seconds, clock=thinking_time)
        return decide(edition, knowledge, kind, seed, budget)


def entrant(name: str) -> Entrant:
    """Raises GameError for a name that leads to nobody. It may run the file that it names."""
    if is_outside(name):
        return OutsideRival(name)
    if name == ISMCTS:
        if not find_spec("pyspiel"):
            raise GameError("ismcts needs OpenSpiel: pip install open_spiel")
        from ai.openspiel.bot import Ismcts

        return Ismcts()
    rival_kind(name)
    return _Ours(name)


def seat_of(name: str) -> Seat:
    """A game file seats only our own rivals. Any other is saved as a person of that name."""
    return Seat(player=name) if name in RIVALS else Seat(name=name[-NAME_LIMIT:])
