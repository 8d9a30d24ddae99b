"""What the puzzles' themes are called, and a line on each, in the order of the page."""

from typing import NamedTuple

from engine.i18n import N_


class Theme(NamedTuple):
    name: str
    about: str


THEMES = {
    "win": Theme(N_("Finish it"), N_("The game can be won in this turn.")),
    "race": Theme(N_("Race"), N_("The end is near, and you must get there first.")),
    "stop-the-leader": Theme(N_("Stop the leader"), N_("A rival is close to winning.")),
    "raid": Theme(N_("Raid"), N_("Pick the fight that pays.")),
    "siege": Theme(N_("Siege"), N_("Strike at a rival's refinery.")),
    "defend": Theme(N_("Defend"), N_("Deal with a threat before it strikes.")),
    "escort": Theme(N_("Escort"), N_("Keep your ships out of a raider's reach.")),
    "dodge-the-drift": Theme(N_("Dodge the drift"), N_("Get out of the belt's way.")),
    "dig": Theme(N_("Dig"), N_("Choose where to mine, and when.")),
    "load": Theme(N_("First to the ore"), N_("Take the card that matters.")),
    "deliver": Theme(N_("Deliver"), N_("Turn what you carry into your score.")),
    "deny": Theme(N_("Deny"), N_("Spoil what a rival was about to gain.")),
    "build": Theme(N_("Build"), N_("Spend now to gain more later.")),
    "repair": Theme(N_("Repair"), N_("Get the right piece working again.")),
    "hire": Theme(N_("Hire"), N_("Take the ship that suits the trip.")),
    "route": Theme(N_("Route"), N_("Choose where to go next.")),
    "claim": Theme(N_("Claim"), N_("Get to the site that is worth most.")),
    "goal": Theme(N_("Score a goal"), N_("One of your goals is within reach.")),
    "shift": Theme(N_("Shift time"), N_("Move a planetoid to where it serves you.")),
    "cards": Theme(N_("Play a card"), N_("The answer is in your hand.")),
    "position": Theme(N_("Quiet move"), N_("Nothing happens yet, but it decides what will.")),
}
