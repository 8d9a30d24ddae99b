"""The bounds in resources/targets.toml, and whether a figure keeps to them."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from math import inf

from msgspec import Struct, convert

from ai.lab.estimates import Estimate
from resources import ROOT


class Verdict(StrEnum):
    """From the worst to the best."""

    MISSED = auto()
    UNCERTAIN = auto()
    MET = auto()


class Target(Struct, frozen=True, forbid_unknown_fields=True):
    least: float | None = None
    most: float | None = None
    doubt: float = 0  # how far the interval of a figure that is on target may reach past `most`
    sides: int | None = None  # the only size of table that it holds for

    def judge(self, estimate: Estimate | None) -> Verdict:
        """Only an interval that lies wholly inside or wholly outside decides."""
        if not (estimate and estimate.interval):
            return Verdict.UNCERTAIN
        low, high = estimate.interval
        least = -inf if self.least is None else self.least
        most = inf if self.most is None else self.most
        if high < least or low > most:
            return Verdict.MISSED
        return Verdict.MET if least <= low and high <= most + self.doubt else Verdict.UNCERTAIN


class Targets(Struct, frozen=True, forbid_unknown_fields=True):
    idle_turns: int
    skill_rivals: tuple[str, str]
    all: dict[str, Target]
    games: dict[str, dict[str, Target]]

    def at(self, game: str, sides: int) -> dict[str, Target]:
        """By the key of their figure, most important first."""
        found = self.all | self.games.get(game, {})
        return {key: target for key, target in found.items() if target.sides in (None, sides)}


@cache
def targets() -> Targets:
    return convert(tomllib.loads((ROOT / "targets.toml").read_text("utf-8")), Targets)
