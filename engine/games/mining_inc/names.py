"""What players call the cards, tracks, decks and endings. All are marked for translation."""

from engine.games.mining_inc.kinds import Kind, Track
from engine.i18n import N_

CARD_NAMES: dict[int, str] = {
    Kind.COPPER: N_("Copper"),
    Kind.IRON: N_("Iron"),
    Kind.SILVER: N_("Silver"),
    Kind.GOLD: N_("Gold"),
    Kind.PLATINUM: N_("Platinum"),
    Kind.ARTEFACT: N_("Artefact Half"),
    Kind.LANDMINE: N_("Landmine"),
    Kind.GAS: N_("Gas Pocket"),
    Kind.LAVA: N_("Lava Pocket"),
    Kind.CIVILISATION: N_("Ancient Civilisation"),
    Kind.FUEL: N_("Fuel"),
    Kind.SCRAP: N_("Scrap Parts"),
    Kind.OIL: N_("Found Oil"),
    Kind.BLUEPRINT: N_("Scanner Blueprint"),
    Kind.MANUAL: N_("Income Manual"),
    Kind.MACHINE: N_("Ultimate Machine"),
    Kind.MOTHERLOAD: N_("Motherload"),
    Kind.CANNON: N_("Laser Cannon"),
    Kind.STATUE: N_("Iron Statue"),
}
TRACK_NAMES: dict[int, str] = {
    Track.COMPANY: N_("Company"),
    Track.DRILL: N_("Drill"),
    Track.SCANNER: N_("Scanner"),
    Track.CARGO: N_("Cargo"),
    Track.TRADING: N_("Trading House"),
    Track.HULL: N_("Hull"),
    Track.ENERGY: N_("Energy"),
    Track.BLUEPRINT: CARD_NAMES[Kind.BLUEPRINT],
    Track.MANUAL1: CARD_NAMES[Kind.MANUAL],
    Track.MANUAL2: CARD_NAMES[Kind.MANUAL],
    Track.CANNON: CARD_NAMES[Kind.CANNON],
}
DECK_NAMES = (N_("Deck I"), N_("Deck II"), N_("Deck III"), N_("Deck IV"))
ENDINGS = {
    "ultimate-machine": CARD_NAMES[Kind.MACHINE],
    "motherload": CARD_NAMES[Kind.MOTHERLOAD],
    "laser-cannon": CARD_NAMES[Kind.CANNON],
    "iron-statue": CARD_NAMES[Kind.STATUE],
    "round-limit": N_("Round limit"),
    "resignation": N_("Resignation"),
}
