"""The flags that commands share, and readers of their values, for argparse."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ai.matches.entrants import entrant
from ai.rivals.decision import MOST_THREADS
from ai.rivals.kinds import RIVALS
from ai.rivals.user_rival import is_outside
from engine.core.options import Value
from engine.editions import EDITIONS, PRINTED, edition_at, read_variant
from engine.errors import GameError, quote
from engine.files.record import Record
from engine.files.validation import reading
from engine.registry import GAME_TYPES

LONGEST_TURN = 3600
WIDEST_LEAD = 2000
REQUIRED_SETTINGS = ("game", "rivals", "games")
MATCH_SETTINGS = (*REQUIRED_SETTINGS, "team_size", "option", "seconds", "seed")
BASE_SETTINGS = ("edition", "variant")


def add_match(parser: ArgumentParser, most_games: int) -> None:
    """A flag that is not given is None."""
    add = parser.add_argument
    games = f"one of {', '.join(GAME_TYPES)}"
    add("--game", type=word, metavar="ID", help=games)
    players = f"one for each seat: FILE.py:FUNCTION, or one of {', '.join(RIVALS)}"
    add("--rivals", type=rivals, metavar="A,B,...", help=players)
    count = "how many games to play"
    add("--games", type=count_up_to(most_games), metavar="N", help=count)
    teams = "seats in a team; teams alternate round the table (default: 1)"
    add("--team-size", type=whole_number, metavar="K", help=teams)
    one = "an option of the game; repeat the flag for more"
    add("--option", type=option, action="append", metavar="KEY=VALUE", help=one)
    clock = "CPU time per turn for every searching rival, in place of its simulations"
    add("--seconds", type=seconds, metavar="S", help=clock)
    seed = "the seed of the deals and of the rivals (default: 0)"
    add("--seed", type=whole_number, metavar="S", help=seed)
    jobs = "how many games to play at once (default: one for each core)"
    add("--jobs", type=count_up_to(MOST_THREADS), metavar="J", help=jobs)
    add("--save", type=Path, metavar="DIR", help="save every game in this folder")


def add_base(parser: ArgumentParser, *, repeatable: bool = False) -> None:
    """The flags for the rules on which `--option` goes on top. `base_of` reads them.

    If they are `repeatable`, each is a list, and `bases_of` reads them.
    """
    group = parser if repeatable else parser.add_mutually_exclusive_group()
    add = partial(group.add_argument, action="append" if repeatable else "store")
    editions = f"one of {', '.join(EDITIONS)} (default: {PRINTED})"
    add("--edition", type=word, metavar="NAME", help=editions)
    variant = "play by the rules of this variant file, which also names the game"
    add("--variant", type=Path, metavar="FILE", help=variant)


def base_of(arguments: Namespace) -> Record:
    """The edition or variant at the table of `--rivals` and `--team-size`, without `--option`."""
    players, team_size = len(arguments.rivals), arguments.team_size
    if arguments.variant is None:
        edition = PRINTED if arguments.edition is None else arguments.edition
        return edition_at(arguments.game, edition, players, 1 if team_size is None else team_size)
    with reading(str(arguments.variant)):
        return read_variant(arguments.variant, players, team_size, game=arguments.game)


def bases_of(arguments: Namespace) -> list[Record]:
    """The editions and then the variants, all at the table of the first variant."""
    wanted = [(edition, None) for edition in arguments.edition or ()]
    wanted += [(None, variant) for variant in arguments.variant or ()]
    table = Namespace(**vars(arguments))
    if arguments.variant:
        table.variant = arguments.variant[0]
        first = base_of(table)
        table.game, table.team_size = first.game, first.team_size
    return [
        base_of(Namespace(**vars(table) | {"edition": edition, "variant": variant}))
        for edition, variant in wanted or [(None, None)]
    ]


def missing_settings(arguments: Namespace) -> str:
    """The flags that a match cannot be played without, as a list to print."""
    given = {name for name, value in vars(arguments).items() if value is not None}
    if "variant" in given:
        given.add("game")
    return ", ".join(f"--{name}" for name in REQUIRED_SETTINGS if name not in given)


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quote(text)} is not a whole number") from None


def count_up_to(most: int, least: int = 1) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not least <= (number := whole_number(text)) <= most:
            raise ArgumentTypeError(f"{quote(text)} is not allowed; use {least} to {most}")
        return number

    return count


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number <= LONGEST_TURN:
        allowed = f"a number above 0 and up to {LONGEST_TURN}, such as 0.5"
        raise ArgumentTypeError(f"{quote(text)} is not allowed; use {allowed}")
    return number


def elo(text: str) -> int:
    if abs(number := whole_number(text)) > WIDEST_LEAD:
        raise ArgumentTypeError(
            f"{quote(text)} is not allowed; use -{WIDEST_LEAD} to {WIDEST_LEAD}"
        )
    return number


def word(text: str) -> str:
    """As in game files, letter case and outer spaces mean nothing."""
    return text.strip().lower()


def rival(text: str) -> str:
    name = text.strip() if is_outside(text.strip()) else word(text)
    try:
        entrant(name)
    except GameError as error:
        raise ArgumentTypeError(str(error)) from None
    return name


def rivals(text: str) -> tuple[str, ...]:
    return tuple(rival(name) for name in text.split(","))


def rival_pair(text: str) -> tuple[str, ...]:
    if len(names := rivals(text)) != 2:
        raise ArgumentTypeError(f"{quote(text)} should name two rivals")
    return names


def option(text: str) -> tuple[str, Value]:
    """KEY=VALUE, with the type that the value would have in a game file."""
    key, equals, value = map(word, text.partition("="))
    if not (key and equals):
        raise ArgumentTypeError(f"{quote(text)} should read KEY=VALUE")
    if value in {"true", "false"}:
        return key, value == "true"
    try:
        return key, int(value)
    except ValueError:
        return key, value


def option_set(text: str) -> list[tuple[str, Value]]:
    return [] if word(text) == "standard" else [option(part) for part in text.split(",")]


def options(pairs: list[tuple[str, Value]], flag: str) -> dict[str, Value]:
    chosen: dict[str, Value] = {}
    for key, value in pairs:
        if key in chosen:
            raise GameError(f"{flag}: {quote(key)} is given twice")
        chosen[key] = value
    return chosen
