"""What the coach may say of a move's futures in Asteroid Mining."""

from ai.coach.reasons import Change, Stake
from engine.games.asteroid_mining.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.MONEY,
        Change.RISE,
        3,
        N_("Dollars earned"),
        # Translators: the coach compares two moves. {when} is such as "this turn", and {ours} and
        # {theirs} are the average amounts after each.
        N_("You earn ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.MONEY,
        Change.FALL,
        -1,
        N_("Dollars spent"),
        N_("You spend ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.CARGO,
        Change.RISE,
        4,
        N_("Cargo loaded, in dollars"),
        N_("You load cargo worth ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.FUEL,
        Change.FALL,
        -1,
        N_("Fuel used"),
        N_("Fuel that you use {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.SHIPS,
        Change.FALL,
        -5,
        N_("Losing a ship"),
        N_("You lose a ship {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.STRANDED,
        Change.RISE,
        -3,
        N_("Stranding a ship"),
        N_("You strand a ship {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.PROBED,
        Change.RISE,
        1,
        N_("Tiles probed"),
        N_(
            "Knowing more piles helps you to pick the best one. "
            "Hidden tiles that you get to see {when}: {ours}, against {theirs}."
        ),
        counted=True,
    ),
    Stake(
        Gauge.MONEY,
        Change.RIVAL_RISE,
        -2,
        N_("Dollars earned by rivals"),
        N_("Rivals earn ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.CARGO,
        Change.RIVAL_RISE,
        -3,
        N_("Cargo loaded by rivals, in dollars"),
        N_("Rivals load cargo worth ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
)
