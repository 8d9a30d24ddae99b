"""What the rivals know about each game."""

from ai.rivals.skill import Skill
from ai.rivals.unscripted import UNSCRIPTED
from engine.catalogue import Catalogue

SKILLS = Catalogue[Skill]("ai.games.{}.skill", "SKILL", default=lambda _game_id: UNSCRIPTED)
