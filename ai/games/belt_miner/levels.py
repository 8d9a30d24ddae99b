"""Belt Miner's eight levels and three styles."""

from ai.rivals.skill import SearchLevel
from ai.search.style import Manner
from engine.i18n import N_

# The first levels lean to mining, since a newcomer learns nothing from being besieged.
LADDER = (
    SearchLevel(2, Manner(aggression=-1.0, noise=0.25, foresight=1)),
    SearchLevel(4, Manner(aggression=-1.0, noise=0.18, foresight=1)),
    SearchLevel(8, Manner(aggression=-1.0, noise=0.1, foresight=1)),
    SearchLevel(12, Manner(aggression=-0.75, noise=0.035, foresight=1)),
    SearchLevel(16, Manner(aggression=-0.35, noise=0.03, foresight=1)),
    SearchLevel(24, Manner(foresight=1)),
    SearchLevel(125),
    SearchLevel(8000),
)

STYLES = {
    "balanced": N_("Mines or fights, as the position asks."),
    "miner": N_("Builds haulers, races for ore and seldom attacks."),
    "raider": N_("Builds scouts and hunts your ships."),
}
