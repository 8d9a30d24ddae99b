"""A run's folder: its plan, and a journal for each series of games."""

import os
import sys
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Self

from msgspec.structs import asdict

from ai.lab.plan import Plan
from ai.lab.plan_file import read_plan, write_plan
from ai.lab.results import Results
from ai.lab.series import Series, Trial
from ai.matches.journal import Ledger
from ai.matches.process_pool import in_order
from ai.matches.write_lock import write_lock
from ai.rivals.kinds import RIVALS
from engine.errors import GameError, quote
from engine.files.record import RETIRED_RIVALS
from engine.files.validation import reading
from engine.game import Game
from engine.i18n import _

PLAN = "run.json"
JOURNALS = ("games.jsonl", "skill.jsonl")
TABLES = ("games.csv", "skill.csv")
REPORT = "report.html"
LOCK = ".run.lock"
MAY_CHANGE = ("games", "skill_games", "sweep")


class OutdatedRunError(GameError):
    """The run can be read, but today's rules or rivals would play other games."""


class Run:
    """Faults raise GameError. Only `play` writes, and only once all that is there has been read."""

    def __init__(self, folder: Path, plan: Plan, *, trusted: bool = True) -> None:
        plan.check()
        self.folder = folder
        self.plan = plan
        self.series = (Series(plan, False), Series(plan, True))
        self._trusted = trusted

    @classmethod
    def open(cls, folder: Path) -> Self:
        """The run that a folder holds. It will never run a rival's file that the folder names."""
        path = folder / PLAN
        if not os.path.isfile(path):  # noqa: PTH113, since Path.is_file raises for some names
            raise GameError(_("{folder}: this is not a run of the lab").format(folder=folder))
        with reading(str(path)):
            return cls(folder, read_plan(path), trusted=False)

    def trials(self, stop: Event | None = None) -> Iterator[tuple[Series, Trial]]:
        """The plan's finished games."""
        return ((it, trial) for it in self.series for trial in self.trials_of(it, stop))

    def trials_of(
        self, series: Series, stop: Event | None = None, most: int | None = None
    ) -> Iterator[Trial]:
        ledger = self._ledger(series)
        ledger.check(series.settings())
        with closing(ledger.recorded()) as recorded:
            for trial in islice(recorded, series.games if most is None else most):
                if stop and stop.is_set():
                    return
                yield trial

    def results(self, stop: Event | None = None) -> Results:
        results = Results(self.plan)
        for series, trial in self.trials(stop):
            results.add(series, trial)
        return results

    def check(self, stop: Event | None = None) -> list[range]:
        """Refuse a folder that the run cannot go on in, or tell which games each series lacks."""
        self._check_plan()
        lacking = []
        for series in self.series:
            kept = sum(1 for _trial in self.trials_of(series, stop, sys.maxsize))
            lacking.append(range(kept, series.games))
        for series, numbers in zip(self.series, lacking, strict=True):
            # A finished series counts too, or the other would go on with rivals that it never met.
            if numbers or (any(lacking) and numbers.start and not self._strangers(series)):
                self._check_rivals(series)
        return lacking

    def play(
        self, jobs: int, stop: Event | None = None
    ) -> Generator[tuple[Series, Trial], None, None]:
        """Yield all the plan's games in order. Only those that the folder lacks are played."""
        if not os.path.isdir(self.folder):  # noqa: PTH112, as in `open`
            self.check(stop)  # a run that is refused leaves no folder
            with self._keeping():
                self.folder.mkdir(parents=True, exist_ok=True)
        with folder_lock(self.folder):
            yield from self._play(jobs, stop)

    def _play(self, jobs: int, stop: Event | None) -> Iterator[tuple[Series, Trial]]:
        lacking = self.check(stop)
        if self._trusted:
            with self._keeping():
                write_plan(self.folder / PLAN, self.plan)
        for series, numbers in zip(self.series, lacking, strict=True):
            yield from (
                (series, trial)
                for trial in self.trials_of(series, stop, min(numbers.start, series.games))
            )
            if not numbers or (stop and stop.is_set()):
                continue
            ledger = self._ledger(series)
            ledger.begin(series.identity())
            with closing(in_order(series.play, numbers, jobs, stop)) as played:
                for trial in played:
                    ledger.append(trial)
                    yield series, trial

    def game(self, name: str, stop: Event | None = None) -> Game:
        """By its name in the report, such as B-17."""
        for series, trial in self.trials(stop):
            if series.name_of(trial.number) == name.strip().upper():
                return self.replayed(series, trial)
        message = _("{folder}: the run has no game {name}; games have names such as A-1")
        raise GameError(message.format(folder=self.folder, name=quote(name)))

    def replayed(self, series: Series, trial: Trial) -> Game:
        try:
            game = series.replayed(trial)
        except GameError:
            game = None
        if game is None or game.result != trial.result:
            message = _("{folder}: game {name} is damaged, or was played by other rules")
            raise GameError(message.format(folder=self.folder, name=series.name_of(trial.number)))
        return game

    def _ledger(self, series: Series) -> Ledger[Trial]:
        return Ledger(self.folder / JOURNALS[series.is_for_skill], Trial, series.fits)

    def _check_plan(self) -> None:
        if os.path.lexists(self.folder / PLAN):
            found, wanted = _deciding(self.open(self.folder).plan), _deciding(self.plan)
            if changed := [key for key in wanted if found[key] != wanted[key]]:
                # Translators: {keys} lists fields of a file, in English.
                message = _("{folder}: it holds another run, which differs in: {keys}")
                raise GameError(message.format(folder=self.folder, keys=", ".join(changed)))
            return
        for name in (*JOURNALS, *TABLES, REPORT):
            if os.path.lexists(self.folder / name):
                message = _("{folder}: this is not a run of the lab, and its {file} is in the way")
                raise GameError(message.format(folder=self.folder, file=name))

    def _strangers(self, series: Series) -> set[str]:
        """The rivals that only the folder vouches for, and that must therefore not be run."""
        return set() if self._trusted else {*series.rivals} - {*RIVALS, *RETIRED_RIVALS}

    def _check_rivals(self, series: Series) -> None:
        if strangers := self._strangers(series):
            message = _(
                "{folder}: the rival {name} is not one of Belt Miner's, so only the whole command "
                "that began the run can resume it"
            )
            raise GameError(message.format(folder=self.folder, name=quote(min(strangers))))
        if retired := {*series.rivals} & {*RETIRED_RIVALS}:
            message = _("{folder}: no games can be added, since the rival {name} is gone")
            raise OutdatedRunError(message.format(folder=self.folder, name=quote(min(retired))))
        identity = series.identity()
        try:
            self._ledger(series).check(identity)
        except GameError:  # the file has been read already, so only the identity can differ
            message = _(
                "{folder}: no games can be added, since the rules or the rivals have changed"
            )
            raise OutdatedRunError(message.format(folder=self.folder)) from None

    @contextmanager
    def _keeping(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = _("{folder}: the run cannot be kept there: {cause}")
            cause = error.strerror or error
            raise GameError(message.format(folder=self.folder, cause=cause)) from None


def folder_lock(folder: Path) -> AbstractContextManager[None]:
    """Raises GameError if another command or window is playing the folder's run."""
    return write_lock(folder / LOCK, folder)


def _deciding(plan: Plan) -> dict[str, object]:
    """What must stay the same for a run to go on."""
    fields = asdict(plan) | {"sets": [each.rules for each in plan.sets]}
    return {key: value for key, value in fields.items() if key not in MAY_CHANGE}
