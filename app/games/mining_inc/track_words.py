"""What the levels of the tracks give, with the numbers of the game in hand."""

from app.games.mining_inc.descriptions import deepest_deck, hull_text, paying_hazards
from app.games.mining_inc.words import card_names, dollars, energy_count, last_deck
from app.play.words import listed
from engine.games.mining_inc.components import Components, level_value
from engine.games.mining_inc.kinds import PLAYED_CARDS, Track
from engine.games.mining_inc.notation import DECK_WORDS
from engine.i18n import N_, _, ngettext, npgettext, pgettext

_IN_DOLLARS = {Track.COMPANY, Track.TRADING, Track.MANUAL1, Track.MANUAL2}
_INCOME = N_("This track pays money at the start of each turn.")
_PURPOSES: dict[int, str] = {
    Track.COMPANY: N_("This track lowers the price of every later upgrade."),
    Track.DRILL: N_("This track opens deeper decks."),
    Track.SCANNER: N_("This track lets you see and reorder more cards in a scan."),
    Track.CARGO: N_("This track lets you hold more cards."),
    Track.TRADING: N_("This track lets you sell more kinds at once, and at better prices."),
    Track.ENERGY: N_("This track gives energy at the start of each turn."),
    Track.BLUEPRINT: N_("This track makes scans free."),
    Track.MANUAL1: _INCOME,
    Track.MANUAL2: _INCOME,
}


def purpose_text(components: Components, track: int) -> str:
    return hull_text(components) if track == Track.HULL else _(_PURPOSES[track])


def level_mark(components: Components, track: int, level: int) -> str:
    """The figure in one of a track's boxes."""
    value = level_value(components, track, level)
    return dollars(value) if track in _IN_DOLLARS else str(value)


def level_text(components: Components, track: int, level: int) -> str:
    """What a track gives at a level, in sentences that fit any player."""
    value = level_value(components, track, level)
    if track in PLAYED_CARDS and not value:
        return _("The card does nothing until it is upgraded.")
    match track:
        case Track.COMPANY:
            text = _("Upgrades cost {money} less.") if value else _("There is no discount yet.")
        case Track.DRILL:
            deck = DECK_WORDS[deepest_deck(components, value)]
            return _("The Drill reaches deck {deck}.").format(deck=deck)
        case Track.SCANNER:
            text = ngettext("A scan shows {count} card.", "A scan shows {count} cards.", value)
        case Track.CARGO:
            text = ngettext("The hold takes {count} card.", "The hold takes {count} cards.", value)
        case Track.TRADING:
            return _terms_of_sale(components.kinds_sold[level], value)
        case Track.HULL:
            return _hull_level_text(components, value)
        case Track.BLUEPRINT:
            text = ngettext(
                "The first scan in each turn is free.",
                "The first {count} scans in each turn are free.",
                value,
            )
        case _:
            gain = energy_count(value) if track == Track.ENERGY else dollars(value)
            # Translators: {gain} is such as "3 energy" or "$2".
            return _("Each turn brings {gain}.").format(gain=gain)
    return text.format(count=value, money=dollars(value))


def _terms_of_sale(kinds: int, bonus: int) -> str:
    text = ngettext(
        "One sale takes {count} kind of card.", "One sale takes {count} kinds of card.", kinds
    ).format(count=kinds)
    more = _("Each card fetches {money} more.").format(money=dollars(bonus))
    return f"{text} {more}" if bonus else text


def _hull_level_text(components: Components, hull: int) -> str:
    if hazards := card_names(components, paying_hazards(components, hull)):
        text = _("Hazards that pay: {cards}.").format(cards=listed(hazards))
    else:
        text = _("Hazards give nothing.")
    if hull < components.decks[components.treasure_deck].hull:
        return text
    ready = _("The Hull is strong enough for deck {deck}.").format(deck=last_deck(components))
    return f"{ready} {text}"


def level_caption(components: Components, track: int, level: int) -> str:
    """The same for the track's own row, which may have room for only one line."""
    value = level_value(components, track, level)
    count, deck = value, last_deck(components)
    match track:
        case Track.COMPANY if value:
            # Translators: all texts with this context have room for about 26 letters.
            text = pgettext("under a track's name", "{money} off each upgrade")
        case Track.COMPANY:
            text = pgettext("under a track's name", "no discount yet")
        case Track.DRILL:
            deck = DECK_WORDS[deepest_deck(components, value)]
            text = pgettext("under a track's name", "reaches deck\u00a0{deck}")
        case Track.SCANNER:
            text = npgettext(
                "under a track's name", "shows {count} card", "shows {count} cards", count
            )
        case Track.CARGO:
            text = npgettext(
                "under a track's name", "holds {count} card", "holds {count} cards", count
            )
        case Track.TRADING:
            count = components.kinds_sold[level]
            text = _sale_caption(count, value)
        case Track.HULL if value >= components.decks[components.treasure_deck].hull:
            text = pgettext("under a track's name", "ready for deck\u00a0{deck}")
        case Track.HULL if paying_hazards(components, value):
            text = pgettext("under a track's name", "some hazards pay")
        case Track.HULL:
            text = pgettext("under a track's name", "hazards give nothing")
        case Track.BLUEPRINT if value:
            text = npgettext(
                "under a track's name", "{count} free scan", "{count} free scans", count
            )
        case _ if value:
            # Translators: {gain} is such as "3 energy" or "$2".
            text = pgettext("under a track's name", "{gain} a turn")
        case _:
            text = pgettext("under a track's name", "needs an upgrade")
    gain = energy_count(value) if track == Track.ENERGY else dollars(value)
    return text.format(count=count, deck=deck, money=dollars(value), gain=gain)


def _sale_caption(kinds: int, bonus: int) -> str:
    if bonus:
        # Translators: a sale takes so many kinds of card, and pays more for each card.
        return npgettext(
            "under a track's name",
            "{count} kind, +{money} a card",
            "{count} kinds, +{money} a card",
            kinds,
        )
    # Translators: one sale takes so many kinds of card.
    return npgettext("under a track's name", "{count} kind a sale", "{count} kinds a sale", kinds)
