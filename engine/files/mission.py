"""What a game file says under `mission`: a briefing, a goal, and two harder stars."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, field

from engine.files.validation import Entry

Difficulty: TypeAlias = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
ROUND, WIN = "round", "win"  # what a condition can count, beside the game's gauges
MOST_CONDITIONS = 4

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
# Not `tuple[Amount, Amount, Amount]`: in a union with a bounded number, that crashes msgspec 0.23.
Amounts: TypeAlias = Annotated[tuple[Amount, ...], Meta(min_length=3, max_length=3)]
Level: TypeAlias = Annotated[int, Meta(ge=1, le=8)]
Share: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Line: TypeAlias = Annotated[str, Meta(min_length=1, max_length=120)]
Passage: TypeAlias = Annotated[str, Meta(max_length=800)]


class Condition(Entry):
    """An amount to reach, or a limit never to pass. Three numbers go by difficulty."""

    say: Line
    count: str
    of: Literal["you", "allies", "side", "rivals"] = "you"
    tense: Literal["held", "gained", "lost"] = field(default="held", name="as")
    at_least: Amount | Amounts | None = None
    at_most: Amount | Amounts | None = None
    or_win: bool = False

    @property
    def is_limit(self) -> bool:
        return self.at_most is not None

    @property
    def is_reached_by_winning(self) -> bool:
        """Whoever has won the game by its own rules has always outlasted its rounds."""
        return not self.is_limit and (self.or_win or self.count == ROUND)

    def bound_at(self, difficulty: Difficulty) -> int:
        bound = self.at_most if self.is_limit else self.at_least
        return bound[DIFFICULTIES.index(difficulty)] if isinstance(bound, tuple) else bound or 0


class Mission(Entry):
    """Its texts are marked for translation."""

    name: Line
    goal: Annotated[tuple[Condition, ...], Meta(min_length=1, max_length=MOST_CONDITIONS)]
    stars: Annotated[tuple[Condition, ...], Meta(max_length=2)] = ()
    briefing: Passage = ""
    advice: Passage = ""  # for a player who has failed
    debriefing: Passage = ""  # and for one who has succeeded
    seat: int = 1
    difficulty: Difficulty = "normal"
    levels: tuple[Level, Level, Level] | None = None  # of the rivals, by difficulty
    chart: tuple[Share, Share] | None = None  # where it lies on the star chart
    after: tuple[str, ...] = ()  # the missions of which any one opens it
