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
    "cinder": N_("Cinder"),
    "halo": N_("Halo"),
    "soot": N_("Soot"),
    "quartz": N_("Quartz"),
    "rust": N_("Rust"),
    "mist": N_("Mist"),
    "dune": N_("Dune"),
    "glow": N_("Glow"),
}
SHIP_NAMES = {
    "solar": N_("Solar Ship"),
    "miner": N_("Miner II"),
    "corvette": N_("Corvette"),
    "cruiser": N_("Cruiser"),
    "battleship": N_("Battleship"),
}
AGE_NAMES = {"dawn": N_("Dawn"), "noon": N_("Noon"), "dusk": N_("Dusk"), "night": N_("Night")}
GOAL_NAMES = {
    "time": N_("Timekeeper"),
    "hoard": N_("Hoard"),
    "variety": N_("Variety"),
    "uranium": N_("Reactor"),
    "fleet": N_("Armada"),
    "mixed-fleet": N_("Task Force"),
    "battleship": N_("Flagship"),
    "strength": N_("Firepower"),
    "spread": N_("Outposts"),
    "frontier": N_("Frontier"),
    "raid": N_("Raid"),
    "prospect": N_("Prospector"),
    "first-light": N_("First Light"),
    "high-noon": N_("High Noon"),
    "sundown": N_("Sundown"),
    "midnight": N_("Midnight"),
    "blockade": N_("Blockade"),
    "diamonds": N_("Diamonds"),
}
