"""What the puzzles' themes are called, and a line on each, in the order of the page."""

from typing import NamedTuple

from engine.i18n import N_, NC_


class Theme(NamedTuple):
    name: str
    about: str


THEMES = {
    "win": Theme(NC_("puzzle theme", "Finish it"), N_("The game can be won in this turn.")),
    "race": Theme(
        NC_("puzzle theme", "Race"), N_("The end is near, and you must get there first.")
    ),
    "stop-the-leader": Theme(
        NC_("puzzle theme", "Stop the leader"), N_("A rival is close to winning.")
    ),
    "raid": Theme(NC_("puzzle theme", "Raid"), N_("Pick the fight that pays.")),
    "siege": Theme(NC_("puzzle theme", "Siege"), N_("Strike at a rival's refinery.")),
    "defend": Theme(NC_("puzzle theme", "Defend"), N_("Deal with a threat before it strikes.")),
    "escort": Theme(NC_("puzzle theme", "Escort"), N_("Keep your ships out of a raider's reach.")),
    "dodge-the-drift": Theme(
        NC_("puzzle theme", "Dodge the drift"), N_("Get out of the belt's way.")
    ),
    "dig": Theme(NC_("puzzle theme", "Dig"), N_("Choose where to mine, and when.")),
    "load": Theme(NC_("puzzle theme", "First to the ore"), N_("Take the card that matters.")),
    "deliver": Theme(NC_("puzzle theme", "Deliver"), N_("Turn what you carry into your score.")),
    "deny": Theme(NC_("puzzle theme", "Deny"), N_("Spoil what a rival was about to gain.")),
    "build": Theme(NC_("puzzle theme", "Build"), N_("Spend now to gain more later.")),
    "repair": Theme(NC_("puzzle theme", "Repair"), N_("Get the right piece working again.")),
    "hire": Theme(NC_("puzzle theme", "Hire"), N_("Take the ship that suits the trip.")),
    "route": Theme(NC_("puzzle theme", "Route"), N_("Choose where to go next.")),
    "claim": Theme(NC_("puzzle theme", "Claim"), N_("Get to the site that is worth most.")),
    "goal": Theme(NC_("puzzle theme", "Score a goal"), N_("One of your goals is within reach.")),
    "shift": Theme(
        NC_("puzzle theme", "Shift time"), N_("Move a planetoid to where it serves you.")
    ),
    "cards": Theme(NC_("puzzle theme", "Play a card"), N_("The answer is in your hand.")),
    "position": Theme(
        NC_("puzzle theme", "Quiet move"), N_("Nothing happens yet, but it decides what will.")
    ),
}
