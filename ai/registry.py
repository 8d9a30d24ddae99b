"""What the rivals know about each game."""

from ai.skill import Skill
from engine.catalogue import Catalogue

SKILLS = Catalogue[Skill]("ai.{}.skill", "SKILL")
