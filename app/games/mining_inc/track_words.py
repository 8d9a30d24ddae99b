"""What the levels of the tracks give, with the numbers of the game in hand."""

from app.games.mining_inc.descriptions import deepest_deck
from app.games.mining_inc.words import dollars, last_deck
from engine.games.mining_inc.components import Components, kinds_in_game, level_value
from engine.games.mining_inc.kinds import Track, is_hazard
from engine.games.mining_inc.notation import DECK_WORDS
from engine.i18n import _, ngettext

_IN_DOLLARS = {Track.COMPANY, Track.TRADING, Track.MANUAL1, Track.MANUAL2}


def level_mark(components: Components, track: int, level: int) -> str:
    """The figure in one of a track's boxes."""
    value = level_value(components, track, level)
    return dollars(value) if track in _IN_DOLLARS else str(value)


def level_text(components: Components, track: int, level: int) -> str:
    """What a track gives at a level, as a short phrase in lower case."""
    value = level_value(components, track, level)
    match track:
        case Track.COMPANY:
            text = _("${value} off each upgrade") if value else _("no discount yet")
        case Track.DRILL:
            deck = deepest_deck(components, value)
            return _("reaches deck\u00a0{deck}").format(deck=DECK_WORDS[deck])
        case Track.SCANNER:
            text = ngettext("shows {value} card", "shows {value} cards", value)
        case Track.CARGO:
            text = ngettext("holds {value} card", "holds {value} cards", value)
        case Track.TRADING:
            return _terms_of_sale(components.kinds_sold[level], value)
        case Track.HULL if value >= components.decks[components.treasure_deck].hull:
            return _("ready for deck\u00a0{deck}").format(deck=last_deck(components))
        case Track.HULL:
            hazards = filter(is_hazard, kinds_in_game(components))
            pays = any(value >= components.kinds[kind].hull for kind in hazards)
            text = _("some hazards pay") if pays else _("hazards give nothing")
        case Track.ENERGY:
            text = _("{value} energy a turn")
        case Track.BLUEPRINT if value:
            text = ngettext("first scan is free", "{value} scans are free", value)
        case Track.BLUEPRINT:
            text = _("no free scan yet")
        case _:
            text = _("${value} a turn") if value else _("no income yet")
    return text.format(value=value)


def level_caption(components: Components, track: int, level: int) -> str:
    """The same for the track's own row, which may have room for only one line."""
    if track != Track.TRADING:
        return level_text(components, track, level)
    kinds, bonus = components.kinds_sold[level], level_value(components, track, level)
    if bonus:
        text = ngettext("{kinds} kind, +${bonus} a card", "{kinds} kinds, +${bonus} a card", kinds)
    else:
        text = ngettext("buys {kinds} kind a sale", "buys {kinds} kinds a sale", kinds)
    return text.format(kinds=kinds, bonus=bonus)


def _terms_of_sale(kinds: int, bonus: int) -> str:
    if bonus:
        text = ngettext(
            "buys {kinds} kind, pays ${bonus} more a card",
            "buys {kinds} kinds, pays ${bonus} more a card",
            kinds,
        )
    else:
        text = ngettext(
            "buys {kinds} kind of card at a time", "buys {kinds} kinds of card at a time", kinds
        )
    return text.format(kinds=kinds, bonus=bonus)
