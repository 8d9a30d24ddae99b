"""The key to the marks on the table."""

from app.games.time_miners.art import art
from app.games.time_miners.illustrations import Diagram
from app.toolkit.pictures import Picture
from engine.i18n import _


def legend() -> list[tuple[Picture, str]]:
    return [
        # Translators: this and the next few explain the board's icons. Keep them short.
        (art("mine"), _("Mining dial, or a ship that can mine")),
        (art("rewind"), _("Rewind dial")),
        (art("movement"), _("A ship's Movement")),
        (art("strength"), _("A ship's Strength")),
        (art("attack"), _("A rival to attack, or a victim")),
        (Diagram(100, 100, ((art("shield"), 94, 0, 0),)), _("An immune ship")),
        (art("swap"), _("Swap this goal")),
        (art("eye", 5), _("A rival knows this goal")),
    ]
