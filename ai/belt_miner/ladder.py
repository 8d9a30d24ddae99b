"""Belt Miner's eight levels and three styles."""

from ai.manner import Manner
from ai.skill import Rung
from engine.i18n import N_

# The first levels lean to mining, since a newcomer learns nothing from being besieged.
LADDER = (
    Rung(2, Manner(aggression=-1.0, noise=0.24, foresight=1)),
    Rung(6, Manner(aggression=-0.88, noise=0.11, foresight=1)),
    Rung(20, Manner(aggression=-0.5, noise=0.02, foresight=1)),
    Rung(24, Manner(noise=0.02, foresight=1)),
    Rung(60, Manner(noise=0.005, foresight=1)),
    Rung(250, Manner(foresight=1)),
    Rung(800),
    Rung(4000),
)

STYLES = {
    "balanced": N_("Mines or fights, as the position asks."),
    "miner": N_("Builds haulers, races for ore and seldom attacks."),
    "raider": N_("Builds scouts and hunts your ships."),
}
