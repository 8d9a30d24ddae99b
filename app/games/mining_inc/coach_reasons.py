"""What the coach may say of a move's futures in Mining Inc."""

from ai.coach.reasons import Change, Stake
from engine.games.mining_inc.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.MONEY,
        Change.RISE,
        2,
        N_("Dollars earned"),
        N_("You earn ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.ENERGY,
        Change.RISE,
        1,
        N_("Energy gained"),
        N_("You gain {ours} energy {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.GOODS,
        Change.RISE,
        2,
        N_("Goods mined, in dollars"),
        N_("You mine goods worth ${ours} {when}, against ${theirs}."),
        counted=True,
        in_dollars=True,
    ),
    Stake(
        Gauge.UPGRADES,
        Change.RISE,
        3,
        N_("Upgrades bought"),
        N_("Upgrades that you buy {when}: {ours}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.DRILL,
        Change.RISE,
        2,
        N_("Upgrading the Drill"),
        N_("You upgrade your Drill {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.HULL,
        Change.RISE,
        1,
        N_("Upgrading the Hull"),
        N_("You upgrade your Hull {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.ENERGY_LEVEL,
        Change.RISE,
        2,
        N_("Upgrading Energy"),
        N_("You upgrade your Energy {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.COMPANY,
        Change.RISE,
        2,
        N_("Upgrading the Company"),
        N_("You upgrade your Company {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.TREASURE,
        Change.RISE,
        4,
        N_("Digging up a treasure"),
        N_("You dig up a treasure {when} in {ours} of futures, against {theirs}."),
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
        N_("A rival digs up a treasure {when} in {ours} of futures, against {theirs}."),
    ),
)
