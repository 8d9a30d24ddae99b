"""A hex in words: its name, what is there, what its marks mean and what a click there would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.games.belt_miner.clicks import Course, meanings
from app.games.belt_miner.deeds import deed
from app.games.belt_miner.hex_contents import contents
from app.games.belt_miner.move_details import details
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import headed, piece_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.route_planning import Route
from engine.i18n import _, ngettext


def describe(draft: MoveDraft, cell: int, players: Sequence[Player]) -> list[Line]:
    """With a move on offer, the things in the hex get fewer words."""
    intent = list(_intent(draft, cell, players))
    things = list(contents(draft, cell, players, brief=bool(intent)))
    if not things:
        things = [Line(_("Empty space"), Tone.HEADING)]
        things += () if intent else _quadrant(draft, cell, players)
    things[0] = replace(things[0], text=headed(cell, things[0].text))
    return [*things, *_stops(draft, cell), *intent, *_course(draft, cell)]


def route_to(draft: MoveDraft, cell: int) -> tuple[Piece, Route] | None:
    """The ship that a click on this far hex would send there, and its way."""
    match meanings(draft, cell, None, every=False) if draft.selection.ship else []:
        case [Course(ship)] if route := draft.route(ship, cell):
            return ship, route
    return None


def _quadrant(draft: MoveDraft, cell: int, players: Sequence[Player]) -> Iterator[Line]:
    for player, quadrant in zip(players, draft.view.quadrants, strict=True):
        if draft.view.components.quadrant_of[cell] == quadrant:
            # Translators: "it" is a hex.
            yield Line(_("It lies in {name}'s quadrant.").format(name=player.name), Tone.QUIET)


def _intent(draft: MoveDraft, cell: int, players: Sequence[Player]) -> Iterator[Line]:
    for choice in draft.offers_at(cell):
        yield Line(deed(choice, players), Tone.HEADING)
        yield from details(draft, choice, players)
        if draft.click_selects(cell):
            text = _("Shift-click or Shift+Enter moves here. Without Shift, you select this ship.")
            yield Line(text, Tone.QUIET)


def _stops(draft: MoveDraft, cell: int) -> Iterator[Line]:
    for piece, destination in draft.shown_destinations().items():
        route = draft.route(piece, destination)
        names = {"ship": piece_name(piece), "hex": hex_name(destination)}
        if route and cell in route.stops:
            # Translators: such as "This is stop 2 on the route of hauler 1 to I14."
            text = _("This is stop {number} on the route of {ship} to {hex}.")
            yield Line(text.format(number=route.stops.index(cell) + 1, **names))
        elif cell == destination:
            yield Line(_("The route of {ship} leads here.").format(**names))


def _course(draft: MoveDraft, cell: int) -> Iterator[Line]:
    if found := route_to(draft, cell):
        piece, route = found
        is_beside, count = route.stops[-1] != cell, len(route.legs)
        title = _("Send {ship} to a hex beside {hex}") if is_beside else _("Send {ship} to {hex}")
        yield Line(title.format(ship=piece_name(piece), hex=hex_name(cell)), Tone.HEADING)
        moves = ngettext("The route takes {count} move.", "The route takes {count} moves.", count)
        yield Line(moves.format(count=count))
