"""All that is on the board, as a list for a player who cannot see it."""

from collections.abc import Iterable, Iterator, Sequence

from app.games.belt_miner.hex_contents import loose_ore, refinery_state, ship_state
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.ore_panel import mean_words, unseen_words
from app.games.belt_miner.token_words import asteroid_ore, drift_of, token_title
from app.games.belt_miner.words import located, piece_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import ASTEROIDS, Kind, Terrain
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, NC_, _, ngettext

TOKEN_GROUPS: tuple[tuple[str, Sequence[Terrain | None]], ...] = (
    (N_("Asteroids"), ASTEROIDS),
    (N_("Hazards"), (Terrain.BLACK_HOLE, Terrain.WHITE_DWARF)),
    (N_("Debris fields"), (Terrain.DEBRIS,)),
    (NC_("Belt Miner tokens", "Planets"), (Terrain.PLANET,)),
    (N_("Hidden tokens"), (None,)),
)


def viewer_of(view: BeltView) -> int:
    """At a screen that shows nobody's secrets, it is whoever is in turn."""
    return view.turn if view.seat is None else view.seat


def entry(thing: str, cell: int, facts: Iterable[Line], tone: Tone = Tone.PLAIN) -> Line:
    """One line for a thing, which starts by saying where it is."""
    sentences = [located(thing, cell), *(line.text for line in facts)]
    return Line(" ".join(sentences), tone, places=(cell,))


def group(heading: str, lines: Iterable[Line]) -> list[Line]:
    """Nothing, if there are no lines."""
    found = list(lines)
    return [Line(heading, Tone.HEADING), *found] if found else []


def pieces(draft: MoveDraft, players: Sequence[Player]) -> list[Line]:
    """The viewer's come first. Ore and tokens go by their distance from the viewer's refinery."""
    view, seat = draft.view, viewer_of(draft.view)
    lines = []
    for player in (*players[seat:], *players[:seat]):
        heading = _("{name}'s pieces").format(name=player.name)
        lines += group(heading, _fleet(draft, player.seat))
    cards = sorted(view.loose_ore, key=lambda each: _way_home(view, seat, each.cell))
    lines += group(
        _("Loose ore"),
        (entry(loose_ore(it.value), it.cell, _how_far(view, seat, it.cell)) for it in cards),
    )
    for heading, terrains in TOKEN_GROUPS:
        lines += group(_(heading), _tokens(view, terrains, players))
    unseen = [unseen_words(value, count) for value, count in view.unseen if count]
    return lines + group(_("Unseen ore cards"), [Line(" ".join([*unseen, mean_words(view)]))])


def _fleet(draft: MoveDraft, seat: int) -> Iterator[Line]:
    view = draft.view
    for refinery in view.refineries:
        if refinery.piece.owner == seat:
            yield entry(piece_name(refinery.piece), refinery.cell, refinery_state(view, refinery))
    for ship in sorted(view.ships, key=lambda each: (each.piece.kind != Kind.SCOUT, each.piece)):
        if ship.piece.owner == seat:
            far = _how_far(view, viewer_of(view), ship.cell)
            yield entry(piece_name(ship.piece), ship.cell, [*ship_state(draft, ship), *far])


def _tokens(
    view: BeltView, terrains: Sequence[Terrain | None], players: Sequence[Player]
) -> Iterator[Line]:
    seat = viewer_of(view)
    for token in sorted(view.tokens, key=lambda each: _way_home(view, seat, each.cell)):
        if token.terrain in terrains:
            facts = [*asteroid_ore(view, token, players), *_how_far(view, seat, token.cell)]
            yield entry(token_title(token), token.cell, [*facts, *drift_of(token)])


def _way_home(view: BeltView, seat: int, cell: int) -> int:
    """In a straight line to the seat's nearest refinery, or 0 if it has none."""
    homes = (each.cell for each in view.refineries if each.piece.owner == seat)
    return min((distance(home, cell) for home in homes), default=0)


def _how_far(view: BeltView, seat: int, cell: int) -> Iterator[Line]:
    if count := _way_home(view, seat, cell):
        # Translators: it follows a sentence such as "Big asteroid on K5."
        text = ngettext(
            "That is {count} hex from your refinery.",
            "That is {count} hexes from your refinery.",
            count,
        )
        yield Line(text.format(count=count))
