"""What the table says of a pile, of one tile, and of the odds behind the backs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from app.games.asteroid_mining import art
from app.games.asteroid_mining.move_words import NO_TILES
from app.games.asteroid_mining.words import (
    back_letter,
    cargo_names,
    dollars,
    marker_rule,
    ore_count,
    ore_name,
    place_name,
    price_list,
)
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.components import fuel_to_dig
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, TileView
from engine.i18n import _, ngettext, npgettext


def pile_facts(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> Iterator[Line]:
    """All that the map shows of the pile."""
    asteroid = view.asteroids[place]
    if not asteroid.tiles:
        yield Line(_(NO_TILES), Tone.QUIET)
        return
    order = ", ".join(_runs(view, asteroid.tiles))
    # Translators: a pile of tiles, such as "From the top: 2 Iron, 1 Water, backs A B."
    yield Line(_("From the top: {tiles}.").format(tiles=order))
    golden = [tile.face for tile in asteroid.tiles if art.is_golden(tile)]
    if cargo := cargo_names([golden.count(ore) for ore in Ore]):
        # Translators: the tiles that will not be used up as markers, such as "1 Water and 2 Iron".
        yield Line(_("Sure to be cargo: {cargo}.").format(cargo=cargo))
    if asteroid.markers:
        # Translators: the ores whose marker is set on this asteroid, such as "Water and Iron".
        yield Line(_("Markers: {ores}.").format(ores=listed(map(ore_name, asteroid.markers))))
    worth = _("The pile is worth about {money}.").format(money=dollars(view.worth(place)))
    shares = (
        # Translators: it follows "The pile is worth about $20."
        _("{ship} could earn {money} of that.").format(
            ship=ship_name(view.components, ship.card), money=dollars(view.worth(place, ship.card))
        )
        for ship in view.fleet(view.turn if view.seat is None else view.seat)
    )
    yield Line(" ".join([worth, *shares]), Tone.GOOD)
    yield from _probes(asteroid.tiles, players)


def pile_notes(view: AsteroidMiningView, place: int) -> Iterator[Line]:
    """What helps to judge a dig there."""
    asteroid = view.asteroids[place]
    if hidden := next((tile for tile in asteroid.tiles if tile.face is None), None):
        yield Line(_behind(view, hidden), Tone.QUIET)
    if asteroid.tiles and len(asteroid.markers) < len(Ore):
        yield Line(marker_rule(view.fee), Tone.QUIET)
    if asteroid.tiles and not view.full_tanks:  # no tank would pay for a whole pile
        needed = fuel(_fuel_for_pile(view, place))
        yield Line(_("Digging the whole pile takes {fuel}.").format(fuel=needed), Tone.QUIET)


def describe_tile(
    view: AsteroidMiningView, place: int, depth: int, players: Sequence[Player]
) -> Iterator[Line]:
    components, tile = view.components, view.asteroids[place].tiles[depth - 1]
    # Translators: {number} counts from the top of the asteroid's pile.
    heading = _("{place}, tile {number}")
    yield Line(heading.format(number=depth, place=place_name(components, place)), Tone.HEADING)
    if tile.face is None:
        yield Line(_behind(view, tile))
    else:
        yield Line(_fate(tile).format(ore=ore_name(tile.face)))
    if names := [players[seat].name for seat in tile.probed_by]:
        # Translators: of one tile. {names} is one player or several.
        yield Line(_("Probed by {names}.").format(names=listed(names)), Tone.QUIET)
    text = ngettext(
        "A dig takes {fuel} for {count} tile, and {fuel} for each tile after that.",
        "A dig takes {fuel} for {count} tiles, and {fuel} for each tile after that.",
        components.dig_tiles,
    )
    yield Line(text.format(fuel=fuel(components.dig_fuel), count=components.dig_tiles), Tone.QUIET)


def _fate(tile: TileView) -> str:
    """What the look of a face means."""
    if art.is_golden(tile):
        return _("Ore: {ore}. Its marker will be set, so it is cargo for a ship that can carry it.")
    if any(tile.loads):
        return _("Ore: {ore}. It is cargo only if an unseen tile above it sets the marker.")
    return _("Ore: {ore}. It is the first of its kind here, so it only sets the marker.")


def _probes(pile: Sequence[TileView], players: Sequence[Player]) -> Iterator[Line]:
    by_depth: dict[int, list[str]] = {}
    for seat in pile[0].probed_by:
        depth = sum(seat in tile.probed_by for tile in pile)
        by_depth.setdefault(depth, []).append(players[seat].name)
    for depth, names in by_depth.items():
        # Translators: {names} is one player or several.
        text = ngettext(
            "{count} tile probed by {names}.", "{count} tiles probed by {names}.", depth
        )
        yield Line(text.format(count=depth, names=listed(names)), Tone.QUIET)


def _behind(view: AsteroidMiningView, tile: TileView) -> str:
    odds = [f"{ore_name(ore)} {percent(odds)}" for ore, odds in enumerate(tile.odds) if odds]
    # Translators: what a face-down tile may be, such as "Behind back A: Water 25%, Iron 75%."
    text = _("Behind back {back}: {odds}.")
    return text.format(back=back_letter(view.components, tile.back), odds=", ".join(odds))


def _runs(view: AsteroidMiningView, pile: Sequence[TileView]) -> Iterator[str]:
    for face, run in groupby(pile, lambda tile: tile.face):
        backs = [back_letter(view.components, tile.back) for tile in run]
        if face is None:
            # Translators: in a list of tiles, the letters on some face-down ones, such as "A B A".
            text = npgettext("of tiles", "back {letters}", "backs {letters}", len(backs))
            yield text.format(letters=" ".join(backs))
        else:
            yield ore_count(face, len(backs))


def _fuel_for_pile(view: AsteroidMiningView, place: int) -> int:
    """For the whole pile in one action, or for the rest of the dig that is under way there."""
    components, dig = view.components, view.dig
    if dig and view.ship(dig.ship).place == place:
        return fuel_to_dig(components, dig.drawn + dig.left) - fuel_to_dig(components, dig.drawn)
    return fuel_to_dig(components, len(view.asteroids[place].tiles))


def prices(view: AsteroidMiningView) -> Line:
    # Translators: {prices} is such as "Water $20, Diamonds $10, Iron $5".
    text = _("The base pays for each tile: {prices}.")
    return Line(text.format(prices=price_list([dollars(price) for price in view.prices])))


def describe_odds(view: AsteroidMiningView) -> Iterator[Line]:
    # Translators: over a table of the ores that face-down tiles may be. At most 28 letters.
    yield Line(_("What the backs hide"), Tone.HEADING, picture=art.PROBE)
    for back, counts in enumerate(view.unseen):
        if total := sum(counts):
            shares = ", ".join(
                f"{ore_count(ore, count)} ({percent(count / total)})"
                for ore, count in enumerate(counts)
                if count
            )
            # Translators: such as "Back A, 4 unseen tiles: 1 Water (25%), 3 Iron (75%)."
            text = ngettext(
                "Back {back}, {count} unseen tile: {shares}.",
                "Back {back}, {count} unseen tiles: {shares}.",
                total,
            )
            letter = back_letter(view.components, back)
            yield Line(text.format(back=letter, count=total, shares=shares))
    yield prices(view)
    if view.water_cycles:
        # Translators: {prices} is such as "$15, $20, $25".
        text = _("With each sale, Water takes the next of these prices: {prices}.")
        cycle = view.components.water_cycle[: view.components.water_steps]
        yield Line(text.format(prices=", ".join(map(dollars, cycle))), Tone.QUIET)
