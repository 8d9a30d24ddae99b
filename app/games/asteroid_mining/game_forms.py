"""Asteroid Mining's components in the workshop."""

from app.games.asteroid_mining.words import ORE_NAMES
from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.asteroid_mining.components_reader import ByOre
from engine.games.asteroid_mining.notation import BASE_ID
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, _


def _stops(components: Json) -> dict[str, str]:
    return {BASE_ID.lower(): _("The base")} | titles_of(components["asteroids"])


def _ores(_components: Json) -> dict[str, str]:
    return {word(ore): _(ORE_NAMES[ore]) for ore in Ore}


CAPTIONS = {
    "water_cycle": Caption(
        N_("Prices of Water"), N_("They follow each other when the price of Water is cycling.")
    ),
    "fleet_limit": Caption(N_("Ships for each player"), N_("The most that a player may have.")),
    "fee": Caption(N_("Finder's fee"), N_("What a marker pays, if the options give a fee.")),
    "goal": Caption(N_("Goal"), N_("The sum that ends the game, if the options give a goal.")),
    "asteroids": Caption(N_("Asteroids"), N_("Legs must lead from the base to each of them.")),
    "*.*.id": ID,
    "*.*.name": NAME,
    "asteroids.*.ring": Caption(N_("Ring"), N_("Where it is drawn: 1 is the inner ring.")),
    "asteroids.*.bearing": Caption(
        N_("Bearing"), N_("Where it is drawn, in degrees clockwise from the top.")
    ),
    "legs": Caption(N_("Legs"), N_("Each joins two places, and takes 1 fuel to fly.")),
    "long_legs": Caption(N_("Long legs"), N_("More legs, which take 2 fuel on the long board.")),
    **{f"{legs}.*.0": Caption(N_("From"), choices=_stops) for legs in ("legs", "long_legs")},
    **{f"{legs}.*.1": Caption(N_("To"), choices=_stops) for legs in ("legs", "long_legs")},
    "ships": Caption(N_("Ships"), N_("The cards that players can hire.")),
    "ships.*.price": Caption(N_("Price"), N_("What it costs to hire.")),
    "ships.*.carries": Caption(N_("Carries"), N_("The ores that it can load.")),
    "ships.*.carries.*": Caption("", choices=_ores),
    "prices": Caption(N_("Prices"), N_("What the base pays for a tile.")),
    "sets": Caption(
        N_("Sets of tiles"),
        N_("The tiles with each back. A back is a letter, which a letter or a digit may follow."),
        schema=lambda _back: ByOre,
        row_title=str.upper,
    ),
    **{f"{at}.{word(ore)}": Caption(ORE_NAMES[ore]) for at in ("prices", "sets.*") for ore in Ore},
    "start": Caption(N_("Each player's start")),
    "start.money": Caption(N_("Money")),
    "start.extra_money": Caption(
        N_("Extra money"), N_("What each player gets more than the one before in the turn order.")
    ),
    "start.exploring_fuel": Caption(N_("Fuel for exploring")),
    "start.mining_fuel": Caption(N_("Fuel for mining")),
    "fuel": Caption(N_("Fuel")),
    "fuel.price": Caption(N_("Price"), N_("What a cell costs at the base.")),
    "fuel.from_energite": Caption(N_("From Energite"), N_("The fuel that one tile becomes.")),
    "fuel.tank": Caption(N_("Tank"), N_("What a ship sets out with, if tanks come full.")),
    "probe": Caption(N_("Probing")),
    "dig": Caption(N_("Digging")),
    "*.fuel": Caption(N_("Fuel"), N_("It is paid for the first tiles, then for each further one.")),
    "*.tiles": Caption(N_("First tiles"), N_("How many tiles the first payment covers.")),
}

FORMS = GameForms(CAPTIONS)
