"""Time Miners' components in the workshop."""

from app.games.time_miners.words import star_name
from app.play.words import capital
from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.time_miners.components import MAX_POINTS, Measure
from engine.games.time_miners.printed_names import (
    AGE_NAMES,
    ELEMENT_NAMES,
    GOAL_NAMES,
    PLANETOID_NAMES,
    SHIP_NAMES,
)
from engine.games.time_miners.schema import Amount
from engine.i18n import N_, NC_, _

PRINTED_NAMES = {
    "elements": ELEMENT_NAMES,
    "planetoids": PLANETOID_NAMES,
    "ships": SHIP_NAMES,
    "goals": GOAL_NAMES,
}
MEASURES = {
    Measure.TIME: N_("Amount of Time held"),
    Measure.LARGEST_STOCK: N_("The largest stock"),
    Measure.ELEMENTS: N_("Different elements held"),
    Measure.STOCK: N_("Stock of an element"),
    Measure.SHIPS: N_("Ships owned"),
    Measure.SHIP_TYPES: N_("Types of ship owned"),
    Measure.SHIPS_OF_TYPE: N_("Ships of a type"),
    Measure.STRENGTH: N_("The fleet's Strength"),
    Measure.PLANETOIDS: N_("Planetoids occupied"),
    Measure.PLANETOIDS_IN_ORBIT: N_("Planetoids of an orbit"),
    Measure.DESTROYED: N_("Ships destroyed in a turn"),
    Measure.ELEMENTS_MINED: N_("Elements mined in a turn"),
    Measure.PLANETOIDS_IN_AGE: N_("Planetoids in an age"),
    Measure.PLANETOIDS_SHARED: N_("Planetoids shared with rivals"),
}


def _measures(_components: Json) -> dict[str, str]:
    return {word(each): _(MEASURES[each]) for each in Measure}


def _elements(components: Json) -> dict[str, str]:
    return titles_of(components["elements"], ELEMENT_NAMES)


def _orbits(components: Json) -> dict[str, str]:
    letters = titles_of(components["orbits"])
    return {key: _("Orbit {letter}").format(letter=letter) for key, letter in letters.items()}


def _points(components: Json) -> dict[str, str]:
    orbits = (each for each in components["orbits"] if isinstance(each.get("points"), int))
    names = (
        f"{orbit.get('id', '')}{number}"
        for orbit in orbits
        for number in range(min(orbit["points"], MAX_POINTS))
    )
    return {"star": capital(star_name())} | {name: name.upper() for name in names}


def _subjects(components: Json) -> dict[str, str]:
    ships = titles_of(components["ships"], SHIP_NAMES)
    ages = {age: _(name) for age, name in AGE_NAMES.items()}
    return _elements(components) | ships | _orbits(components) | ages


CAPTIONS = {
    "starting_time": Caption(N_("Starting Time"), N_("Each player's Time at the start.")),
    "extra_time": Caption(
        N_("Extra Time by turn order"),
        N_("What the first player, the second and so on get on top of the starting Time."),
    ),
    "extra_time.0": Caption(N_("First player")),
    "extra_time.1": Caption(N_("Second player")),
    "extra_time.2": Caption(N_("Third player")),
    "extra_time.3": Caption(N_("Fourth player")),
    "points_to_win": Caption(N_("Goals to win"), N_("How many scored goals win the game.")),
    "last_round": Caption(N_("Last round"), N_("The game stops after this round.")),
    "solar_price": Caption(
        N_("Price of the first type of ship"),
        N_("How many resources, of any elements, buy such a ship."),
    ),
    "goal_copies": Caption(N_("Copies of each goal"), N_("The deck must fill every hand.")),
    "elements": Caption(N_("Elements"), N_("What planetoids yield and ships cost.")),
    **{
        f"{part}.{key}": Caption(name)
        for part, names in PRINTED_NAMES.items()
        for key, name in names.items()
    },
    "elements.*.symbol": Caption(
        N_("Symbol"), N_("One or two letters that stand for the element.")
    ),
    "orbits": Caption(N_("Orbits"), N_("The innermost orbit comes first.")),
    "orbits.*.id": Caption(
        NC_("of the alphabet", "Letter"), N_("The orbit's points are named by it, such as B0.")
    ),
    "orbits.*.points": Caption(
        NC_("places on an orbit", "Points"), N_("How many places the orbit has.")
    ),
    "*.*.id": ID,
    "*.*.name": NAME,
    "vortices": Caption(
        N_("Vortices"), N_("Each vortex joins two points. They must reach every orbit.")
    ),
    "vortices.*.0": Caption(NC_("one end of a vortex", "From"), choices=_points),
    "vortices.*.1": Caption(NC_("other end of a vortex", "To"), choices=_points),
    "planetoids": Caption(N_("Planetoids"), N_("Every orbit must keep an empty point.")),
    "planetoids.*.orbit": Caption(N_("Orbit"), choices=_orbits),
    "planetoids.*.element": Caption(
        N_("Element"), N_("What the planetoid yields."), choices=_elements
    ),
    "ships": Caption(
        N_("Ships"),
        N_("Players start with the first type. It must mine, and has no cost of its own."),
    ),
    "ships.*.movement": Caption(
        NC_("Time Miners ship", "Movement"), N_("How far the ship flies in a turn.")
    ),
    "ships.*.strength": Caption(
        NC_("Time Miners ship", "Strength"), N_("What the ship counts for in a battle.")
    ),
    "ships.*.supply": Caption(
        NC_("Time Miners ship", "Supply"), N_("How many such ships a player may own.")
    ),
    "ships.*.mines": Caption(N_("Can mine"), N_("Whether the ship can mine.")),
    "ships.*.cost": Caption(
        N_("Cost"), N_("The resources that buy the ship."), _elements, lambda _element: Amount
    ),
    "goals": Caption(
        NC_("Time Miners cards", "Goals"), N_("A goal is met when its measure reaches its amount.")
    ),
    "goals.*.measure": Caption(NC_("what a goal counts", "Measure"), choices=_measures),
    "goals.*.amount": Caption(N_("Amount")),
    "goals.*.of": Caption(
        NC_("what a goal is about", "Of"),
        N_("The element, type of ship, orbit or age, if the measure needs one."),
        _subjects,
    ),
}

FORMS = GameForms(CAPTIONS)
