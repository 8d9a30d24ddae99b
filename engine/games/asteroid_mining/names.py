"""The names of the ores, ships and asteroids, in the player's language."""

from engine.core.ids import title_of
from engine.games.asteroid_mining.components import Components
from engine.i18n import N_, NC_, _, decimal, ngettext

ORE_NAMES = (
    NC_("ore", "Water"),
    NC_("ore", "Diamonds"),
    NC_("ore", "Iron"),
    # Translators: a made-up ore, which a ship can turn into fuel.
    NC_("ore", "Energite"),
)

SHIP_NAMES = {
    # Translators: the first six are animals, and the last four come from myths. At most 10 letters.
    "heron": NC_("name of a spaceship", "Heron"),
    "otter": NC_("name of a spaceship", "Otter"),
    "firefly": NC_("name of a spaceship", "Firefly"),
    "magpie": NC_("name of a spaceship", "Magpie"),
    "lynx": NC_("name of a spaceship", "Lynx"),
    "mule": NC_("name of a spaceship", "Mule"),
    "atlas": NC_("name of a spaceship", "Atlas"),
    "aurora": NC_("name of a spaceship", "Aurora"),
    "titan": NC_("name of a spaceship", "Titan"),
    "vulcan": NC_("name of a spaceship", "Vulcan"),
}

ASTEROID_NAMES = {
    # Translators: this and the next eleven are real asteroids. Spell them as your language does.
    "I0": N_("Eros"),
    "I1": N_("Metis"),
    "I2": N_("Iris"),
    "I3": N_("Hebe"),
    "I4": N_("Flora"),
    "I5": N_("Thisbe"),
    "O0": N_("Davida"),
    "O1": N_("Hektor"),
    "O2": N_("Cybele"),
    "O3": N_("Sylvia"),
    "O4": N_("Themis"),
    "O5": N_("Camilla"),
}
"""Editions and missions write these out, so a shipped name is known by its id and its spelling."""


def ship_name(components: Components, card: int) -> str:
    word, name = components.ids.ships[card], components.ship_names[card]
    return _(SHIP_NAMES[word]) if word in SHIP_NAMES and name == title_of(word) else name


def asteroid_name(word: str, name: str) -> str:
    """For the asteroid with this id, which a file calls so."""
    return _(name) if ASTEROID_NAMES.get(word.upper()) == name else name


def fuel(count: int) -> str:
    # Translators: units of fuel. In Asteroid Mining, any field with "fuel" in its name holds this.
    return ngettext("{count} fuel", "{count} fuel", count).format(count=decimal(count))
