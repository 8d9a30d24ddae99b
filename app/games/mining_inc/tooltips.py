"""What the table says of each thing that is pointed at."""

from collections.abc import Sequence

from app.games.mining_inc.art import CARGO, ENERGY, HOUSE, card_picture, kind_art, track_art
from app.games.mining_inc.click_targets import Area, split
from app.games.mining_inc.descriptions import card_text, free_scans, hull_text, needs
from app.games.mining_inc.layout.builder import focus_of
from app.games.mining_inc.layout.treasures import owner_of
from app.games.mining_inc.track_words import level_text
from app.games.mining_inc.words import (
    amounts,
    card_name,
    cards_named,
    dollars,
    last_deck,
    short_name,
    track_name,
)
from app.play.seating import Player
from app.play.words import capital, listed, percent
from app.table.interface import Line, Tone
from app.toolkit.pictures import seat_tag
from engine.games.mining_inc.components import SCAN_LIMIT, Components, level_value, values_of
from engine.games.mining_inc.kinds import PLAYED_CARDS, Kind, Track
from engine.games.mining_inc.names import DECK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.view import DeckView, MiningIncView
from engine.i18n import N_, _, ngettext

_TRACK_TEXTS = {
    Track.COMPANY: N_("It lowers the price of every later upgrade."),
    Track.DRILL: N_("A better drill opens deeper decks."),
    Track.SCANNER: N_("How many cards a scan shows you and lets you reorder."),
    Track.CARGO: N_("How many cards you may hold."),
    Track.TRADING: N_("How many kinds one sale takes, and how much more each card fetches."),
    Track.ENERGY: N_("The energy that you get at the start of each turn."),
    Track.BLUEPRINT: N_("Once upgraded, it makes {scans} of each turn free."),
    Track.MANUAL1: N_("It pays at the start of each of your turns."),
    Track.MANUAL2: N_("It pays at the start of each of your turns."),
}


def describe(view: MiningIncView, players: Sequence[Player], place: int) -> list[Line]:
    match split(place):
        case (Area.STRATUM | Area.TOP | Area.MINE | Area.SCAN) as area, deck:
            return _deck(view, players, deck, in_full=area == Area.STRATUM)
        case Area.SCANNED, depth:
            return _card(view, view.decks[view.ordering or 0].cards[depth] or Kind.COPPER)
        case Area.CARD, kind:
            backs = [
                DECK_WORDS[card.deck]
                for card in view.players[focus_of(view)].hand
                if card.kind == kind
            ]
            text = _("From deck {decks}, as all can see.").format(
                decks=listed(dict.fromkeys(backs))
            )
            return [*_card(view, kind), Line(text, Tone.QUIET)]
        case Area.TREASURE, kind:
            return _treasure(view, players, kind)
        case Area.UPGRADE, Track.CANNON:
            return _treasure(view, players, Kind.CANNON)
        case Area.RECALL | Area.OFFER, _index:
            return _treasure(view, players, Kind.STATUE)
        case Area.TRACK | Area.UPGRADE, track:
            return _track(view, players, Track(track))
        case Area.SEAT, seat:
            return _seat(view, players[seat])
        case Area.HAND, _index:
            text = _("The cards that you mine come here. Rivals see only their backs.")
            return [Line(_("Cargo hold"), Tone.HEADING, picture=CARGO), Line(text)]
        case Area.HOUSE, _index:
            return _house(view)
    return [
        Line(_("Energy exchange"), Tone.HEADING, picture=ENERGY),
        Line(
            _("Open it once a turn, then buy energy or sell it as often as you like, but not both.")
        ),
        Line(
            _("Buying moves the dot to the right and selling to the left, for everybody."),
            Tone.QUIET,
        ),
    ]


def _card(view: MiningIncView, kind: int) -> list[Line]:
    return [
        Line(card_name(view.components, kind), Tone.HEADING, picture=kind_art(kind)),
        Line(card_text(view.components, kind)),
    ]


def _house(view: MiningIncView) -> list[Line]:
    own = view.players[focus_of(view)]
    kinds = view.components.kinds_sold[own.levels[Track.TRADING]]
    text = ngettext(
        "For {cost} it buys all your cards of one kind.",
        "For {cost} it buys all your cards of {count} kinds.",
        kinds,
    )
    heading = Line(track_name(Track.TRADING), Tone.HEADING, picture=HOUSE)
    lines = [heading, Line(text.format(cost=amounts(0, view.components.sale_energy), count=kinds))]
    if own.treasure != Kind.MOTHERLOAD:
        lines.append(
            Line(_("Money above {cap} is lost.").format(cap=dollars(view.components.money_cap)))
        )
    return lines


def _odds_text(view: MiningIncView, pile: DeckView) -> str:
    likeliest = sorted(pile.odds, key=lambda each: -each[1])
    return ", ".join(
        f"{short_name(view.components, kind)}\N{NO-BREAK SPACE}{percent(odds)}"
        for kind, odds in likeliest
    )


def _deck(
    view: MiningIncView, players: Sequence[Player], deck: int, *, in_full: bool
) -> list[Line]:
    pile = view.decks[deck]
    title = ngettext("{deck}: {count} card", "{deck}: {count} cards", len(pile.cards))
    title = title.format(deck=_(DECK_NAMES[deck]), count=len(pile.cards))
    lines = [Line(title, Tone.HEADING, picture=card_picture(view.components, deck, None))]
    if not pile.cards:
        text = _("Its discards come back once nobody can reach a card above the treasures.")
        lines.append(
            Line(_("Every treasure is taken.") if deck == view.components.treasure_deck else text)
        )
    elif (top := pile.cards[0]) is not None:
        lines.append(
            Line(
                _("On top: {card}. {text}").format(
                    card=card_name(view.components, top), text=card_text(view.components, top)
                )
            )
        )
    else:
        lines.append(Line(_("The top card: {odds}.").format(odds=_odds_text(view, pile))))
    if near := [clue for clue in pile.clues if 0 < len(clue.depths) <= SCAN_LIMIT]:
        text = (
            _("In the top {count}, unless a rival has mined them: {cards}.")
            if any(clue.hands for clue in near)
            else _("Somewhere in the top {count}: {cards}.")
        )
        count = 1 + max(clue.depths[-1] for clue in near)
        lines.append(
            Line(
                text.format(
                    count=count, cards=cards_named(view.components, [clue.kind for clue in near])
                )
            )
        )
    for seat, seen in enumerate(pile.seen):
        if seen and seat != view.seat:
            text = ngettext("{name} knows {count} card.", "{name} knows {count} cards.", len(seen))
            lines.append(Line(text.format(name=players[seat].name, count=len(seen)), Tone.WARNING))
    if in_full:
        text = _("Mining takes {cost}, and {needs}.")
        lines.append(
            Line(
                text.format(
                    cost=amounts(0, view.components.decks[deck].energy),
                    needs=needs(view.components, deck),
                ),
                Tone.QUIET,
            )
        )
    if in_full and pile.discards:
        lines.append(
            Line(
                _("Discarded: {cards}.").format(cards=cards_named(view.components, pile.discards)),
                Tone.QUIET,
            )
        )
    return lines


def _treasure(view: MiningIncView, players: Sequence[Player], kind: int) -> list[Line]:
    lines, owner = _card(view, kind), owner_of(view, kind)
    if owner is not None:
        return [
            *lines,
            Line(_("It belongs to {name}.").format(name=players[owner].name), Tone.QUIET),
        ]
    if kind == Kind.MOTHERLOAD and view.motherload_grant:
        lines.append(Line(_("It comes with {money}.").format(money=dollars(view.motherload_grant))))
    text = _("It is still in deck {deck}.").format(deck=last_deck(view.components))
    lines.append(Line(text, Tone.QUIET))
    if view.players[focus_of(view)].treasure is None:
        lines.append(Line(_("The bar shows where you would stand on mining it now."), Tone.QUIET))
    return lines


def _track_text(components: Components, track: Track) -> str:
    if track == Track.HULL:
        return hull_text(components)
    scans = free_scans(values_of(components, Track.BLUEPRINT)[1:])
    return _(_TRACK_TEXTS[track]).format(scans=scans)


def _track(view: MiningIncView, players: Sequence[Player], track: Track) -> list[Line]:
    lines = [
        Line(track_name(track), Tone.HEADING, picture=track_art(track)),
        Line(_track_text(view.components, track)),
    ]
    for player, each in zip(players, view.players, strict=True):
        if each.levels[track]:
            lines.append(
                Line(
                    f"{player.name}: {level_text(view.components, track, each.levels[track])}",
                    Tone.QUIET,
                )
            )
    return lines


def _seat(view: MiningIncView, player: Player) -> list[Line]:
    own = view.players[player.seat]
    text = _("{money} and {energy} energy now. Each turn brings {fresh} energy.")
    fresh = level_value(view.components, Track.ENERGY, own.levels[Track.ENERGY])
    lines = [
        Line(player.name, Tone.HEADING, picture=seat_tag(player.seat, player.colour)),
        Line(text.format(money=dollars(own.money), energy=own.energy, fresh=fresh)),
    ]
    if own.hand:
        cards = [
            _("a card from deck {deck}").format(deck=DECK_WORDS[deck])
            if kind is None
            else card_name(view.components, kind)
            for deck, kind in own.hand
        ]
        lines.append(Line(_("Holds {cards}.").format(cards=listed(cards))))
    played = [
        f"{track_name(track)}: {level_text(view.components, track, own.levels[track])}"
        for track in PLAYED_CARDS
        if own.levels[track]
    ]
    lines += [Line(capital(text), Tone.QUIET) for text in played]
    return lines
