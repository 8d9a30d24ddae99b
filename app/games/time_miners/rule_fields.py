"""What fills the blanks of resources/rules/time-miners.toml."""

from collections.abc import Mapping

from app.games.time_miners.goal_words import deck_contents, goal_name, goal_task
from app.games.time_miners.illustrations import (
    example_battle,
    example_flight,
)
from app.games.time_miners.words import (
    counted_ships,
    counted_time,
    element_name,
    kind_name,
    price,
    price_line,
    ship_stats,
    sources_of,
)
from app.play.words import listed
from engine.core.notation import word
from engine.core.options import Value
from engine.games.time_miners.components import SOLAR, Components, Measure, has_ages
from engine.games.time_miners.dealing import time_at_start
from engine.i18n import _, npgettext


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, object]:
    kinds, points = range(components.kind_count), components.points_to_win
    orbits = [planetoid.orbit for planetoid in components.planetoids[: components.planetoid_count]]
    miners = (kind_name(components, kind) for kind in kinds if components.ship_types[kind].mines)
    steps, battle = len(example_flight(components)) - 1, example_battle(components)
    fleet = int(options["starting_ships"])
    times = [time_at_start(components, place) for place in range(int(options["players"]))]
    # Translators: how many goal cards win. It fills {count_of_goals} in the rules and lessons.
    goals = npgettext("Time Miners", "{count} goal", "{count} goals", points)
    return {
        "count_of_goals": goals.format(count=points),
        "time_at_start": counted_time(components.starting_time),
        "time_for_a_swap": counted_time(int(options["swap_price"])),
        "starting_times": listed(map(str, times)),
        "has_extra_time": max(times) > components.starting_time,
        "ships_at_start": counted_ships(components, SOLAR, fleet),
        "has_ages": has_ages(components),
        "last_round": components.last_round,
        "planetoid_counts": listed(str(orbits.count(n)) for n in range(len(components.orbits))),
        "elements": " ".join(
            element_name(components, element) for element in range(components.element_count)
        ),
        "one_solar_ship": counted_ships(components, SOLAR, 1),
        "types_of_ship": listed(miners),
        "flight_points": steps,
        "flight_cost": steps - 1,
        "has_unarmed_victims": battle is not None,
        "sentence_on_cards": deck_contents(components),
        "ships": [_ship(components, kind) for kind in kinds],
        "goals": [_goal(components, goal) for goal in range(components.goal_count)],
    }


def _ship(components: Components, kind: int) -> dict[str, object]:
    supply = _("The most that you may own is {supply}.")
    description = " ".join(
        [
            ship_stats(components, kind),
            price_line(price(components, kind)),
            supply.format(supply=components.ship_types[kind].supply),
        ]
    )
    return {"row": kind + 1, "ship": kind_name(components, kind), "description": description}


def _goal(components: Components, goal: int) -> dict[str, object]:
    measure, subject = Measure(components.goals[goal].measure), components.goals[goal].subject
    return {
        "measure": word(measure),
        "row": subject + 1,
        "goal": goal_name(components, goal),
        "task": goal_task(components, goal),
        "planetoids": sources_of(components, subject) if measure == Measure.STOCK else "",
    }
