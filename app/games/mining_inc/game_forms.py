"""Mining Inc's components in the workshop."""

from app.table.game_forms import NAME, Caption, GameForms, Json
from engine.core.ids import title_of
from engine.core.notation import word
from engine.games.mining_inc.cards_reader import schema_of
from engine.games.mining_inc.components_schema import Amount
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import track_key
from engine.i18n import N_, NC_, _, pgettext

KINDS = {word(kind): kind for kind in Kind}
LEVELS = {
    Track.COMPANY: N_("The dollars off each upgrade, at each level."),
    Track.DRILL: N_("The strength that decks ask for, at each level."),
    Track.SCANNER: N_("The cards that a scan shows, at each level."),
    Track.CARGO: N_("The cards that a hand holds, at each level."),
    Track.TRADING: N_("The extra dollars for each card sold, at each level."),
    Track.HULL: N_("The strength that decks and hazards ask for, at each level."),
    Track.ENERGY: N_("The energy of each turn, at each level."),
    Track.BLUEPRINT: N_("The free scans of each turn, at each level."),
    Track.MANUAL1: N_("The income of each turn, at each level."),
    Track.CANNON: N_(
        "Only the number of levels counts: the last level completes the Laser Cannon."
    ),
}


def _card_title(key: str) -> str:
    return _(CARD_NAMES[KINDS[key]]) if key in KINDS else title_of(key)


def _cards(components: Json) -> dict[str, str]:
    names = {key: card.get("name") for key, card in components["cards"].items()}
    return {key: names.get(key) or _card_title(key) for key in (*KINDS, *names)}


def _level(index: int) -> str:
    return pgettext("of a track", "Level {number}").format(number=index + 1)


def _place(index: int) -> str:
    return pgettext("in the turn order", "Place {number}").format(number=index + 1)


CAPTIONS = {
    "starting_money": Caption(N_("Starting money"), N_("Each player's dollars at the start.")),
    "order_bonus": Caption(
        N_("Bonus by turn order"),
        N_("The extra dollars that each player starts with, from the one who goes first."),
        row_title=_place,
    ),
    "money_cap": Caption(N_("Most money"), N_("What a player without the Motherload can hold.")),
    "kept_energy": Caption(
        N_("Kept energy"),
        N_("The most energy that lasts to the next turn, if unspent energy is kept."),
    ),
    "scan_energy": Caption(N_("Energy for a scan")),
    "sale_energy": Caption(N_("Energy for a sale")),
    "artefact_pair": Caption(N_("A whole artefact"), N_("What two halves sell for together.")),
    "kinds_sold": Caption(
        N_("Kinds in one sale"),
        N_("One number for each level of the Trading House."),
        row_title=_level,
    ),
    "tracks": Caption(
        NC_("Mining Inc", "Tracks"),
        N_("What each track gives at each level, and what an upgrade costs."),
    ),
    **{f"tracks.{track_key(track)}": Caption(TRACK_NAMES[track]) for track in Track},
    **{
        f"tracks.{track_key(track)}.levels": Caption(
            NC_("of a track", "Levels"), about, row_title=_level
        )
        for track, about in LEVELS.items()
    },
    "tracks.*.price": Caption(N_("Price"), N_("The dollars that an upgrade costs.")),
    "tracks.*.energy": Caption(TRACK_NAMES[Track.ENERGY], N_("The energy that an upgrade costs.")),
    "tracks.*.printed_price": Caption(
        N_("Price as first printed"), N_("The price without the designer's corrections.")
    ),
    "cards": Caption(
        N_("Cards"),
        N_("What each kind is worth. A new kind is goods to sell, and must be in a deck."),
        schema=lambda key: schema_of(KINDS.get(key, len(Kind))),
        row_title=_card_title,
    ),
    "cards.*.name": NAME,
    "cards.*.money": Caption(N_("Money"), N_("What the card sells for, or gives when it is used.")),
    "cards.*.energy": Caption(
        TRACK_NAMES[Track.ENERGY], N_("The energy that the card gives for one turn.")
    ),
    "cards.*.hull": Caption(
        TRACK_NAMES[Track.HULL], N_("The Hull that a player needs to gain from the hazard.")
    ),
    "cards.*.rebate": Caption(N_("Discount"), N_("The dollars off the next upgrade.")),
    "treasures": Caption(N_("Treasures")),
    "treasures.motherload_grant": Caption(
        N_("Motherload's grant"), N_("The money that comes with the Motherload.")
    ),
    "treasures.motherload_goal": Caption(
        N_("Motherload's goal"), N_("The money that completes the Motherload.")
    ),
    "treasures.statue_iron": Caption(
        N_("Statue's Iron"), N_("The Iron that completes the statue.")
    ),
    "treasures.statue_recall": Caption(N_("Statue's recall"), N_("The price of recalling Iron.")),
    "exchange": Caption(N_("Energy exchange")),
    "exchange.fee": Caption(
        NC_("of the exchange", "Fee"), N_("Either the money or the energy opens the exchange.")
    ),
    "exchange.rates": Caption(
        NC_("of the exchange", "Rates"), N_("From the cheapest energy to the dearest.")
    ),
    **{f"exchange.{at}.money": Caption(N_("Money")) for at in ("fee", "rates.*")},
    **{f"exchange.{at}.energy": Caption(TRACK_NAMES[Track.ENERGY]) for at in ("fee", "rates.*")},
    "exchange.steps": Caption(
        NC_("of the exchange", "Steps"), N_("The places that the dot has at each rate.")
    ),
    "exchange.starting_rate": Caption(
        N_("Starting rate"), N_("The number of its row among the rates.")
    ),
    "exchange.starting_counter": Caption(
        N_("Starting step"), N_("Where the dot starts within the rate, counting from 0.")
    ),
    "decks": Caption(
        NC_("of cards", "Decks"), N_("From the top down. The last deck holds only the treasures.")
    ),
    "decks.*.energy": Caption(
        TRACK_NAMES[Track.ENERGY], N_("The energy that mining the deck takes.")
    ),
    "decks.*.drill": Caption(TRACK_NAMES[Track.DRILL], N_("The Drill that the deck needs.")),
    "decks.*.hull": Caption(TRACK_NAMES[Track.HULL], N_("The Hull that the deck needs.")),
    "decks.*.cards": Caption(
        N_("Cards"), N_("How many cards of each kind the deck has."), _cards, lambda _kind: Amount
    ),
}

FORMS = GameForms(CAPTIONS)
