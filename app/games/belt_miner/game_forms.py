"""Belt Miner's components in the workshop."""

from app.games.belt_miner.map_painter import MapPainter
from app.games.belt_miner.words import KINDS, TERRAINS
from app.table.game_forms import Caption, GameForms
from engine.core.notation import word
from engine.games.belt_miner import PLAYERS
from engine.games.belt_miner.components_reader import TEAM_TABLES
from engine.games.belt_miner.kinds import SHIPS, Kind, Terrain
from engine.i18n import N_, NC_, _, ngettext

PRICE = N_("The ore that this piece costs to build.")
STRENGTH = N_("What the piece adds to its die when attacked. Below zero, the attacker adds that.")
SUPPLY = N_("How many of this piece a player may own.")


def _players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


CAPTIONS = {
    "starting_ore": Caption(N_("Starting ore"), N_("Each player's pile at the start.")),
    "extra_ore": Caption(
        N_("Extra starting ore"),
        N_("What each seat gets on top of the starting ore."),
        row_title=lambda index: _("Seat {number}").format(number=index + 1),
    ),
    "moves_per_turn": Caption(N_("Moves in a turn"), N_("How many ships may move in a turn.")),
    "repair_price": Caption(N_("Repair price"), N_("The ore that one repair costs.")),
    "ore_cards": Caption(
        N_("Ore cards"),
        N_("What each card is worth, before rich ore adds 1. Each asteroid needs a card."),
    ),
    "goal": Caption(N_("Ore to win")),
    "goal.solo": Caption(N_("Without teams"), row_title=lambda index: _players(PLAYERS[index])),
    "goal.teams": Caption(
        N_("For each member of a team"), row_title=lambda index: _players(TEAM_TABLES[index])
    ),
    "goal.*.*": Caption("", option="ore_goal"),
    "ships": Caption(N_("Ships")),
    **{f"ships.{word(kind)}": Caption(KINDS[kind]) for kind in SHIPS},
    "ships.*.range": Caption(
        NC_("how far a ship moves", "Range"),
        N_("How many hexes the ship moves. An attack takes one of them."),
    ),
    "ships.hauler.price": Caption(N_("Price"), PRICE, option="hauler_cost"),
    "ships.*.price": Caption(N_("Price"), PRICE),
    "ships.*.strength": Caption(NC_("of a piece in a fight", "Strength"), STRENGTH),
    "ships.*.supply": Caption(NC_("how many there are of a piece", "Supply"), SUPPLY),
    "refinery": Caption(KINDS[Kind.REFINERY]),
    "refinery.price": Caption(N_("Price"), PRICE),
    "refinery.strength": Caption(
        NC_("of a piece in a fight", "Strength"), STRENGTH, option="refinery_defence"
    ),
    "refinery.supply": Caption(NC_("how many there are of a piece", "Supply"), SUPPLY),
    "refinery.health": Caption(
        NC_("of a refinery", "Health"),
        N_("The damage that destroys a refinery."),
        option="refinery_health",
    ),
    "damage": Caption(N_("Damage"), N_("The health that a refinery loses to each of these.")),
    "damage.asteroid": Caption(N_("Asteroid")),
    "damage.debris": Caption(TERRAINS[Terrain.DEBRIS]),
    "damage.attack": Caption(NC_("cause of damage", "Attack")),
    "hazards": Caption(N_("Hazards"), N_("The lowest roll on which each hazard strikes.")),
    "tokens": Caption(
        N_("Tokens"), N_("How many tokens there are, with those that the map fixes.")
    ),
    **{f"*.{word(terrain)}": Caption(TERRAINS[terrain]) for terrain in Terrain},
    "board": Caption(N_("Map")),
    "board.radius": Caption(
        N_("Radius of the map"), N_("How many hexes the map reaches from its middle.")
    ),
    "board.missing": Caption(N_("Hexes")),
    "board.anchors": Caption(NC_("hexes where tokens are dealt", "Anchors")),
    "board.fixed": Caption(N_("Fixed tokens")),
    "board.fixed.*.kind": Caption(N_("Token")),
    "board.fixed.*.at": Caption(N_("Hex")),
    "board.quadrants": Caption(N_("Quadrants")),
}

FORMS = GameForms(CAPTIONS, MapPainter)
