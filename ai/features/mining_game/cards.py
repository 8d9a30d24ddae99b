# kernel
"""The cards that a seat could still get, as things for the value."""

from ai.features.mining_game.chart import POINT, card_places
from ai.features.mining_game.facts import CARD_KINDS, Fact
from ai.features.mining_game.pace import NEVER, TURN, ticks_to
from ai.features.mining_game.standing import Standings
from ai.features.mining_game.survey import NO_TOUR, Survey, soonest_claim
from ai.features.mining_game.tours import Aim
from ai.net.description import Description, add_thing, note_pair
from engine.games.mining_game.components import MUSEUM, Components, Kind, distance_between
from engine.games.mining_game.model import Position
from engine.kernel.bits import among
from engine.kernel.native import lowest_bit

SITE = 2  # as a kind of card, after a degree and equipment


def card_kind(components: Components, place: int) -> int:
    return min(SITE, components.kind[place] - Kind.UNIVERSITY)


def race_lead(own: int, rival: int) -> int:
    """In turns, told from 5 behind to 5 ahead."""
    return 5 + (rival - own + TURN // 2) // TURN


def note_cards(
    description: Description, standings: Standings, survey: Survey, position: Position, seat: int
) -> None:
    components = position.components
    contender = survey.seats[seat]
    best: int = standings.of[seat].outlook.tours[Aim.LEAD]
    places: int = card_places(components) & ~(position.claimed | position.players[seat].cards)
    while places:
        place: int = lowest_bit(places)
        places &= places - 1
        add_thing(description)
        ticks: int = NEVER
        if not among(components.sites, place):
            ticks = ticks_to(position, contender.footing, place)
        elif best != NO_TOUR:
            tour = survey.plans[contender.plans[Aim.LEAD]].of[best]
            ticks = soonest_claim(survey.chart, tour, position, contender.footing, place)
            _note_site(
                description,
                survey,
                position,
                place,
                race_lead(ticks, contender.rival_soonest[place]),
            )
        kind = card_kind(components, place)
        note_pair(
            description, Fact.CARD_TURNS, CARD_KINDS * standings.phase + kind, 2 * ticks // TURN - 2
        )
        note_pair(
            description, Fact.CARD_HOME, kind, distance_between(components, place, MUSEUM) // 2
        )


def _note_site(
    description: Description, survey: Survey, position: Position, site: int, lead: int
) -> None:
    components = position.components
    chart = survey.chart
    note_pair(description, Fact.SITE_RACE, 3 * chart.worth[site] // POINT - 4, lead)
    delivery: int = chart.work[site] - chart.retries[site]
    home = distance_between(components, components.buyer[site], MUSEUM)
    note_pair(description, Fact.SITE_DELIVERY, 3 * delivery // (2 * TURN) - 1, home // 3)
