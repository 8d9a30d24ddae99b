"""What the coach may say of a move's futures in Mining Inc.

"You upgrade the Drill" is no reason for upgrading the Drill, so each says what it is good for.
"""

from ai.coach.reasons import Change, Stake
from engine.games.mining_inc.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.MONEY,
        Change.RISE,
        2,
        N_("Dollars earned"),
        # Translators: {when} is such as "this turn". The amounts are averages after two moves.
        N_("You earn ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.ENERGY,
        Change.RISE,
        1,
        N_("Energy gained"),
        N_("Energy that you gain {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.GOODS,
        Change.RISE,
        2,
        N_("Goods mined, in dollars"),
        N_("You mine cards worth ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.DRILL,
        Change.RISE,
        2,
        N_("Upgrading the Drill"),
        N_(
            "A better Drill brings you nearer to the treasures. "
            "You get one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.HULL,
        Change.RISE,
        1,
        N_("Upgrading the Hull"),
        N_(
            "A stronger Hull makes hazards pay, and helps to reach the treasures. "
            "You get one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.ENERGY_LEVEL,
        Change.RISE,
        2,
        N_("Upgrading Energy"),
        N_(
            "Upgrading Energy lets you do more in every later turn. "
            "You do so {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.COMPANY,
        Change.RISE,
        2,
        N_("Upgrading the Company"),
        N_(
            "A bigger Company makes every later upgrade cheaper. "
            "You get one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.TREASURE,
        Change.RISE,
        4,
        N_("Digging up a treasure"),
        N_(
            "You need a treasure to win. "
            "You mine one {when} in {ours} of futures, against {theirs}."
        ),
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
        Gauge.UPGRADES,
        Change.RIVAL_RISE,
        -2,
        N_("Upgrades bought by rivals"),
        N_("Upgrades that rivals buy {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.TREASURE,
        Change.RIVAL_RISE,
        -3,
        N_("A rival's treasure"),
        # Translators: {when} is such as "this turn". {ours} and {theirs} are percentages.
        N_("A rival mines a treasure {when} in {ours} of futures, against {theirs}."),
    ),
)
