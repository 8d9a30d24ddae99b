"""Asteroid Mining's components in the workshop."""

from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.asteroid_mining.components_reader import ByOre
from engine.games.asteroid_mining.names import ORE_NAMES, SHIP_NAMES, asteroid_name
from engine.games.asteroid_mining.notation import BASE_ID
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, NC_, _, pgettext


def _stops(components: Json) -> dict[str, str]:
    titles = titles_of(components["asteroids"]).items()
    asteroids = {word: asteroid_name(word, title) for word, title in titles}
    return {BASE_ID.lower(): pgettext("Asteroid Mining place", "Base")} | asteroids


def _ores(_components: Json) -> dict[str, str]:
    return {word(ore): _(ORE_NAMES[ore]) for ore in Ore}


CAPTIONS = {
    "water_cycle": Caption(
        N_("Prices of Water"),
        N_("They follow each other if the price of Water changes with each sale."),
    ),
    "fleet_limit": Caption(N_("Ships for each player"), N_("The most that a player may have.")),
    "fee": Caption(N_("Finder's fee"), N_("What a marker pays, if the options give a fee.")),
    "goal": Caption(
        NC_("sum of money to reach", "Goal"),
        N_("The sum that ends the game, if the options give a goal."),
    ),
    "asteroids": Caption(N_("Asteroids"), N_("Legs must lead from the base to each of them.")),
    "*.*.id": ID,
    "*.*.name": NAME,
    "asteroids.*.ring": Caption(
        NC_("of asteroids", "Ring"), N_("Where the asteroid is drawn: 1 is the inner ring.")
    ),
    "asteroids.*.bearing": Caption(
        NC_("direction", "Bearing"),
        N_("Where the asteroid is drawn, in degrees clockwise from the top."),
    ),
    "legs": Caption(
        NC_("parts of a route", "Legs"), N_("A leg joins two places, and takes 1 fuel to fly.")
    ),
    "long_legs": Caption(
        NC_("parts of a route", "Long legs"), N_("More legs, which take 2 fuel on the long board.")
    ),
    **{
        f"{legs}.*.0": Caption(NC_("start of a route", "From"), choices=_stops)
        for legs in ("legs", "long_legs")
    },
    **{
        f"{legs}.*.1": Caption(NC_("end of a route", "To"), choices=_stops)
        for legs in ("legs", "long_legs")
    },
    "ships": Caption(N_("Ships"), N_("The cards that players can hire.")),
    **{f"ships.{ship}": Caption(name) for ship, name in SHIP_NAMES.items()},
    "ships.*.price": Caption(N_("Price"), N_("What the ship costs to hire.")),
    "ships.*.carries": Caption(
        NC_("column: a ship's ores", "Carries"), N_("The ores that the ship can load.")
    ),
    "ships.*.carries.*": Caption("", choices=_ores),
    "prices": Caption(N_("Prices"), N_("What the base pays for a tile.")),
    "sets": Caption(
        N_("Sets of tiles"),
        N_(
            "The tiles with each back. A back is named by a letter, which "
            "one more letter or a digit may follow."
        ),
        schema=lambda _back: ByOre,
        row_title=str.upper,
    ),
    **{f"{at}.{word(ore)}": Caption(ORE_NAMES[ore]) for at in ("prices", "sets.*") for ore in Ore},
    "start": Caption(N_("Each player's start")),
    "start.money": Caption(N_("Money")),
    "start.extra_money": Caption(
        N_("Extra money"),
        N_("How much more each player gets than the one before in the turn order."),
    ),
    "start.exploring_fuel": Caption(N_("Fuel for exploring")),
    "start.mining_fuel": Caption(N_("Fuel for mining")),
    "fuel": Caption(N_("Fuel")),
    "fuel.price": Caption(N_("Price"), N_("What 1 fuel costs at the base.")),
    "fuel.from_energite": Caption(N_("From Energite"), N_("The fuel that one tile becomes.")),
    "fuel.tank": Caption(
        NC_("for fuel", "Tank"), N_("What a ship sets out with, if tanks come full.")
    ),
    "probe": Caption(NC_("Asteroid Mining", "Probing")),
    "dig": Caption(NC_("Asteroid Mining", "Digging")),
    "*.fuel": Caption(
        N_("Fuel"),
        N_("This much fuel is paid for the first tiles, and again for each further one."),
    ),
    "*.tiles": Caption(N_("First tiles"), N_("How many tiles the first payment covers.")),
}

FORMS = GameForms(CAPTIONS)
