"""The figures that the balance lab shows for Belt Miner, with their words."""

from engine.core.metrics import Metric, Wording
from engine.games.belt_miner.agency import SHIPS
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.hexes import GRID, axial, hex_name
from engine.i18n import N_, NC_

_PIECES = SHIPS | {"refinery": N_("Refineries")}
_BOARD = {hex_name(cell): axial(cell) for cell in GRID}
_FIRST_QUADRANT = {hex_name(cell): axial(cell) for cell in GRID if PRINTED.quadrant_of[cell] == 1}

WORDINGS = {
    "count.deeds.mining": Wording(
        # Translators: the deeds are all drilling, loading, banking and attacking in a game.
        N_("Mining's share of the deeds"),
        # Translators: here and below, {figure}, {least} and {most} are percentages.
        N_("Mining and fighting are in balance: mining is {figure} of the deeds."),
        N_("There is too much fighting: mining is {figure} of the deeds, where {least} to {most} "
           "is the target."),
        N_("There is too little fighting: mining is {figure} of the deeds, where {least} to {most} "
           "is the target."),
    ),
    "ending.last-refinery": Wording(
        # Translators: by destroying every rival refinery.
        N_("Games won by siege"),
        N_("Few games end by siege: {figure}."),
        too_high=N_("Too many games end by siege: {figure}, where the target is at most {most}."),
    ),
    "count.early_harm.any": Wording(
        N_("Harm before a first turn"),
        N_("Nobody was harmed before their first turn."),
        too_high=N_("Somebody is harmed before their first turn in {figure} of games."),
    ),
}  # fmt: skip

COUNTED = (
    Metric(
        "collisions",
        N_("Asteroid collisions"),
        {
            "all": N_("All collisions"),
            "shattered": N_("Shattered by a larger one"),
            "bounced": N_("Bounced off an equal one"),
        },
        N_("Two equal asteroids that bounce off each other make one collision."),
    ),
    Metric(
        "ore",
        N_("Ore for each player"),
        {
            "banked": N_("Ore banked"),
            "salvaged": N_("Ore salvaged"),
            "held": N_("In the pile at the end"),
        },
        N_("The pile includes the starting ore, and builds and repairs are paid from it."),
    ),
    Metric(
        "deeds",
        N_("Mining against fighting"),
        {"mining": NC_("activity", "Mining"), "fighting": NC_("activity", "Fighting")},
        N_("Mining is drilling, loading or banking. Fighting is an attack, won or lost."),
        shares=True,
    ),
    Metric(
        "moves",
        N_("Which ships move"),
        SHIPS,
        N_("Drillers and haulers mine, and scouts scan and fight."),
        shares=True,
    ),
    Metric("built", N_("Ships built"), _PIECES),
    Metric(
        "lost",
        N_("Ships lost"),
        _PIECES | {"disabled": N_("Ships only disabled")},
        N_("An attack destroys a scout, but only disables a driller or a hauler."),
    ),
    Metric(
        "causes",
        N_("What destroys ships"),
        {
            "attack": N_("An attack"),
            "asteroid": N_("An asteroid"),
            "debris": N_("Debris"),
            "black-hole": N_("The black hole"),
            "white-dwarf": N_("The white dwarf"),
        },
        shares=True,
    ),
    Metric("targets", N_("Targets attacked"), _PIECES, shares=True),
    Metric("hits", N_("Attacks that succeed"), _PIECES, tries="targets"),
    Metric(
        "early_harm",
        N_("Harm before a first turn"),
        {
            "any": NC_("cause of harm", "By anything"),
            "belt": NC_("cause of harm", "By the belt"),
            "attack": NC_("cause of harm", "By an attack"),
        },
        N_("A piece was damaged, disabled or destroyed before its owner's first turn."),
        of_games=True,
        since=2,
    ),
    Metric("last_wait", N_("Rounds of waiting for the last card"), since=2,
           about=N_("The rounds between the last two cards that were banked, or from the last one "
                    "to the end if the game went on.")),
    Metric(
        "ring_wins",
        N_("Wins by refinery site"),
        {
            "core": N_("1 or 2 hexes from the centre"),
            "inner": N_("3 hexes from the centre"),
            "middle": N_("4 or 5 hexes from the centre"),
            "outer": N_("6 to 8 hexes from the centre"),
        },
        N_("How often a player who began there won. The rivals choose their own sites, so this "
           "does not show what a site would do for anyone else."),
        tries="rings",
    ),
    Metric(
        "site_wins",
        N_("Map of wins by refinery site"),
        {name: name for name in _FIRST_QUADRANT},
        N_("Every quadrant is turned to lie on the north-east one, with the centre of the board "
           "at the bottom left."),
        tries="sites",
        hexes=_FIRST_QUADRANT,
    ),
    Metric(
        "wrecks",
        N_("Map of losses"),
        {name: name for name in _BOARD},
        N_("Ships and refineries destroyed in each hex."),
        hexes=_BOARD,
    ),
)  # fmt: skip
