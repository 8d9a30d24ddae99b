"""The names of places and spaces, and counted things.

Finnish inflects names, and a field cannot be inflected. So a name is always given bare, with no
article, and a translator puts the ending on a noun beside it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from app.play.words import listed, percent
from engine.games.mining_game.components import MUSEUM, Components, Kind
from engine.games.mining_game.map_features import Road
from engine.i18n import N_, NC_, _, ngettext, npgettext, pgettext

KINDS = {
    Kind.MUSEUM: NC_("Mining Game place", "Museum"),
    # Translators: this and the next kinds of place are in the map's key. At most 13 letters.
    Kind.UNIVERSITY: NC_("Mining Game place", "University"),
    Kind.COMPANY: NC_("Mining Game place", "Company"),
    Kind.MINE: NC_("Mining Game place", "Mine"),
    Kind.REFINERY: NC_("Mining Game place", "Refinery"),
    # Translators: ore in the ground.
    Kind.DEPOSIT: NC_("Mining Game place", "Deposit"),
    Kind.PORT: NC_("Mining Game place", "Port"),
    # Translators: short for the permit office.
    Kind.OFFICE: NC_("Mining Game place", "Permits"),
    Kind.EVENT: NC_("Mining Game place", "Event"),
}
_TITLES = {
    Kind.MUSEUM: N_("The Outokumpu Mining Museum"),
    # Translators: {place} is a name such as Oulu. No name in a field can be inflected, so in
    # Finnish write "{place} (yliopisto)". Keep the name first, here and in the next six.
    Kind.UNIVERSITY: N_("{place} University"),
    # Translators: a company that sells equipment, such as Sandvik.
    Kind.COMPANY: N_("{place} company"),
    Kind.MINE: N_("{place} mine"),
    Kind.REFINERY: N_("{place} refinery"),
    Kind.DEPOSIT: N_("{place} deposit"),
    Kind.PORT: N_("{place} port"),
    Kind.OFFICE: N_("{place} permit office"),
}


class Wording(NamedTuple):
    """One thing to say, for each kind of space. All are marked for translation."""

    place: str  # with {place}
    museum: str
    event: str  # with {start} and {end}
    road: str  # with {number} too

    def at(self, components: Components, space: int, **fields: object) -> str:
        if space < components.place_count:
            text = self.museum if space == MUSEUM else self.place
            return _(text).format(place=name_of(components, space), **fields)
        text = self.event if components.kind[space] == Kind.EVENT else self.road
        return _(text).format(**_between(components, space), **fields)


def roads_at(components: Components, space: int) -> list[Road]:
    return [road for road in components.roads if space in road.spaces]


def _between(components: Components, space: int) -> dict[str, object]:
    """The fields that name a space on a road."""
    (spaces,) = (road.spaces for road in roads_at(components, space))
    start, end = name_of(components, spaces[0]), name_of(components, spaces[-1])
    return {"start": start, "end": end, "number": spaces.index(space)}


def name_of(components: Components, place: int) -> str:
    """Only the Museum's is translated. The rest are towns, firms, or a variant's own words."""
    return _(KINDS[Kind.MUSEUM]) if place == MUSEUM else components.places[place].name


def names_of(components: Components, places: Iterable[int]) -> str:
    return listed(name_of(components, place) for place in places)


def office_name(components: Components) -> str:
    return name_of(components, components.office)


def title_of(components: Components, space: int) -> str:
    """The name of any space, with its kind."""
    if space >= components.place_count:
        return space_name(components, space)
    return _(_TITLES[Kind(components.kind[space])]).format(place=name_of(components, space))


def space_name(components: Components, space: int) -> str:
    if space < components.place_count:
        return name_of(components, space)
    # Translators: the name of a space. The fields are the places at the ends of its road, which
    # stay uninflected. In Finnish, "välillä" can stand before the two, joined by a dash.
    text = _("Event between {start} and {end}")
    if components.kind[space] == Kind.ROAD:
        # Translators: the name of a plain space on a road. They are numbered from {start}.
        text = _("Space {number} between {start} and {end}")
    return text.format(**_between(components, space))


def contractors_share(components: Components) -> str:
    return percent(components.contractor_percent / 100)


def steps(count: int) -> str:
    return npgettext("Mining Game distance", "{count} step", "{count} steps", count).format(
        count=count
    )


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def with_figure(thing: str, figure: object) -> str:
    # Translators: an item of a list, such as "Oulu (2 steps)" or "Income (33%)".
    return pgettext("Mining Game list", "{thing} ({figure})").format(thing=thing, figure=figure)
