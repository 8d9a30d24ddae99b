"""A puzzle's theme is the first of its game's that fits. app/puzzles/themes.py names them."""

from collections.abc import Callable, Mapping

from ai.coach.reasons import Change
from ai.coach.tally import WON
from engine.files.puzzle import Puzzle
from engine.game import Game
from engine.games.belt_miner import events as belt
from engine.games.belt_miner.gauges import Gauge as Belt
from engine.games.belt_miner.kinds import Kind
from engine.games.mining_game.gauges import Gauge as Finland
from engine.games.time_miners.gauges import Gauge as Time
from tools.puzzles.evidence import THIS_TURN, Evidence

WIN, QUIET = "win", "position"

Themes = Mapping[str, bool]


def _endings(it: Evidence) -> Themes:
    return {
        WIN: it.wins_at_once,
        "race": it.brings(WON, Change.RISE) and not it.plays("attack"),
        "stop-the-leader": it.averts(WON, Change.RIVAL_RISE),
    }


def _belt_miner(it: Evidence) -> Themes:
    """Only an attack disables a ship, and only the belt destroys a hauler or a driller."""
    spares_ship, spares_home = (
        it.averts(Belt.DISABLED, Change.RISE),
        it.averts(Belt.REFINERIES, Change.FALL),
    )
    return {
        "siege": any(fight.defender.kind is Kind.REFINERY for fight in it.events(belt.Fought)),
        "defend": it.plays("attack") and (spares_ship or spares_home),
        "raid": it.plays("attack"),
        "build": it.plays("build"),
        "repair": it.plays("repair"),
        "dodge-the-drift": any(
            it.averts(ships, Change.FALL) for ships in (Belt.HAULERS, Belt.DRILLERS)
        ),
        "dig": bool(it.events(belt.Drilled)),
        "load": bool(it.events(belt.Loaded)),
        "deliver": bool(it.events(belt.Banked)),
        "escort": spares_ship,
        "deny": it.averts(Belt.CARGO, Change.RIVAL_RISE) or it.averts(Belt.ORE, Change.RIVAL_RISE),
    }


def _asteroid_mining(it: Evidence) -> Themes:
    return {
        "hire": it.plays("hire", "redeal"),
        "deliver": it.ends_at("base"),
        "route": it.plays("fly"),
        "dig": it.plays("dig", "deeper"),
    }


def _time_miners(it: Evidence) -> Themes:
    return {
        "raid": it.plays("attack", "destroy"),
        "build": it.plays("build", "build-solar"),
        "goal": it.brings(Time.POINTS, Change.RISE, THIS_TURN),
        "shift": it.plays("rewind", "advance"),
        "dig": it.plays("mine"),
    }


def _mining_game(it: Evidence) -> Themes:
    def gains(*gauges: int) -> bool:
        return any(it.brings(gauge, Change.RISE, THIS_TURN) for gauge in gauges)

    return {
        "deliver": gains(Finland.DELIVERED),
        "claim": gains(Finland.SITES),
        "build": gains(Finland.DEGREES, Finland.EQUIPMENT),
        "route": it.plays("go"),
    }


def _mining_inc(it: Evidence) -> Themes:
    return {
        "build": it.plays("upgrade"),
        "cards": it.plays("use", "play"),
        "deliver": it.plays("sell"),
        "dig": it.plays("mine", "scan"),
    }


THEMES_OF: Mapping[str, Callable[[Evidence], Themes]] = {
    "belt-miner": _belt_miner,
    "asteroid-mining": _asteroid_mining,
    "time-miners": _time_miners,
    "mining-game": _mining_game,
    "mining-inc": _mining_inc,
}


def theme_of(game: Game, puzzle: Puzzle) -> str:
    evidence = Evidence(game, puzzle)
    own = THEMES_OF.get(game.type.id)
    themes = {**_endings(evidence), **(own(evidence) if own else {})}
    return next((theme for theme, fits in themes.items() if fits), QUIET)
