"""The names of places and the texts of cards."""

from app.play.words import listed, percent
from engine.core import ids
from engine.games.mining_game.components import MUSEUM, Components, Effect, Kind
from engine.i18n import N_, _, ngettext

KINDS = {
    Kind.MUSEUM: N_("Museum"),
    Kind.UNIVERSITY: N_("University"),
    Kind.COMPANY: N_("Company"),
    Kind.MINE: N_("Mine"),
    Kind.REFINERY: N_("Refinery"),
    Kind.DEPOSIT: N_("Deposit"),
    Kind.PORT: N_("Port"),
    Kind.OFFICE: N_("Permits"),
    Kind.EVENT: N_("Event"),
    Kind.ROAD: N_("Road"),
}
_TITLES = {
    Kind.MUSEUM: N_("The Outokumpu Mining Museum"),
    Kind.UNIVERSITY: N_("{name} University"),
    Kind.MINE: N_("{name} mine"),
    Kind.REFINERY: N_("{name} refinery"),
    Kind.DEPOSIT: N_("{name} deposit"),
    Kind.PORT: N_("Port of {name}"),
    Kind.OFFICE: N_("{name}, the mining authority"),
}
_CARDS = {
    "ore-sample": (N_("Rich sample"), N_("A drill core glitters, and an investor takes notice.")),
    "open-day": (N_("Open day"), N_("The whole town turns out to see your machines.")),
    "scrap-metal": (N_("Scrap metal"), N_("Your old rails are melted down and used again.")),
    "metal-prices": (N_("Prices rise"), N_("The world wants more copper and nickel.")),
    "research-grant": (N_("Research grant"), N_("Your idea for saving water wins support.")),
    "broken-pump": (N_("Broken pump"), N_("Water is rising, and the repair cannot wait.")),
    "dust-fine": (N_("Too much dust"), N_("The neighbours complain, and they are right.")),
    "night-shift": (N_("Night shift"), N_("Your crew works on while the others sleep.")),
    "snowstorm": (N_("Snowstorm"), N_("Nothing moves until the plough has been.")),
    "reindeer": (N_("Reindeer"), N_("A herd has settled on the road, and is in no hurry.")),
    "inspection": (N_("Inspection"), N_("The inspector finds your papers out of date.")),
    "expert-advice": (N_("Expert advice"), N_("An old mine overman offers you a second opinion.")),
    "engineers-guild": (N_("Engineers' Guild"), N_("The mining engineers invite you to join.")),
    "geologists-club": (N_("Geologists' Club"), N_("The rock hunters invite you to join.")),
}
_EFFECTS = {
    Effect.INCOME: N_("Gain {amount}"),
    Effect.FINE: N_("Pay {amount}"),
    Effect.EXTRA_TURN: N_("Take another turn"),
    Effect.MISSED_TURN: N_("Miss a turn"),
    Effect.LOST_PERMIT: N_("Lose your permit"),
    Effect.REROLL: N_("Keep this to reroll a die"),
    Effect.MEMBERSHIP: N_("Membership: {points}"),
}
_ORDINALS = (
    N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"), N_("sixth"), N_("seventh"),
    N_("eighth"), N_("ninth"),
)  # fmt: skip


def name_of(components: Components, place: int) -> str:
    return _("Museum") if place == MUSEUM else components.places[place].name


def names_of(components: Components, places: tuple[int, ...]) -> str:
    return listed(name_of(components, place) for place in places)


def office_name(components: Components) -> str:
    return name_of(components, components.office)


def title_of(components: Components, place: int) -> str:
    title = _TITLES.get(Kind(components.kind[place]), "{name}")
    return _(title).format(name=name_of(components, place))


def where(components: Components, space: int) -> str:
    """Any space, as it reads after "to" or "at"."""
    if space < components.place_count:
        return _("the Museum") if space == MUSEUM else name_of(components, space)
    road = next(road.spaces for road in components.roads if space in road.spaces)
    start, end = where(components, road[0]), where(components, road[-1])
    if components.kind[space] == Kind.EVENT:
        return _("the Event between {start} and {end}").format(start=start, end=end)
    return _("the road between {start} and {end}").format(start=start, end=end)


def sure_try(components: Components) -> str:
    """Such as "third"."""
    return _(_ORDINALS[components.sure_try - 1])


def contractors_share(components: Components) -> str:
    share = components.contractor_percent / 100
    return _("half") if share == 0.5 else percent(share)


def steps(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def card_title(components: Components, card: int) -> str:
    identifier = components.card_words[card]
    usual = _(_CARDS[identifier][0]) if identifier in _CARDS else ids.title_of(identifier)
    return components.card_names[card] or usual


def card_story(components: Components, card: int) -> str:
    """Only the printed cards have one."""
    identifier = components.card_words[card]
    return _(_CARDS[identifier][1]) if identifier in _CARDS else ""


def card_effect(components: Components, card: int) -> str:
    text = _(_EFFECTS[Effect(components.effect[card])])
    return text.format(amount=components.amount[card], points=points(components.points.membership))
