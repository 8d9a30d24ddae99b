"""What a run of the lab is to play. It is only data: making one runs no rival."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.options import Value
from engine.errors import GameError, quote
from engine.files.record import NAME_LIMIT
from engine.game import Game
from engine.i18n import _

SET_NAMES = "ABCDEF"
MOST_GAMES = 1_000_000
SKILL_RIVALS = ("level4", "level1")
SKILL_SHARE = 4  # one extra game to so many, since searching rivals are slow
MOST_USUAL_SKILL_GAMES = 120


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    rivals: tuple[str, ...]
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]  # for each set, as are the skill games
    sets: tuple[dict[str, Value], ...] = ({},)  # of options
    names: tuple[Annotated[str, Meta(max_length=NAME_LIMIT)], ...] = ()  # of sets that have one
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

    def deal(self, set_index: int, seed: int) -> Game:
        options = self.sets[set_index]
        return Game.new(
            self.game, len(self.rivals), team_size=self.team_size, options=options, seed=seed
        )

    def check(self) -> None:
        """Raises GameError unless the game allows all this."""
        if not 1 <= len(self.sets) <= len(SET_NAMES):
            raise GameError(
                _("there can be 1 to {most} sets of options").format(most=len(SET_NAMES))
            )
        for name in (*self.rivals, *self.skill_rivals):
            if not name.isprintable():
                raise GameError(_("{name} cannot be a rival's name").format(name=quote(name)))
        if self.skill_rivals[0] == self.skill_rivals[1]:
            raise GameError(_("skill is measured between two different rivals"))
        deals = [self.deal(index, 0) for index in range(len(self.sets))]
        rules = [deal.type.options_in_force(deal.record()) for deal in deals]
        for index, options in enumerate(rules):
            if (first := rules.index(options)) < index:
                message = _("sets {one} and {other} have the same options")
                raise GameError(message.format(one=SET_NAMES[first], other=SET_NAMES[index]))


def usual_skill_games(games: int, sides: int) -> int:
    """In whole deals."""
    return sides * max(1, min(games // SKILL_SHARE, MOST_USUAL_SKILL_GAMES) // sides)
