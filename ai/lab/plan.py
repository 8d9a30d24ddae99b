"""What a run of the lab is to play. It is only data: making one runs no rival."""

from collections.abc import Sequence
from contextlib import nullcontext
from string import ascii_uppercase
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ai.lab.rule_sets import RuleSet, settings_of
from engine.core.options import Value
from engine.errors import GameError, quote
from engine.files.record import FORMAT, Record
from engine.files.validation import reading
from engine.game import Game
from engine.i18n import _

SET_NAMES = ascii_uppercase
MOST_COMPARED = 6  # sets side by side, or curves of a sweep
MOST_GAMES = 1_000_000
SKILL_RIVALS = ("level4", "level1")
SKILL_SHARE = 4  # one extra game to so many, since searching rivals are slow
MOST_USUAL_SKILL_GAMES = 120


class Sweep(Struct, frozen=True, forbid_unknown_fields=True):
    """The sets take these values in turn, once for each curve."""

    key: str
    values: Annotated[tuple[Annotated[int, Meta(ge=-(10**9), le=10**9)], ...], Meta(min_length=2)]


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    rivals: tuple[str, ...]
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]  # for each set, as are the skill games
    sets: tuple[RuleSet, ...] = (RuleSet(),)
    sweep: Sweep | None = None
    team_size: int = 1
    seconds: Annotated[float, Meta(gt=0)] | None = None
    seed: int = 0
    skill_rivals: tuple[str, str] = SKILL_RIVALS  # the stronger, and the weaker
    skill_games: Annotated[int, Meta(ge=0, le=MOST_GAMES)] = 0

    @property
    def sides(self) -> int:
        """Teams alternate round the table, so a seat's side is its number modulo this."""
        return len(self.rivals) // self.team_size

    @property
    def total(self) -> int:
        return (self.games + self.skill_games) * len(self.sets)

    @property
    def table(self) -> Record:
        players = len(self.rivals)
        return Record(format=FORMAT, game=self.game, players=players, team_size=self.team_size)

    @property
    def points(self) -> int:
        """How many sets make one curve, and so share a colour. Without a sweep it is 1."""
        return len(self.sweep.values) if self.sweep else 1

    def record(self, set_index: int) -> Record:
        return self.sets[set_index].at(self.table)

    def deal(self, set_index: int, seed: int) -> Game:
        return Game(replace(self.record(set_index), seed=seed))

    def swept(self, key: str, values: Sequence[Value]) -> Self:
        """Each set becomes one for each value. Only numbers make a curve."""
        _check_count(len(self.sets) * len(values), len(SET_NAMES))
        sets = tuple(each.changed(self.table, {key: it}) for each in self.sets for it in values)
        numbers = tuple(value for value in values if type(value) is int)
        sweep = Sweep(key, numbers) if 1 < len(numbers) == len(values) else None
        return replace(self, sets=sets, sweep=sweep)

    def check(self) -> None:
        """Raises GameError unless the game allows all this."""
        _check_count(len(self.sets) // self.points, MOST_COMPARED)
        _check_count(len(self.sets), len(SET_NAMES))
        if len(self.sets) % self.points:
            raise GameError(_("a sweep needs a set for each of its values"))
        for name in (*self.rivals, *self.skill_rivals):
            if not name.isprintable():
                raise GameError(_("{name} cannot be a rival's name").format(name=quote(name)))
        if self.skill_rivals[0] == self.skill_rivals[1]:
            raise GameError(_("skill is measured between two different rivals"))
        Game(self.table)
        rules = []
        for index, letter in enumerate(SET_NAMES[: len(self.sets)]):
            # Translators: it stands before a fault in that set of rules.
            place = _("set {letter}").format(letter=letter)
            with reading(place) if self.sets[1:] else nullcontext():
                rules.append(settings_of(self.deal(index, 0).record()))
            if (first := rules.index(rules[-1])) < index:
                # Translators: both fields are letters.
                message = _("sets {one} and {other} have the same options and components")
                raise GameError(message.format(one=SET_NAMES[first], other=letter))


def _check_count(sets: int, most: int) -> None:
    if not 1 <= sets <= most:
        # Translators: {most} is 6, and {swept} is 26.
        message = _("there can be 1 to {most} sets, or up to {swept} in a sweep of a number")
        raise GameError(message.format(most=MOST_COMPARED, swept=len(SET_NAMES)))


def usual_skill_games(games: int, sides: int) -> int:
    """In whole deals."""
    return sides * max(1, min(games // SKILL_SHARE, MOST_USUAL_SKILL_GAMES) // sides)
