"""What players call the cards, tracks, decks and endings. All are marked for translation."""

from engine.games.mining_inc.kinds import Kind, Track
from engine.i18n import N_, NC_

CARD_NAMES: dict[int, str] = {
    Kind.COPPER: N_("Copper"),
    Kind.IRON: N_("Iron"),
    Kind.SILVER: N_("Silver"),
    Kind.GOLD: N_("Gold"),
    Kind.PLATINUM: N_("Platinum"),
    # Translators: a card. One of the two halves of an ancient object.
    Kind.ARTEFACT: N_("Artefact Half"),
    Kind.LANDMINE: N_("Landmine"),
    # Translators: a card. An underground cavity full of gas.
    Kind.GAS: N_("Gas Pocket"),
    Kind.LAVA: N_("Lava Pocket"),
    Kind.CIVILISATION: N_("Ancient Civilisation"),
    Kind.FUEL: N_("Fuel"),
    Kind.SCRAP: N_("Scrap Parts"),
    # Translators: a card. A strike of oil.
    Kind.OIL: N_("Found Oil"),
    Kind.BLUEPRINT: N_("Scanner Blueprint"),
    # Translators: a card. A handbook on earning money.
    Kind.MANUAL: N_("Income Manual"),
    Kind.MACHINE: N_("Ultimate Machine"),
    # Translators: a treasure. A mother lode, or a huge find of ore.
    Kind.MOTHERLOAD: N_("Motherload"),
    Kind.CANNON: N_("Laser Cannon"),
    Kind.STATUE: N_("Iron Statue"),
}
TRACK_NAMES: dict[int, str] = {
    Track.COMPANY: NC_("Mining Inc track", "Company"),
    Track.DRILL: NC_("Mining Inc track", "Drill"),
    Track.SCANNER: NC_("Mining Inc track", "Scanner"),
    # Translators: the size of the cargo hold.
    Track.CARGO: NC_("Mining Inc track", "Cargo"),
    Track.TRADING: NC_("Mining Inc track", "Trading House"),
    # Translators: the armour of the drilling machine.
    Track.HULL: NC_("Mining Inc track", "Hull"),
    Track.ENERGY: NC_("Mining Inc track", "Energy"),
    Track.BLUEPRINT: CARD_NAMES[Kind.BLUEPRINT],
    Track.MANUAL1: CARD_NAMES[Kind.MANUAL],
    Track.MANUAL2: CARD_NAMES[Kind.MANUAL],
    Track.CANNON: CARD_NAMES[Kind.CANNON],
}
# Translators: decks of cards.
DECK_NAMES = (N_("Deck I"), N_("Deck II"), N_("Deck III"), N_("Deck IV"))
ENDINGS = {
    "ultimate-machine": CARD_NAMES[Kind.MACHINE],
    "motherload": CARD_NAMES[Kind.MOTHERLOAD],
    "laser-cannon": CARD_NAMES[Kind.CANNON],
    "iron-statue": CARD_NAMES[Kind.STATUE],
    "round-limit": N_("Round limit"),
    "resignation": N_("Resignation"),
}
