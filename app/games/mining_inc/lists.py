"""The whole table and its dangers as lists, for a player who cannot see them."""

from collections.abc import Iterable, Iterator, Sequence

from app.games.mining_inc import deck_lines, exchange_lines, player_lines
from app.games.mining_inc.click_targets import Area, place_of
from app.games.mining_inc.descriptions import card_text, goal_text
from app.games.mining_inc.dig_needs import lacking
from app.games.mining_inc.player_lines import focus_of
from app.games.mining_inc.prompts import last_round_notes
from app.games.mining_inc.words import card_name, cards_named, track_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.mining_inc.components import treasures_in_game
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.legality import Obstacle
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, pgettext


def _at(area: Area, index: int, *sentences: str, tone: Tone = Tone.PLAIN) -> Line:
    return Line(" ".join(sentences), tone, places=(place_of(area, index),))


def _texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]


def pieces(view: MiningIncView, players: Sequence[Player]) -> Iterator[Line]:
    yield from _own(view, players[focus_of(view)])
    for player in players:
        if player.seat not in {focus_of(view), *view.out}:
            yield Line(player.name, Tone.HEADING, player.seat)
            for text in player_lines.purse_text, player_lines.hand_text, player_lines.levels_text:
                yield _at(Area.SEAT, player.seat, text(view, player))
    yield Line(pgettext("of cards", "Decks"), Tone.HEADING)
    for deck in range(view.components.deck_count):
        facts = _texts(deck_lines.stratum_lines(view, players, deck))
        yield _at(Area.STRATUM, deck, f"{deck_lines.deck_title(view, deck)}.", *facts)
    yield Line(_("Treasures"), Tone.HEADING)
    for kind in treasures_in_game(view.components):
        yield _treasure(view, players, kind, Tone.PLAIN)
    title = exchange_lines.exchange_title(view)
    yield Line(_("Energy exchange"), Tone.HEADING)
    yield _at(Area.EXCHANGE, 0, f"{title}.", exchange_lines.rate_text(view))


def _own(view: MiningIncView, player: Player) -> Iterator[Line]:
    own, components = view.players[player.seat], view.components
    yield Line(player.name, Tone.HEADING, player.seat)
    yield _at(Area.SEAT, player.seat, player_lines.purse_text(view, player))
    yield _at(Area.HAND, 0, player_lines.hand_text(view, player))
    kinds = sorted(card.kind for card in own.hand if card.kind is not None)
    for kind in dict.fromkeys(kinds):
        cards = cards_named(components, [kind] * kinds.count(kind))
        where = _("Cargo hold: {cards}").format(cards=cards)
        yield _at(Area.CARD, kind, f"{where}.", card_text(components, kind))
    # Translators: the rows such as Drill and Hull, on which each player has a level.
    yield Line(pgettext("Mining Inc", "Tracks"), Tone.HEADING)
    for track in player_lines.tracks_of(view, player.seat):
        level = player_lines.level_line(view, track, own.levels[track], track_name(track))
        yield _at(Area.TRACK, track, level, player_lines.upgrade_text(view, player.seat, track))


def _treasure(view: MiningIncView, players: Sequence[Player], kind: Kind, tone: Tone) -> Line:
    name, goal = card_name(view.components, kind), goal_text(view.components, kind)
    facts = _texts(player_lines.treasure_lines(view, players, kind))
    return _at(Area.TREASURE, kind, f"{name}.", goal, *facts, tone=tone)


def threats(view: MiningIncView, players: Sequence[Player]) -> Iterator[Line]:
    if view.result is None and view.seat not in view.out:
        yield from _rivals_near_winning(view, players)
        for note in last_round_notes(view):
            yield _at(Area.SEAT, focus_of(view), note.text, tone=note.tone)
        if view.seat is not None:
            yield from _losses(view, players, view.seat)


def _rivals_near_winning(view: MiningIncView, players: Sequence[Player]) -> Iterator[Line]:
    components = view.components
    rivals = [seat for seat in range(len(players)) if seat not in {view.seat, *view.out}]
    owned = [kind for seat in rivals if (kind := view.players[seat].treasure) is not None]
    owned.sort(key=lambda it: -player_lines.progress_towards(view, it) / goal_of(components, it))
    for kind in owned:
        yield _treasure(view, players, kind, Tone.DANGER)
    for seat in rivals if view.decks[components.treasure_deck].cards else ():
        if view.players[seat].treasure is None and not lacking(
            components, view.players[seat].levels
        ):
            text = _("{name} has a Drill and a Hull that are strong enough to mine a treasure.")
            yield _at(Area.SEAT, seat, text.format(name=players[seat].name), tone=Tone.WARNING)


def _losses(view: MiningIncView, players: Sequence[Player], seat: int) -> Iterator[Line]:
    """Of cards, money and energy."""
    own, sculptor = view.players[seat], player_lines.owner_of(view, Kind.STATUE)
    has_iron = any(card.kind == Kind.IRON for card in own.hand)
    if has_iron and sculptor is not None and sculptor not in {seat, *view.out}:
        text = _("{name} owns the Iron Statue, and can recall the Iron in your hold.")
        text = text.format(name=players[sculptor].name)
        yield _at(Area.CARD, Kind.IRON, text, tone=Tone.WARNING)
    if player_lines.is_hold_full(view, seat):
        is_over = len(own.hand) > player_lines.hold_size(view, seat)
        text = _("Your cargo hold is too full.") if is_over else player_lines.full_hold_text()
        yield _at(Area.HAND, 0, text, tone=Tone.WARNING)
    if own.money >= view.components.money_cap and own.treasure != Kind.MOTHERLOAD:
        purse = player_lines.purse_text(view, players[seat])
        yield _at(Area.SEAT, seat, purse, player_lines.cap_text(view), tone=Tone.WARNING)
    in_reach = (deck for deck, obstacle in enumerate(own.obstacles) if obstacle == Obstacle.NONE)
    chances = {deck: deck_lines.hazard_chance(view, seat, deck) for deck in in_reach}
    for deck, chance in sorted(chances.items(), key=lambda each: -each[1]):
        if chance:
            yield _at(Area.STRATUM, deck, deck_lines.hazard_text(deck, chance))
