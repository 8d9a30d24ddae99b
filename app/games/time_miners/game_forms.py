"""Time Miners' components in the workshop."""

from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.time_miners.components import MAX_POINTS, Measure
from engine.games.time_miners.printed_names import AGE_NAMES, ELEMENT_NAMES, SHIP_NAMES
from engine.games.time_miners.schema import Amount
from engine.i18n import N_, _

MEASURES = {
    Measure.TIME: N_("Time held"),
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
    return {word(each): _(MEASURES[each]) if each in MEASURES else word(each) for each in Measure}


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
    return {"star": _("The Star")} | {name: name.upper() for name in names}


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
    "last_round": Caption(N_("Last round"), N_("The game stops after it.")),
    "solar_price": Caption(
        N_("Price of the first ship"), N_("So many resources of any elements buy it.")
    ),
    "goal_copies": Caption(N_("Copies of each goal"), N_("The deck must fill every hand.")),
    "elements": Caption(N_("Elements"), N_("What planetoids yield and ships cost.")),
    "elements.*.symbol": Caption(N_("Symbol"), N_("One or two letters for its resources.")),
    "orbits": Caption(N_("Orbits"), N_("The innermost comes first.")),
    "orbits.*.id": Caption(N_("Letter"), N_("Its points are named by it, such as B0.")),
    "orbits.*.points": Caption(N_("Points"), N_("How many places it has.")),
    "*.*.id": ID,
    "*.*.name": NAME,
    "vortices": Caption(N_("Vortices"), N_("Each joins two points. They must reach every orbit.")),
    "vortices.*.0": Caption(N_("From"), choices=_points),
    "vortices.*.1": Caption(N_("To"), choices=_points),
    "planetoids": Caption(N_("Planetoids"), N_("Every orbit must keep an empty point.")),
    "planetoids.*.orbit": Caption(N_("Orbit"), choices=_orbits),
    "planetoids.*.element": Caption(N_("Element"), N_("What it yields."), choices=_elements),
    "ships": Caption(N_("Ships"), N_("Players start with the first. It mines, and has no cost.")),
    "ships.*.movement": Caption(N_("Movement"), N_("How far it flies in a turn.")),
    "ships.*.strength": Caption(N_("Strength"), N_("What it counts for in a battle.")),
    "ships.*.supply": Caption(N_("Supply"), N_("How many a player may own.")),
    "ships.*.mines": Caption(N_("Mines"), N_("Whether it can mine.")),
    "ships.*.cost": Caption(
        N_("Cost"), N_("The resources that buy it."), _elements, lambda _element: Amount
    ),
    "goals": Caption(N_("Goals"), N_("A goal is met when its measure reaches its amount.")),
    "goals.*.measure": Caption(N_("Measure"), choices=_measures),
    "goals.*.amount": Caption(N_("Amount")),
    "goals.*.of": Caption(
        N_("Of"),
        N_("The element, type of ship, orbit or age, if the measure needs one."),
        _subjects,
    ),
}

FORMS = GameForms(CAPTIONS)
