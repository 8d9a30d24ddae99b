"""What the rivals know about each game."""

from ai.rivals.skill import Skill
from engine.catalogue import Catalogue

SKILLS = Catalogue[Skill]("ai.games.{}.skill", "SKILL")
