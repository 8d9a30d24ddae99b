"""What the coach may say of a move's futures in The Mining Game.

The move itself is often the thing at stake, so a sentence also says why that matters.
"""

from ai.coach.reasons import Change, Stake
from engine.games.mining_game.gauges import Gauge
from engine.i18n import N_

STAKES = (
    Stake(
        Gauge.POINTS,
        Change.RISE,
        2,
        N_("Points gained"),
        N_("Your score rises by {ours} {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.MONEY,
        Change.RISE,
        1,
        N_("Money earned"),
        N_("You earn {ours} in money {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.DEGREES,
        Change.RISE,
        3,
        N_("Earning a degree"),
        N_(
            "Degrees score, and you need one to claim sites. "
            "You get one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.EQUIPMENT,
        Change.RISE,
        3,
        N_("Buying equipment"),
        N_(
            "Equipment scores, and lets you claim sites without the contractor. "
            "You get some {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.SITES,
        Change.RISE,
        4,
        N_("Claiming a site"),
        N_(
            "A site scores, and gives you a Product to sell. "
            "You get one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.DELIVERED,
        Change.RISE,
        3,
        N_("Selling a Product"),
        N_(
            "A sale brings money, and frees you to claim another site. "
            "You make one {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.MEMBERSHIPS,
        Change.RISE,
        3,
        N_("Drawing a membership"),
        N_("You draw a membership {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.PERMIT,
        Change.FALL,
        -4,
        N_("Losing the permit"),
        N_("You lose your permit {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.PERMIT,
        Change.RISE,
        1,
        N_("Renewing the permit"),
        N_(
            "Without a permit you can only move. "
            "You get yours back {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.MUSEUM_CARD,
        Change.RISE,
        2,
        N_("Taking the Museum card"),
        N_(
            "The Museum card scores, and ends the game. "
            "You take it {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.REROLLS,
        Change.FALL,
        -1,
        N_("Spending a reroll card"),
        N_(
            "A reroll card that you keep can mend a bad roll later. "
            "You use one up {when} in {ours} of futures, against {theirs}."
        ),
    ),
    Stake(
        Gauge.POINTS,
        Change.RIVAL_RISE,
        -2,
        N_("Points gained by rivals"),
        N_("Your rivals' scores rise by {ours} {when}, against {theirs}."),
        counted=True,
    ),
    Stake(
        Gauge.SITES,
        Change.RIVAL_RISE,
        -2,
        N_("A rival's claim"),
        N_("A rival claims a site {when} in {ours} of futures, against {theirs}."),
    ),
    Stake(
        Gauge.PERMIT,
        Change.RIVAL_FALL,
        2,
        N_("The loss of a rival's permit"),
        N_("A rival loses their permit {when} in {ours} of futures, against {theirs}."),
    ),
)
