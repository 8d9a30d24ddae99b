"""The names of both editions' elements, planetoids, ships and goals, marked for translation."""

from engine.i18n import N_

ELEMENT_NAMES = {
    "iron": N_("Iron"),
    "hydrogen": N_("Hydrogen"),
    "carbon": N_("Carbon"),
    "silicon": N_("Silicon"),
    "uranium": N_("Uranium"),
}
PLANETOID_NAMES = {
    # Translators: a planetoid's name, at most 8 letters.
    "cinder": N_("Cinder"),
    # Translators: a planetoid's name, at most 8 letters.
    "halo": N_("Halo"),
    # Translators: a planetoid's name, at most 8 letters.
    "soot": N_("Soot"),
    # Translators: a planetoid's name, at most 8 letters.
    "quartz": N_("Quartz"),
    # Translators: a planetoid's name, at most 8 letters.
    "rust": N_("Rust"),
    # Translators: a planetoid's name, at most 8 letters.
    "mist": N_("Mist"),
    # Translators: a planetoid's name, at most 8 letters.
    "dune": N_("Dune"),
    # Translators: a planetoid's name, at most 8 letters.
    "glow": N_("Glow"),
}
SHIP_NAMES = {
    # Translators: a type of ship, at most 16 letters.
    "solar": N_("Solar Ship"),
    # Translators: a type of ship, at most 16 letters.
    "miner": N_("Miner II"),
    # Translators: a type of ship, at most 16 letters.
    "corvette": N_("Corvette"),
    # Translators: a type of ship, at most 16 letters.
    "cruiser": N_("Cruiser"),
    # Translators: a type of ship, at most 16 letters.
    "battleship": N_("Battleship"),
}
AGE_NAMES = {
    # Translators: a time of day that names a quarter of the board, at most 10 letters.
    "dawn": N_("Dawn"),
    # Translators: a time of day that names a quarter of the board, at most 10 letters.
    "noon": N_("Noon"),
    # Translators: a time of day that names a quarter of the board, at most 10 letters.
    "dusk": N_("Dusk"),
    # Translators: a time of day that names a quarter of the board, at most 10 letters.
    "night": N_("Night"),
}
GOAL_NAMES = {
    # Translators: a goal card's name, at most 16 letters.
    "time": N_("Timekeeper"),
    # Translators: a goal card's name, at most 16 letters.
    "hoard": N_("Hoard"),
    # Translators: a goal card's name, at most 16 letters.
    "variety": N_("Variety"),
    # Translators: a goal card's name, at most 16 letters.
    "uranium": N_("Reactor"),
    # Translators: a goal card's name, at most 16 letters.
    "fleet": N_("Armada"),
    # Translators: a goal card's name, at most 16 letters.
    "mixed-fleet": N_("Task Force"),
    # Translators: a goal card's name, at most 16 letters.
    "battleship": N_("Flagship"),
    # Translators: a goal card's name, at most 16 letters.
    "strength": N_("Firepower"),
    # Translators: a goal card's name, at most 16 letters.
    "spread": N_("Outposts"),
    # Translators: a goal card's name, at most 16 letters.
    "frontier": N_("Frontier"),
    # Translators: a goal card's name, at most 16 letters.
    "raid": N_("Raid"),
    # Translators: a goal card's name, at most 16 letters.
    "prospect": N_("Prospector"),
    # Translators: a goal card's name, at most 16 letters.
    "first-light": N_("First Light"),
    # Translators: a goal card's name, at most 16 letters.
    "high-noon": N_("High Noon"),
    # Translators: a goal card's name, at most 16 letters.
    "sundown": N_("Sundown"),
    # Translators: a goal card's name, at most 16 letters.
    "midnight": N_("Midnight"),
    # Translators: a goal card's name, at most 16 letters.
    "blockade": N_("Blockade"),
    # Translators: a goal card's name, at most 16 letters.
    "diamonds": N_("Diamonds"),
}
