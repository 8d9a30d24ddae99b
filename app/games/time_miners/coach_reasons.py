"""What the coach may say of a move's futures in Time Miners."""

from ai.coach.reasons import Change, Stake
from engine.games.time_miners.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.POINTS,
        Change.RISE,
        4,
        N_("Goals scored"),
        # Translators: here and below, {when} is like "this turn". {ours} and {theirs} compare two
        # moves. After a colon they are averages, such as 2.5, and otherwise percentages.
        N_("Goals that you score {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.TIME,
        Change.RISE,
        1,
        N_("Time earned"),
        N_("Time that you earn {when}: {ours}, against {theirs}. Time pays for mining."),
        counted=True,
    ),
    Stake(
        Gauge.RESOURCES,
        Change.RISE,
        2,
        N_("Resources mined"),
        N_(
            "Resources that you mine {when}: {ours}, against {theirs}. They buy ships, and meet "
            "some goals."
        ),
        counted=True,
    ),
    Stake(
        Gauge.SHIPS,
        Change.RISE,
        2,
        N_("Gaining a ship"),
        N_(
            "You gain a ship {when} in {ours} of futures, against {theirs}. Each ship is one "
            "more action in every turn."
        ),
    ),
    Stake(
        Gauge.SHIPS,
        Change.FALL,
        -4,
        N_("Losing a ship"),
        N_("You lose a ship {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.STRENGTH,
        Change.RISE,
        2,
        N_("Strength gained"),
        N_(
            "Strength that your fleet gains {when}: {ours}, against {theirs}. The stronger "
            "fleet wins battles."
        ),
        counted=True,
    ),
    Stake(
        Gauge.POINTS,
        Change.RIVAL_RISE,
        -3,
        N_("Goals scored by rivals"),
        N_("Goals that rivals score {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.RESOURCES,
        Change.RIVAL_RISE,
        -1,
        N_("Resources mined by rivals"),
        N_("Resources that rivals mine {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.SHIPS,
        Change.RIVAL_FALL,
        3,
        N_("The loss of a rival ship"),
        N_("A rival loses a ship {when} in {ours} of futures, against {theirs}."),
    ),
)
