"""The names of places and the texts of cards."""

from app.play.words import listed
from engine.games.mining_game.board import COMPONENTS, KIND, PLACES, ROUTES
from engine.games.mining_game.cards import AMOUNT, EFFECT
from engine.games.mining_game.model import Effect, Kind
from engine.games.mining_game.notation import CARD_WORDS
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
    Effect.MEMBERSHIP: N_("Membership: 1 point"),
}
_ROADS = {ROUTES.number(space): road for road in COMPONENTS.roads for space in road.spaces()[1:-1]}


def name_of(place: int) -> str:
    return _("Museum") if KIND[place] == Kind.MUSEUM else COMPONENTS.places[place].name


def names_of(places: tuple[int, ...]) -> str:
    return listed(map(name_of, places))


def title_of(place: int) -> str:
    return _(_TITLES.get(Kind(KIND[place]), "{name}")).format(name=name_of(place))


def where(space: int) -> str:
    """Any space, as it reads after "to" or "at"."""
    if space < PLACES:
        return _("the Museum") if KIND[space] == Kind.MUSEUM else name_of(space)
    start, end = (where(ROUTES.number(n)) for n in (_ROADS[space].start, _ROADS[space].end))
    if KIND[space] == Kind.EVENT:
        return _("the Event between {start} and {end}").format(start=start, end=end)
    return _("the road between {start} and {end}").format(start=start, end=end)


def steps(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def card_title(card: int) -> str:
    return _(_CARDS[CARD_WORDS[card]][0])


def card_story(card: int) -> str:
    return _(_CARDS[CARD_WORDS[card]][1])


def card_effect(card: int) -> str:
    return _(_EFFECTS[Effect(EFFECT[card])]).format(amount=AMOUNT[card])
