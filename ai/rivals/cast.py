"""The cast: each level in each style is a character. docs/rivals.md has the figures behind them."""

from collections.abc import Mapping
from dataclasses import dataclass

from ai.rivals.evaluators import styles_of
from ai.rivals.kinds import BALANCED, RIVALS, rival_name
from engine.i18n import N_, _

# A balanced character plays every game, so its line tells only of its level.
_BY_STYLE = {
    BALANCED: (
        # Translators: the first of the rivals' names, which you should keep. After each comes a
        # line on how that rival plays. Word those so that they fit any gender.
        (N_("Vesta"), N_("Is new to the game, and often misjudges a move.")),
        (N_("Milo"), N_("Knows what to do, but takes little care over it.")),
        (N_("Juno"), N_("Plays casually, and slips now and then.")),
        (N_("Kiran"), N_("Plays steadily, but settles for a move that looks good enough.")),
        (N_("Ceres"), N_("Plays well, but still decides in haste.")),
        (N_("Osei"), N_("Plays as well as instinct alone allows.")),
        (N_("Pallas"), N_("Never hurries, and compares the likeliest moves every time.")),
        (N_("Nyx"), N_("Tries out up to forty times as many futures as an Admiral.")),
    ),
    "miner": (
        (N_("Tilda"), N_("Is new to the game, and fights less than the other Cadets.")),
        (N_("Bruno"), N_("Plays carelessly, and seldom starts a fight.")),
        (N_("Pico"), N_("Slips now and then, and attacks less than the other Pilots.")),
        (N_("Amara"), N_("Mines steadily, and fights less than the other Navigators.")),
        (N_("Otto"), N_("Banks as much ore as other Captains, with a quarter of the attacks.")),
        (N_("Yuki"), N_("Plays well and patiently, with only about three attacks in a game.")),
        (N_("Talpa"), N_("Hardly ever attacks, and loses fewer pieces than any other Admiral.")),
        (N_("Gaia"), N_("Thinks as long as Nyx, and would rather mine than fight.")),
    ),
    "raider": (
        (N_("Zik"), N_("Is new to the game, and picks more fights than Tilda.")),
        (N_("Rocco"), N_("Plays carelessly, and attacks sooner than Bruno.")),
        (N_("Roxy"), N_("Raids more than Pico, and still banks as much ore.")),
        (N_("Kaz"), N_("Keeps up the pressure, with six to nine attacks in a game.")),
        (N_("Zara"), N_("Plays well, and attacks three to five times as often as Otto.")),
        (N_("Vorn"), N_("Never lets up: expect a dozen attacks in a game, or more.")),
        (N_("Raska"), N_("Attacks more than any other Admiral, even at the cost of some ore.")),
        (N_("Kron"), N_("Thinks as long as Nyx, and likes a fight.")),
    ),
}


@dataclass(frozen=True)
class Character:
    """`name` and `line` are marked for translation, though only another script needs new names."""

    rival: str
    name: str
    line: str

    @property
    def rank(self) -> str:
        """Such as "Level 3: Pilot · Miner"."""
        return RIVALS[self.rival].full_title()

    @property
    def name_and_level(self) -> str:
        return _("{name} (level {level})").format(name=_(self.name), level=RIVALS[self.rival].level)

    def line_in(self, game_id: str) -> str:
        """A file may seat a style in a game whose styles play alike."""
        level = RIVALS[self.rival].level
        assert level
        return _((self if self in cast_of(game_id) else CAST[rival_name(level)]).line)


CAST: Mapping[str, Character] = {
    rival_name(level, style): Character(rival_name(level, style), *_BY_STYLE[style][level - 1])
    for level in range(1, len(_BY_STYLE[BALANCED]) + 1)
    for style in _BY_STYLE
}
"""By the rival's name in files and commands, from the lowest level up."""


def cast_of(game_id: str) -> list[Character]:
    styles = styles_of(game_id)
    return [each for each in CAST.values() if RIVALS[each.rival].style in styles]
