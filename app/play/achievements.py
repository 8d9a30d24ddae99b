"""Achievements. Each names a good idea, and is earned by using it in a real game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from ai.rivals.cast import CAST
from engine.catalogue import Catalogue
from engine.core.events import Event, TurnEnded
from engine.editions import edition_at
from engine.files.record import HUMAN
from engine.game import Game
from engine.i18n import N_, NC_

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Deeds:
    """What happened in a finished game, or in a part of it, and the seat that is judged."""

    seat: int
    has_won: bool
    events: Sequence[Event]

    def of(self, kind: type[E]) -> list[E]:
        return [each for each in self.events if isinstance(each, kind)]

    def sequels(self, kind: type[E]) -> Iterator[tuple[E, Self]]:
        """Each event of this kind, with all that came after it."""
        for index, each in enumerate(self.events):
            if isinstance(each, kind):
                yield each, type(self)(self.seat, self.has_won, self.events[index + 1 :])

    def turns(self) -> Iterator[Self]:
        """Anybody's."""
        ends = [n + 1 for n, each in enumerate(self.events) if isinstance(each, TurnEnded)]
        for start, end in zip([0, *ends], [*ends, len(self.events)], strict=True):
            yield type(self)(self.seat, self.has_won, self.events[start:end])


@dataclass(frozen=True)
class Achievement:
    """The texts are marked for translation. Profiles store `key`, so it must never change."""

    key: str
    art: str
    title: str
    task: str
    idea: str
    is_earned: Callable[[Deeds], bool] | None = None  # None if no game's events tell


ACHIEVEMENTS = Catalogue[Sequence[Achievement]](
    "app.games.{}.achievements", "ACHIEVEMENTS", default=lambda _game: ()
)

POST_MORTEM = Achievement(
    "coach/post-mortem",
    "belt_miner/eye",
    NC_("achievement", "Post-mortem"),
    N_("Review a finished game with the coach, and open one of its decisions or rolls."),
    N_("A review tells bad luck from bad play, and only one of them can be mended."),
)
SECOND_THOUGHTS = Achievement(
    "coach/second-thoughts",
    "time_miners/rewind",
    NC_("achievement", "Second thoughts"),
    N_("In the review of a finished game, choose Try again at a costly decision."),
    N_("A move that you find yourself stays with you longer than one that you are shown."),
)
COACHING = (POST_MORTEM, SECOND_THOUGHTS)


def is_real(game: Game, seat: int) -> bool:
    """Played by a human from set-up to end, against the cast, with no help or changed option."""
    record, sides = game.record(), game.view(None).sides
    usual = edition_at(record.game, record.edition, record.players, record.team_size)
    rivals = (each.player for n, each in enumerate(game.seats) if sides[n] != sides[seat])
    is_altered = record.position or record.mission or record.reseatings or record.head_start
    return (
        game.result is not None
        and game.seats[seat].player == HUMAN
        and not (game.assisted or is_altered)
        and record.options == usual.options
        and any(rival in CAST for rival in rivals)
    )


def earned_in(game: Game, seat: int) -> list[Achievement]:
    assert game.result
    events = [event for step in game.history for event in step.events]
    deeds = Deeds(seat, seat in game.result.winners, events)
    return [it for it in ACHIEVEMENTS[game.type.id] if it.is_earned and it.is_earned(deeds)]
