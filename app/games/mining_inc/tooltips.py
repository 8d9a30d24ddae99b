"""What the table says of each thing that is pointed at."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.games.mining_inc import deck_lines, exchange_lines, player_lines
from app.games.mining_inc.art import CARGO, ENERGY, HOUSE, card_picture, kind_art, track_art
from app.games.mining_inc.buttons import button_text
from app.games.mining_inc.click_targets import Area, move_at, split
from app.games.mining_inc.descriptions import card_text, mining_text
from app.games.mining_inc.player_lines import focus_of
from app.games.mining_inc.prompts import refusal_at
from app.games.mining_inc.track_words import level_text, purpose_text
from app.games.mining_inc.words import card_name, cards_named, energy_count, track_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.toolkit.pictures import seat_tag
from engine.games.mining_inc.kinds import PLAYED_CARDS, Kind, Track
from engine.games.mining_inc.names import DECK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, pgettext

_NO_BUTTONS = {Area.TOP, Area.CARD}  # of the areas that stand for a move


def describe(view: MiningIncView, players: Sequence[Player], place: int) -> list[Line]:
    """A button is named with what it belongs to, and if it is dimmed, it says why."""
    heading, *lines = _thing(view, players, place)
    if move_at(place) is None or split(place)[0] in _NO_BUTTONS:
        return [heading, *lines]
    # Translators: as in "Deck II: button “Scan”".
    text = _("{place}: button “{button}”")
    text = text.format(place=heading.text, button=button_text(view, place))
    refusal = [Line(reason, Tone.WARNING)] if (reason := refusal_at(view, place)) else []
    return [replace(heading, text=text), *refusal, *lines]


def _thing(view: MiningIncView, players: Sequence[Player], place: int) -> Iterator[Line]:
    match split(place):
        case (Area.STRATUM | Area.TOP | Area.MINE | Area.SCAN) as area, deck:
            return _deck(view, players, deck, area)
        case Area.SCANNED, depth:
            return _scanned(view, depth)
        case Area.CARD, kind:
            return _held(view, kind)
        case Area.TREASURE, kind:
            return _treasure(view, players, Kind(kind))
        case Area.UPGRADE, Track.CANNON:
            return _treasure(view, players, Kind.CANNON)
        case Area.RECALL | Area.OFFER, _index:
            return _treasure(view, players, Kind.STATUE)
        case Area.TRACK | Area.UPGRADE, track:
            return _track(view, players, Track(track))
        case Area.SEAT, seat:
            return _seat(view, players[seat])
        case Area.HAND, _index:
            return _hold(view, players[focus_of(view)])
        case Area.HOUSE, _index:
            return _house(view)
    return _exchange(view)


def _deck(view: MiningIncView, players: Sequence[Player], deck: int, area: Area) -> Iterator[Line]:
    title = _(DECK_NAMES[deck])
    if area == Area.STRATUM:
        title = deck_lines.deck_title(view, deck)
    elif area == Area.TOP:
        title = _("Deck {deck}: top card").format(deck=DECK_WORDS[deck])
    yield Line(title, Tone.HEADING, picture=card_picture(view.components, deck, None))
    if area == Area.STRATUM:
        yield from deck_lines.stratum_lines(view, players, deck)
        return
    yield from deck_lines.knowledge_lines(view, players, deck)
    if area == Area.MINE:
        yield Line(mining_text(view.components, deck), Tone.QUIET)
    elif area == Area.SCAN and (cost := view.players[focus_of(view)].scan_energy):
        yield Line(_("It costs {cost}.").format(cost=energy_count(cost)), Tone.QUIET)


def _scanned(view: MiningIncView, depth: int) -> Iterator[Line]:
    pile = view.decks[view.ordering or 0]
    kind = pile.cards[depth]
    assert kind is not None
    text = _("Scanned card {number} of {total}: {card}").format(
        number=depth + 1, total=pile.scan_depth, card=card_name(view.components, kind)
    )
    yield Line(text, Tone.HEADING, picture=kind_art(kind))
    yield Line(card_text(view.components, kind))


def _held(view: MiningIncView, kind: int) -> Iterator[Line]:
    backs = [card.deck for card in view.players[focus_of(view)].hand if card.kind == kind]
    cards = cards_named(view.components, [kind] * len(backs))
    yield Line(_("Cargo hold: {cards}").format(cards=cards), Tone.HEADING, picture=kind_art(kind))
    yield Line(card_text(view.components, kind))
    for deck in dict.fromkeys(backs):
        text = _("Rivals can see that you hold a card from deck {deck}.")
        yield Line(text.format(deck=DECK_WORDS[deck]), Tone.QUIET)


def _hold(view: MiningIncView, player: Player) -> Iterator[Line]:
    yield Line(pgettext("Mining Inc", "Cargo hold"), Tone.HEADING, picture=CARGO)
    yield Line(player_lines.hand_text(view, player))
    yield Line(_("The cards that you mine come here. Rivals see only their backs."), Tone.QUIET)


def _house(view: MiningIncView) -> Iterator[Line]:
    own, components = view.players[focus_of(view)], view.components
    yield Line(track_name(Track.TRADING), Tone.HEADING, picture=HOUSE)
    text = _("For {energy}, you can sell all your cards of a kind here.")
    yield Line(text.format(energy=energy_count(components.sale_energy)))
    yield Line(level_text(components, Track.TRADING, own.levels[Track.TRADING]))
    if own.treasure != Kind.MOTHERLOAD:
        yield Line(player_lines.cap_text(view))


def _exchange(view: MiningIncView) -> Iterator[Line]:
    yield Line(exchange_lines.exchange_title(view), Tone.HEADING, picture=ENERGY)
    yield Line(exchange_lines.rate_text(view))
    yield Line(exchange_lines.trading_text())
    for is_buying in True, False:
        yield Line(exchange_lines.shift_text(is_buying=is_buying), Tone.QUIET)
    rates = exchange_lines.all_rates(view.components)
    # Translators: {rates} is such as "$1 for 2 energy, $1 for 1 energy and $2 for 1 energy".
    yield Line(_("The rates are {rates}.").format(rates=rates), Tone.QUIET)


def _treasure(view: MiningIncView, players: Sequence[Player], kind: Kind) -> Iterator[Line]:
    yield Line(card_name(view.components, kind), Tone.HEADING, picture=kind_art(kind))
    yield Line(card_text(view.components, kind))
    yield from player_lines.treasure_lines(view, players, kind)


def _track(view: MiningIncView, players: Sequence[Player], track: Track) -> Iterator[Line]:
    title = _("Track “{track}”").format(track=track_name(track))
    yield Line(title, Tone.HEADING, picture=track_art(track))
    yield Line(purpose_text(view.components, track))
    names: dict[int, list[str]] = {}  # by level, the one in focus first
    for player in sorted(players, key=lambda each: each.seat != focus_of(view)):
        if (level := view.players[player.seat].levels[track]) and player.seat not in view.out:
            names.setdefault(level, []).append(player.name)
    for level, here in names.items():
        yield Line(player_lines.level_line(view, track, level, listed(here)))
    yield Line(player_lines.upgrade_text(view, focus_of(view), track), Tone.QUIET)


def _seat(view: MiningIncView, player: Player) -> Iterator[Line]:
    own = view.players[player.seat]
    yield Line(player.name, Tone.HEADING, picture=seat_tag(player.seat, player.colour))
    yield Line(player_lines.purse_text(view, player))
    yield Line(level_text(view.components, Track.ENERGY, own.levels[Track.ENERGY]))
    if player.seat == focus_of(view) and own.treasure != Kind.MOTHERLOAD:
        yield Line(player_lines.cap_text(view))
    yield Line(player_lines.hand_text(view, player))
    for track in PLAYED_CARDS:
        if level := own.levels[track]:
            yield Line(player_lines.level_line(view, track, level, track_name(track)), Tone.QUIET)
