"""All that is on the table, as a list for a player who cannot see it."""

from collections.abc import Iterable, Iterator, Sequence

from app.games.asteroid_mining.click_targets import DECK, ODDS, PURSE, ShipPart, ship_place
from app.games.asteroid_mining.map_tooltips import asteroid_facts
from app.games.asteroid_mining.pile_tooltips import describe_odds
from app.games.asteroid_mining.side_layout import seat_shown
from app.games.asteroid_mining.tooltips import deck, describe_ship, funds, offer_facts
from app.games.asteroid_mining.words import place_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.sites import INNER_RING, OUTER_RING
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, _

RINGS = {
    INNER_RING: N_("Asteroids of the inner ring"),
    OUTER_RING: N_("Asteroids of the outer ring"),
}


def pieces(view: AsteroidMiningView, players: Sequence[Player]) -> Iterator[Line]:
    """The viewer's own come first."""
    for seat in sorted(view.order, key=lambda seat: seat != view.seat):
        if seat not in view.out:
            yield from _holdings(view, seat, players)
    yield from _market(view)
    for ring, heading in RINGS.items():
        places = [place for place, site in enumerate(view.components.sites) if site.ring == ring]
        if places:
            yield Line(_(heading), Tone.HEADING)
        for place in sorted(places, key=lambda place: view.components.sites[place].bearing):
            name = Line(place_name(view.components, place))
            yield _as_one([name, *asteroid_facts(view, place, players)], place)
    if not view.result:
        heading, *odds = (line.text for line in describe_odds(view))
        yield Line(heading, Tone.HEADING)
        yield from (Line(text, places=(ODDS,)) for text in odds)


def _holdings(view: AsteroidMiningView, seat: int, players: Sequence[Player]) -> Iterator[Line]:
    yield Line(players[seat].name, Tone.HEADING, seat)
    has_purse = seat == seat_shown(view) and not view.result
    yield Line(funds(view, seat), seat=seat, places=(PURSE,) if has_purse else ())
    for ship in view.fleet(seat):
        token = ship_place(ship.card, ShipPart.TOKEN)
        yield _as_one(describe_ship(view, ship, players), token, seat)
    if not view.fleet(seat):
        yield Line(_("{name} has no ship.").format(name=players[seat].name), seat=seat)


def _market(view: AsteroidMiningView) -> Iterator[Line]:
    if view.market:
        yield Line(_("Ships on offer"), Tone.HEADING)
        for card in view.market:
            yield _as_one(offer_facts(view, card), ship_place(card, ShipPart.CARD))
        yield Line(deck(view), places=(DECK,))


def _as_one(lines: Iterable[Line], place: int, seat: int | None = None) -> Line:
    """A title and the sentences under it."""
    title, *sentences = (line.text for line in lines)
    return Line(" ".join([f"{title}.", *sentences]), seat=seat, places=(place,))
