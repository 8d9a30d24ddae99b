"""Mining Inc's components in the workshop."""

from app.table.game_forms import NAME, Caption, GameForms, Json
from engine.core.ids import title_of
from engine.core.notation import word
from engine.games.mining_inc.cards_reader import schema_of
from engine.games.mining_inc.components_schema import Amount
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import track_key
from engine.i18n import N_, _

KINDS = {word(kind): kind for kind in Kind}
LEVELS = {
    Track.COMPANY: N_("The dollars off each upgrade, at each level."),
    Track.DRILL: N_("The strength that decks ask for, at each level."),
    Track.SCANNER: N_("The cards that a scan shows, at each level."),
    Track.CARGO: N_("The cards that a hand holds, at each level."),
    Track.TRADING: N_("The dollars more for each card sold, at each level."),
    Track.HULL: N_("The strength that decks and hazards ask for, at each level."),
    Track.ENERGY: N_("The energy of each turn, at each level."),
    Track.BLUEPRINT: N_("The free scans of each turn, at each level."),
    Track.MANUAL1: N_("The dollars of each turn, at each level."),
    Track.CANNON: N_("Only their number counts: the last level completes the Laser Cannon."),
}


def _card_title(key: str) -> str:
    return _(CARD_NAMES[KINDS[key]]) if key in KINDS else title_of(key)


def _cards(components: Json) -> dict[str, str]:
    names = {key: card.get("name") for key, card in components["cards"].items()}
    return {key: names.get(key) or _card_title(key) for key in (*KINDS, *names)}


def _level(index: int) -> str:
    return _("Level {number}").format(number=index + 1)


def _place(index: int) -> str:
    return _("Place {number}").format(number=index + 1)


CAPTIONS = {
    "starting_money": Caption(N_("Starting money"), N_("Each player's dollars at the start.")),
    "order_bonus": Caption(
        N_("Bonus by turn order"),
        N_("The dollars more that a player starts with, counting from the one who goes first."),
        row_title=_place,
    ),
    "money_cap": Caption(N_("Most money"), N_("What a player without the Motherload can hold.")),
    "kept_energy": Caption(
        N_("Kept energy"), N_("The most that lasts to the next turn, if unspent energy is kept.")
    ),
    "scan_energy": Caption(N_("Energy for a scan")),
    "sale_energy": Caption(N_("Energy for a sale")),
    "artefact_pair": Caption(N_("A whole artefact"), N_("What two halves sell for together.")),
    "kinds_sold": Caption(
        N_("Kinds in one sale"), N_("One for each level of the Trading House."), row_title=_level
    ),
    "tracks": Caption(
        N_("Tracks"), N_("What each gives at each level, and what an upgrade costs.")
    ),
    **{f"tracks.{track_key(track)}": Caption(TRACK_NAMES[track]) for track in Track},
    **{
        f"tracks.{track_key(track)}.levels": Caption(N_("Levels"), about, row_title=_level)
        for track, about in LEVELS.items()
    },
    "tracks.*.price": Caption(N_("Price"), N_("The dollars that an upgrade costs.")),
    "tracks.*.energy": Caption(N_("Energy"), N_("The energy that an upgrade costs.")),
    "tracks.*.printed_price": Caption(
        N_("First price"), N_("The price without the designer's corrections.")
    ),
    "cards": Caption(
        N_("Cards"),
        N_("What each kind is worth. A new kind is goods to sell, and must be in a deck."),
        schema=lambda key: schema_of(KINDS.get(key, len(Kind))),
        row_title=_card_title,
    ),
    "cards.*.name": NAME,
    "cards.*.money": Caption(N_("Money"), N_("What it sells for, or gives when it is used.")),
    "cards.*.energy": Caption(N_("Energy"), N_("What it gives for this turn.")),
    "cards.*.hull": Caption(N_("Hull"), N_("The hull that a player needs to gain from it.")),
    "cards.*.rebate": Caption(N_("Rebate"), N_("The dollars off the next upgrade.")),
    "treasures": Caption(N_("Treasures")),
    "treasures.motherload_grant": Caption(
        N_("Motherload's grant"), N_("The money that comes with it.")
    ),
    "treasures.motherload_goal": Caption(
        N_("Motherload's goal"), N_("The money that completes it.")
    ),
    "treasures.statue_iron": Caption(N_("Statue's Iron"), N_("The Iron that completes it.")),
    "treasures.statue_recall": Caption(N_("Statue's recall"), N_("The price of recalling Iron.")),
    "exchange": Caption(N_("Exchange")),
    "exchange.fee": Caption(N_("Fee"), N_("Either one opens the exchange.")),
    "exchange.rates": Caption(N_("Rates"), N_("From the cheapest energy to the dearest.")),
    **{f"exchange.{at}.money": Caption(N_("Money")) for at in ("fee", "rates.*")},
    **{f"exchange.{at}.energy": Caption(N_("Energy")) for at in ("fee", "rates.*")},
    "exchange.steps": Caption(N_("Steps"), N_("The places that the counter has at each rate.")),
    "exchange.starting_rate": Caption(N_("Starting rate"), N_("Its row among the rates.")),
    "exchange.starting_counter": Caption(N_("Starting counter"), N_("Its first place is 0.")),
    "decks": Caption(N_("Decks"), N_("From the top down. The last holds only the treasures.")),
    "decks.*.energy": Caption(N_("Energy"), N_("What mining it takes.")),
    "decks.*.drill": Caption(N_("Drill"), N_("The drill that it needs.")),
    "decks.*.hull": Caption(N_("Hull"), N_("The hull that it needs.")),
    "decks.*.cards": Caption(
        N_("Cards"), N_("How many it has of each kind."), _cards, lambda _kind: Amount
    ),
}

FORMS = GameForms(CAPTIONS)
