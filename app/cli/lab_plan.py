"""The flags of `beltminer lab` that say what to play, and the plan that they make."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from msgspec.structs import replace

from ai.lab.plan import MOST_COMPARED, MOST_GAMES, SKILL_RIVALS, Plan, usual_skill_games
from ai.lab.rule_sets import RuleSet
from app.cli import flags
from engine.core.options import Value
from engine.errors import GameError, quote
from engine.game import Game
from engine.kernel.native import to_word

SETTINGS = (*flags.MATCH_SETTINGS, *flags.BASE_SETTINGS, "set", "sweep", "skill", "skill_games")


def add_settings(parser: ArgumentParser) -> None:
    add = parser.add_argument
    flags.add_match(parser, MOST_GAMES)
    flags.add_base(parser, repeatable=True)
    sets = "a set of options and components, or `standard`; repeat it to compare up to "
    sets += str(MOST_COMPARED)
    add("--set", type=flags.option_set, action="append", metavar="KEY=VALUE,...", help=sets)
    swept = "a set for each value of an option or a component, such as ships.hauler.range=2,3,4"
    add("--sweep", type=_sweep, action="append", metavar="KEY=A,B,...", help=swept)
    usual = ",".join(SKILL_RIVALS)
    skill = f"the stronger and the weaker rival of the extra games for skill (default: {usual})"
    add("--skill", type=flags.rival_pair, metavar="A,B", help=skill)
    extra = "how many of those each set gets, or 0 (default: a quarter of N, and at most 120)"
    add("--skill-games", type=flags.count_up_to(MOST_GAMES, 0), metavar="M", help=extra)


def plan_of(arguments: Namespace) -> Plan:
    if missing := flags.missing_settings(arguments):
        raise GameError(f"a run needs {missing} as well")
    bases = flags.bases_of(arguments)
    plan = Plan(
        game=bases[0].game,
        rivals=arguments.rivals,
        games=arguments.games,
        team_size=bases[0].team_size,
        seconds=arguments.seconds,
        seed=to_word(arguments.seed or 0),
        skill_rivals=arguments.skill or SKILL_RIVALS,
    )
    Game(plan.table)  # the rules can be worked out only for a table that the game allows
    shared = flags.options(arguments.option or [], "--option")
    sets = (
        RuleSet.of(base)
        .changed(plan.table, shared)
        .changed(plan.table, flags.options(own, "--set"))
        for base in bases
        for own in arguments.set or [[]]
    )
    plan = replace(plan, sets=tuple(sets))
    if arguments.sweep:
        if arguments.sweep[1:]:
            raise GameError("--sweep: a run can sweep only one option or component")
        plan = plan.swept(*arguments.sweep[0])
    plan.check()
    extra = arguments.skill_games
    usual = usual_skill_games(plan.games, plan.sides)
    return replace(plan, skill_games=usual if extra is None else extra)


def _sweep(text: str) -> tuple[str, list[Value]]:
    key, _equals, values = map(flags.word, text.partition("="))
    if not (key and all(map(str.strip, values.split(",")))):
        raise ArgumentTypeError(f"{quote(text)} should read KEY=A,B,...")
    return key, [flags.option(f"{key}={value}")[1] for value in values.split(",")]
