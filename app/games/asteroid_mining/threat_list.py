"""What may soon cost a player a ship or the game."""

from collections.abc import Iterator, Sequence

from app.games.asteroid_mining.click_targets import ShipPart, ship_place
from app.games.asteroid_mining.map_tooltips import way_home
from app.games.asteroid_mining.prompts import end_warnings, hiring_note
from app.games.asteroid_mining.words import dollars, place_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.choices import Risk, risk_of
from engine.games.asteroid_mining.components import tile_fuel
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import _, ngettext

NEAR_GOAL = 0.7  # of the goal; one good trip makes up the rest
FEW_TILES = 6


def threats(view: AsteroidMiningView, players: Sequence[Player]) -> list[Line]:
    """An onlooker is told those of the seat in turn."""
    seat = view.turn if view.seat is None else view.seat
    if view.result or seat in view.out:
        return []
    if view.stage in BEFORE_MINING:
        is_due = view.stage == Stage.LAST_CALL or (view.stage == Stage.HIRE and view.reshuffled)
        has_room = len(view.fleet(seat)) < view.components.fleet_limit
        return [Line(hiring_note(view), Tone.WARNING)] if is_due and has_room else []
    end = [*end_warnings(view), *_last_tiles(view)]
    ships = (line for ship in view.fleet(seat) for line in _short_of_fuel(view, ship))
    lines = [*_rivals(view, seat, players, is_ending=bool(end)), *ships, *end]
    return sorted(lines, key=lambda line: line.tone is not Tone.DANGER)


def _rivals(
    view: AsteroidMiningView, seat: int, players: Sequence[Player], *, is_ending: bool
) -> Iterator[Line]:
    rivals = (each for each in view.order if each != seat and each not in view.out)
    for rival in sorted(rivals, key=lambda each: -view.wealth[each]):
        wealth, lead = view.wealth[rival], view.wealth[rival] - view.wealth[seat]
        if is_ending and lead > 0:
            text = _("The end is near, and {name} is {money} ahead of you.")
            yield Line(
                text.format(name=players[rival].name, money=dollars(lead)), Tone.DANGER, rival
            )
        elif view.goal and wealth >= NEAR_GOAL * view.goal:
            # Translators: such as "Anna has $150 in money and cargo, and the goal is $180."
            text = _("{name} has {money} in money and cargo, and the goal is {goal}.").format(
                name=players[rival].name, money=dollars(wealth), goal=dollars(view.goal)
            )
            yield Line(text, Tone.WARNING, rival)


def _short_of_fuel(view: AsteroidMiningView, ship: ShipView) -> Iterator[Line]:
    if ship.at_base:
        return
    drawn = view.dig.drawn if view.dig and view.dig.ship == ship.card else 0
    risk, tone = risk_of(ship.fuel, ship.reach, ship.legs_home), Tone.WARNING
    if risk.loses_ship:
        # Translators: such as "Mule is stranded at Eros with 1 fuel."
        text, tone = _("{ship} is stranded at {place} with {fuel}."), Tone.DANGER
    elif risk == Risk.NEEDS_ENERGITE:
        text = _("{ship} is at {place} with {fuel}, and must convert Energite to get home.")
    elif ship.reach - tile_fuel(view.components, drawn) < ship.legs_home:
        text = _("{ship} is at {place} with {fuel}, which is too little to dig and get home.")
    else:
        return
    text = text.format(
        ship=ship_name(view.components, ship.card),
        place=place_name(view.components, ship.place),
        fuel=fuel(ship.fuel),
    )
    token = ship_place(ship.card, ShipPart.TOKEN)
    yield Line(f"{text} {way_home(ship.legs_home)}", tone, ship.owner, (token,))


def _last_tiles(view: AsteroidMiningView) -> Iterator[Line]:
    left = sum(len(asteroid.tiles) for asteroid in view.asteroids)
    if left <= FEW_TILES:
        text = ngettext(
            "Only {count} tile is left. The game ends when every pile is empty.",
            "Only {count} tiles are left. The game ends when every pile is empty.",
            left,
        )
        places = tuple(place for place, each in enumerate(view.asteroids) if each.tiles)
        yield Line(text.format(count=left), Tone.WARNING, places=places)
