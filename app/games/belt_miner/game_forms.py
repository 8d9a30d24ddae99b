"""Belt Miner's components in the workshop."""

from app.games.belt_miner.map_painter import MapPainter
from app.games.belt_miner.words import KINDS, TERRAINS
from app.table.game_forms import Caption, GameForms
from engine.core.notation import word
from engine.games.belt_miner import PLAYERS
from engine.games.belt_miner.components_reader import TEAM_TABLES
from engine.games.belt_miner.kinds import SHIPS, Terrain
from engine.i18n import N_, _

PRICE = N_("The ore that it costs to build.")
STRENGTH = N_("What it adds to its die when attacked. Below zero, the attacker adds that much.")
SUPPLY = N_("How many a player may own.")


def _players(count: int) -> str:
    return _("{count} players").format(count=count)


CAPTIONS = {
    "starting_ore": Caption(N_("Starting ore"), N_("Each player's pile at the start.")),
    "extra_ore": Caption(
        N_("Extra starting ore"),
        N_("What each seat gets on top of that."),
        row_title=lambda index: _("Seat {number}").format(number=index + 1),
    ),
    "moves_per_turn": Caption(N_("Moves a turn"), N_("How many ships may move in a turn.")),
    "repair_price": Caption(N_("Repair price"), N_("The ore that one repair costs.")),
    "ore_cards": Caption(
        N_("Ore cards"), N_("What each is worth, before rich ore adds 1. Each asteroid needs one.")
    ),
    "goal": Caption(N_("Ore to win")),
    "goal.solo": Caption(N_("Without teams"), row_title=lambda index: _players(PLAYERS[index])),
    "goal.teams": Caption(
        N_("For each member of a team"), row_title=lambda index: _players(TEAM_TABLES[index])
    ),
    "goal.*.*": Caption("", option="ore_goal"),
    "ships": Caption(N_("Ships")),
    **{f"ships.{word(kind)}": Caption(KINDS[kind]) for kind in SHIPS},
    "ships.*.range": Caption(N_("Range"), N_("How far it moves. An attack takes one hex of that.")),
    "ships.hauler.price": Caption(N_("Price"), PRICE, option="hauler_cost"),
    "ships.*.price": Caption(N_("Price"), PRICE),
    "ships.*.strength": Caption(N_("Strength"), STRENGTH),
    "ships.*.supply": Caption(N_("Supply"), SUPPLY),
    "refinery": Caption(N_("Refinery")),
    "refinery.price": Caption(N_("Price"), PRICE),
    "refinery.strength": Caption(N_("Strength"), STRENGTH, option="refinery_defence"),
    "refinery.supply": Caption(N_("Supply"), SUPPLY),
    "refinery.health": Caption(
        N_("Health"), N_("The damage that destroys it."), option="refinery_health"
    ),
    "damage": Caption(N_("Damage"), N_("The health that a refinery loses to each.")),
    "damage.asteroid": Caption(N_("Asteroid")),
    "damage.debris": Caption(TERRAINS[Terrain.DEBRIS]),
    "damage.attack": Caption(N_("Attack")),
    "hazards": Caption(N_("Hazards"), N_("The lowest roll on which each strikes.")),
    "tokens": Caption(N_("Tokens"), N_("How many there are, with those that the map fixes.")),
    **{f"*.{word(terrain)}": Caption(TERRAINS[terrain]) for terrain in Terrain},
    "board": Caption(N_("Map")),
    "board.radius": Caption(N_("Radius of the map"), N_("How far it reaches from its middle.")),
    "board.missing": Caption(N_("Hexes")),
    "board.anchors": Caption(N_("Anchors")),
    "board.fixed": Caption(N_("Fixed tokens")),
    "board.fixed.*.kind": Caption(N_("Token")),
    "board.fixed.*.at": Caption(N_("Hex")),
    "board.quadrants": Caption(N_("Quadrants")),
}

FORMS = GameForms(CAPTIONS, MapPainter)
