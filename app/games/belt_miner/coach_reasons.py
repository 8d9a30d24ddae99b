"""What the coach may say of a move's futures in Belt Miner."""

from ai.coach.reasons import Change, Stake
from engine.games.belt_miner.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.ORE,
        Change.RISE,
        4,
        N_("Ore gained"),
        # Translators: here and below, {when} is such as "this turn" or "within a round". {ours} and
        # {theirs} compare two moves. With ore or health they are averages, such as 1 or 2.5, so
        # choose words that suit any number. With futures they are percentages.
        N_("You gain {ours} ore {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.ORE,
        Change.FALL,
        -1,
        N_("Ore spent"),
        N_("You spend {ours} ore {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.CARGO,
        Change.RISE,
        3,
        N_("Ore loaded"),
        N_("You load {ours} ore {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.HAULERS,
        Change.FALL,
        -4,
        N_("Losing a hauler"),
        N_("You lose a hauler {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.DRILLERS,
        Change.FALL,
        -3,
        N_("Losing a driller"),
        N_("You lose a driller {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.SCOUTS,
        Change.FALL,
        -3,
        N_("Losing a scout"),
        N_("You lose a scout {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.DISABLED,
        Change.RISE,
        -3,
        N_("Having a ship disabled"),
        N_("One of your ships is disabled {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.WORKING,
        Change.RISE,
        1,
        N_("Building or repairing a ship"),
        N_(
            "More working ships can mine and fight more. "
            "You gain one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.REFINERIES,
        Change.FALL,
        -5,
        N_("Losing a refinery"),
        N_("You lose a refinery {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.HEALTH,
        Change.FALL,
        -2,
        N_("Refinery health lost"),
        N_("You lose {ours} refinery health {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.SCANNED,
        Change.RISE,
        1,
        N_("Scanning an asteroid"),
        N_(
            "It pays to know which asteroids are worth drilling. "
            "You learn the ore of another {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.ORE,
        Change.RIVAL_RISE,
        -3,
        N_("Ore gained by rivals"),
        N_("Rivals gain {ours} ore {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.CARGO,
        Change.RIVAL_RISE,
        -2,
        N_("Ore loaded by rivals"),
        N_("Rivals load {ours} ore {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.DISABLED,
        Change.RIVAL_RISE,
        3,
        N_("Disabling a rival ship"),
        N_("A rival ship is disabled {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.SHIPS,
        Change.RIVAL_FALL,
        3,
        N_("The loss of a rival ship"),
        N_("A rival loses a ship {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.HEALTH,
        Change.RIVAL_FALL,
        2,
        N_("Refinery health lost by rivals"),
        N_("Rivals lose {ours} refinery health {when}, against {theirs}."),
        counted=True,
    ),
)
