"""The Mining Game's components in the workshop."""

from typing import get_args

from app.games.mining_game.words import KINDS
from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.mining_game.components import Effect, Kind
from engine.games.mining_game.components_schema import PlaceKind, Side
from engine.i18n import N_, _

EFFECTS = {
    Effect.INCOME: N_("Income"),
    Effect.FINE: N_("Fine"),
    Effect.EXTRA_TURN: N_("Extra turn"),
    Effect.MISSED_TURN: N_("Missed turn"),
    Effect.LOST_PERMIT: N_("Lost permit"),
    Effect.REROLL: N_("Reroll"),
    Effect.MEMBERSHIP: N_("Membership"),
}
SIDES = (
    N_("Above"), N_("Above, right"), N_("Right"), N_("Below, right"),
    N_("Below"), N_("Below, left"), N_("Left"), N_("Above, left"),
)  # fmt: skip


def _effects(_components: Json) -> dict[str, str]:
    return {word(each): _(EFFECTS[each]) if each in EFFECTS else word(each) for each in Effect}


def _kinds(_components: Json) -> dict[str, str]:
    return {word(kind): _(KINDS[kind]) for kind in Kind if word(kind) in get_args(PlaceKind)}


def _sides(_components: Json) -> dict[str, str]:
    return dict(zip(get_args(Side), map(_, SIDES), strict=True))


def _places(components: Json) -> dict[str, str]:
    return titles_of(components["places"])


CAPTIONS = {
    "money": Caption(N_("Money")),
    "money.start": Caption(N_("At the start"), N_("What each player begins with.")),
    "money.late_start": Caption(
        N_("For starting later"), N_("What a player gets for each one who moves before them.")
    ),
    "money.per_point": Caption(N_("For a point"), N_("The money that scores 1 point.")),
    "prices": Caption(N_("Prices")),
    "prices.base": Caption(N_("A Product"), N_("What every Product pays.")),
    "prices.per_step": Caption(N_("Each step"), N_("What it adds for each step to its buyer.")),
    "prices.equipment": Caption(N_("Equipment"), N_("What an equipment card costs.")),
    "prices.contractor_percent": Caption(
        N_("Contractor's share"), N_("In per cent of a Product's price.")
    ),
    "rolls": Caption(N_("Rolls"), N_("The least roll that wins each.")),
    "rolls.permit": Caption(N_("Permit")),
    "rolls.sure_try": Caption(
        N_("Sure try"), N_("The try that needs no roll. An option says if it holds at sites.")
    ),
    "points": Caption(N_("Points"), N_("What each such card scores.")),
    "*.degree": Caption(N_("Degree")),
    "*.site": Caption(N_("Site")),
    "points.equipment": Caption(N_("Equipment")),
    "points.membership": Caption(N_("Membership")),
    "points.museum": Caption(N_("Museum")),
    "ending": Caption(N_("The end")),
    "ending.sites": Caption(N_("Sites"), N_("So many delivered sites let a player announce it.")),
    "ending.announcing_round": Caption(
        N_("Announcing round"), N_("After this round the end is announced by itself.")
    ),
    "ending.race_rounds": Caption(
        N_("Rounds of the race"), N_("So long after the announcement, the game is scored anyway.")
    ),
    "event_road": Caption(N_("Roads with an Event"), N_("A road of so many steps has an Event.")),
    "*.*.id": ID,
    "*.*.name": NAME,
    "places": Caption(N_("Places"), N_("Roads must join them all, also without the Museum.")),
    "places.*.kind": Caption(N_("Kind"), choices=_kinds),
    "places.*.buyer": Caption(N_("Buyer"), N_("Who buys a site's Product."), _places),
    "places.*.at": Caption(N_("Position")),
    "places.*.at.0": Caption(N_("Across"), N_("Where it is drawn, from the left.")),
    "places.*.at.1": Caption(N_("Down"), N_("Where it is drawn, from the top.")),
    "places.*.label": Caption(N_("Label"), N_("Where its name stands."), _sides),
    "roads": Caption(N_("Roads"), N_("Only one road may join two places.")),
    "roads.*.start": Caption(N_("From"), N_("An Event lies next to this end."), _places),
    "roads.*.end": Caption(N_("To"), choices=_places),
    "roads.*.steps": Caption(N_("Steps"), N_("How long it is.")),
    "roads.*.bend": Caption(N_("Bend"), N_("How far it is bowed to the right when drawn.")),
    "events": Caption(N_("Event cards"), N_("There must be a card that nobody keeps.")),
    "events.*.effect": Caption(N_("Effect"), choices=_effects),
    "events.*.amount": Caption(N_("Amount"), N_("The money of an income or a fine.")),
    "events.*.copies": Caption(N_("Copies"), N_("How many the deck has.")),
}

FORMS = GameForms(CAPTIONS)
