"""The Mining Game's components in the workshop."""

from typing import get_args

from app.games.mining_game.event_words import usual_title
from app.games.mining_game.words import KINDS
from app.table.game_forms import ID, NAME, Caption, GameForms, Json, titles_of
from engine.core.notation import word
from engine.games.mining_game.components import Effect, Kind
from engine.games.mining_game.components_schema import PlaceKind, Side
from engine.games.mining_game.labels import EFFECT_LABELS, SCORE_LABELS
from engine.i18n import N_, NC_, _

SIDES = (
    NC_("side of a place on a map", "Above"),
    NC_("side of a place on a map", "Above, right"),
    NC_("side of a place on a map", "Right"),
    NC_("side of a place on a map", "Below, right"),
    NC_("side of a place on a map", "Below"),
    NC_("side of a place on a map", "Below, left"),
    NC_("side of a place on a map", "Left"),
    NC_("side of a place on a map", "Above, left"),
)


def _effects(_components: Json) -> dict[str, str]:
    return {word(each): _(EFFECT_LABELS[each]) for each in Effect}


def _kinds(_components: Json) -> dict[str, str]:
    return {word(kind): _(KINDS[kind]) for kind in KINDS if word(kind) in get_args(PlaceKind)}


def _sides(_components: Json) -> dict[str, str]:
    return dict(zip(get_args(Side), map(_, SIDES), strict=True))


def _places(components: Json) -> dict[str, str]:
    places = components["places"]
    museum = titles_of([place for place in places if place.get("kind") == word(Kind.MUSEUM)])
    return titles_of(places) | dict.fromkeys(museum, _(KINDS[Kind.MUSEUM]))


CAPTIONS = {
    "money": Caption(SCORE_LABELS["money"]),
    "money.start": Caption(N_("At the start"), N_("What each player begins with.")),
    "money.late_start": Caption(
        N_("For starting later"), N_("What a player gets for each rival who moves before them.")
    ),
    "money.per_point": Caption(N_("For a point"), N_("The money that scores 1 point.")),
    "prices": Caption(N_("Prices")),
    "prices.base": Caption(
        N_("Base price of a Product"), N_("What every Product pays, however short its trip.")
    ),
    "prices.per_step": Caption(
        N_("Price for each step"), N_("What a Product pays more for each step to its buyer.")
    ),
    "prices.equipment": Caption(SCORE_LABELS["equipment"], N_("What an equipment card costs.")),
    "prices.contractor_percent": Caption(
        N_("Contractor's share"), N_("In per cent of a Product's price.")
    ),
    "rolls": Caption(
        NC_("Mining Game workshop", "Rolls"), N_("The lowest roll with which a try succeeds.")
    ),
    "rolls.permit": Caption(NC_("Mining Game card", "Permit")),
    "rolls.sure_try": Caption(
        N_("Sure try"),
        N_("Which try in a row needs no roll. An option says whether this holds at sites too."),
    ),
    "points": Caption(N_("Points"), N_("What each such card scores.")),
    "*.degree": Caption(NC_("Mining Game card", "Degree")),
    "*.site": Caption(NC_("Mining Game workshop", "Site")),
    "points.equipment": Caption(SCORE_LABELS["equipment"]),
    "points.membership": Caption(EFFECT_LABELS[Effect.MEMBERSHIP]),
    "points.museum": Caption(SCORE_LABELS["museum"]),
    "ending": Caption(NC_("Mining Game workshop", "The end")),
    "ending.sites": Caption(
        N_("Sales for the race"), N_("How many Products a player must sell for the race home.")
    ),
    "ending.announcing_round": Caption(
        N_("Latest start of the race"), N_("After this round, the race home starts by itself.")
    ),
    "ending.race_rounds": Caption(
        N_("Rounds of the race"), N_("After so many rounds of the race, the game ends.")
    ),
    "event_road": Caption(
        N_("Roads with an Event"), N_("A road of at least so many steps has an Event.")
    ),
    "*.*.id": ID,
    "*.*.name": NAME,
    "places": Caption(
        NC_("Mining Game workshop", "Places"),
        N_("Roads must join all the places, even if the Museum is closed."),
    ),
    "places.*.kind": Caption(NC_("Mining Game workshop", "Kind"), choices=_kinds),
    "places.*.buyer": Caption(
        NC_("Mining Game workshop", "Buyer"), N_("Who buys a site's Product."), _places
    ),
    "places.*.at": Caption(NC_("Mining Game workshop", "Position")),
    "places.*.at.0": Caption(N_("From the left"), N_("How far from the left the place is drawn.")),
    "places.*.at.1": Caption(N_("From the top"), N_("How far from the top the place is drawn.")),
    "places.*.label": Caption(
        N_("Side of the name"), N_("On which side of the place its name stands."), _sides
    ),
    "roads": Caption(
        NC_("Mining Game workshop", "Roads"), N_("Only one road may join two places.")
    ),
    "roads.*.start": Caption(
        N_("Start of the road"),
        N_("If the road has an Event, it lies next to this place."),
        _places,
    ),
    "roads.*.end": Caption(N_("End of the road"), choices=_places),
    "roads.*.steps": Caption(NC_("Mining Game workshop", "Steps"), N_("How long the road is.")),
    "roads.*.bend": Caption(
        NC_("Mining Game workshop", "Bend"),
        N_("How far the road curves to the right when it is drawn."),
    ),
    "events": Caption(
        NC_("Mining Game", "Event cards"),
        N_("There must be a card that nobody keeps."),
        row_title=lambda key: usual_title(str(key)),
    ),
    "events.*.effect": Caption(N_("Effect"), choices=_effects),
    "events.*.amount": Caption(
        NC_("Mining Game workshop", "Amount"), N_("The money of an income or a fine.")
    ),
    "events.*.copies": Caption(N_("Copies"), N_("How many of this card the deck has.")),
}

FORMS = GameForms(CAPTIONS)
