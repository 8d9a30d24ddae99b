"""What the players own and how far they have come, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from app.games.mining_inc.track_words import level_text
from app.games.mining_inc.words import (
    amounts,
    cards_named,
    dollars,
    energy_count,
    last_deck,
    track_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.mining_inc.components import level_value
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.notation import DECK_WORDS
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, ngettext

TRACK_ORDER = (
    Track.DRILL, Track.HULL, Track.ENERGY, Track.SCANNER, Track.CARGO, Track.TRADING,
    Track.COMPANY, Track.BLUEPRINT, Track.MANUAL1, Track.MANUAL2,
)  # fmt: skip


def focus_of(view: MiningIncView) -> int:
    """Whose hand and tracks lie on the table: the viewer's, or for an onlooker those in turn."""
    return view.turn if view.seat is None else view.seat


def owner_of(view: MiningIncView, treasure: int) -> int | None:
    return next((seat for seat, each in enumerate(view.players) if each.treasure == treasure), None)


def tracks_of(view: MiningIncView, seat: int) -> list[Track]:
    return [track for track in TRACK_ORDER if view.players[seat].levels[track]]


def hold_size(view: MiningIncView, seat: int) -> int:
    return level_value(view.components, Track.CARGO, view.players[seat].levels[Track.CARGO])


def is_hold_full(view: MiningIncView, seat: int) -> bool:
    return len(view.players[seat].hand) >= hold_size(view, seat)


def full_hold_text() -> str:
    return _("Your hold is full. If you mine one more card, you must use or discard one.")


def cap_text(view: MiningIncView) -> str:
    return _("Money above {cap} is lost.").format(cap=dollars(view.components.money_cap))


def purse_text(view: MiningIncView, player: Player) -> str:
    own = view.players[player.seat]
    # Translators: as in "Anna has $8 and 2 energy."
    text = _("{name} has {money} and {energy}.")
    return text.format(name=player.name, money=dollars(own.money), energy=energy_count(own.energy))


def hand_text(view: MiningIncView, player: Player) -> str:
    hand, room = view.players[player.seat].hand, hold_size(view, player.seat)
    # Translators: {room} is the most cards that the player may hold.
    text = ngettext(
        "{name} holds {count} card, and the limit is {room}.",
        "{name} holds {count} cards, and the limit is {room}.",
        len(hand),
    )
    sentences = [text.format(name=player.name, count=len(hand), room=room)]
    if known := [card.kind for card in hand if card.kind is not None]:
        cards = cards_named(view.components, known)
        sentences.append(_("Face up: {cards}.").format(cards=cards))
    if backs := Counter(card.deck for card in hand if card.kind is None):
        cards = listed(_backs(deck, count) for deck, count in backs.items())
        sentences.append(_("Face down: {cards}.").format(cards=cards))
    return " ".join(sentences)


def _backs(deck: int, count: int) -> str:
    text = ngettext("{count} card from deck {deck}", "{count} cards from deck {deck}", count)
    return text.format(count=count, deck=DECK_WORDS[deck])


def level_line(view: MiningIncView, track: int, level: int, who: str) -> str:
    top = view.components.tracks[track].top_level
    # Translators: {who} names a track, or lists the players who are on that level of it.
    text = _("{who}: level {level} of {top}.").format(who=who, level=level, top=top)
    return f"{text} {level_text(view.components, track, level)}"


def upgrade_text(view: MiningIncView, seat: int, track: int) -> str:
    own, values = view.players[seat], view.components.tracks[track]
    if own.levels[track] == values.top_level:
        return _("The track is fully upgraded.")
    if not own.prices[track] and not values.energy:
        return _("The next upgrade is free.")
    # Translators: {cost} is such as "$3 and 1 energy".
    text = _("The next upgrade costs {cost}.")
    return text.format(cost=amounts(own.prices[track], values.energy))


def levels_text(view: MiningIncView, player: Player) -> str:
    levels = view.players[player.seat].levels
    tracks = (f"{track_name(track)} {levels[track]}" for track in tracks_of(view, player.seat))
    # Translators: {levels} is such as "Drill 2, Hull 1, Energy 3".
    text = _("{name} is on these levels: {levels}.")
    return text.format(name=player.name, levels=", ".join(tracks))


def progress_count(treasure: int, done: int, goal: int) -> str:
    if treasure == Kind.MOTHERLOAD:
        return _("{done} of {goal}").format(done=dollars(done), goal=dollars(goal))
    if treasure == Kind.STATUE:
        # Translators: Iron cards collected for the statue. At most 16 letters.
        text = ngettext("{done} of {goal} Iron", "{done} of {goal} Iron", goal)
    else:
        text = ngettext("{done} of {goal} upgrade", "{done} of {goal} upgrades", goal)
    return text.format(done=done, goal=goal)


def progress_towards(view: MiningIncView, treasure: Kind) -> int:
    """Its owner's, or else what the seat in focus would have on mining it now."""
    owner, result = owner_of(view, treasure), view.result
    if owner is None:
        grant = view.motherload_grant if treasure == Kind.MOTHERLOAD else 0
        own = view.players[focus_of(view)]
        return 0 if treasure == Kind.STATUE else own.progress[treasure] + grant
    if treasure == Kind.STATUE and result and result.reason == "iron-statue":
        return goal_of(view.components, treasure)  # the Iron has left the hand
    return view.players[owner].progress[treasure]


def may_hide_iron(view: MiningIncView, treasure: Kind) -> bool:
    owner = owner_of(view, treasure)
    if treasure != Kind.STATUE or owner is None:
        return False
    is_short = progress_towards(view, treasure) < goal_of(view.components, treasure)
    return is_short and any(card.kind is None for card in view.players[owner].hand)


def grant_text(money: int) -> str:
    # Translators: "it" is the Motherload, which gives money to whoever mines it.
    return _("It comes with {money}.").format(money=dollars(money))


def treasure_lines(view: MiningIncView, players: Sequence[Player], kind: Kind) -> Iterator[Line]:
    """Who has it, and what its bar shows."""
    owner = owner_of(view, kind)
    progress = progress_count(kind, progress_towards(view, kind), goal_of(view.components, kind))
    if owner is not None:
        # Translators: {progress} is such as "2 of 3 upgrades" or "$26 of $30".
        text = _("{name} owns this treasure, and has {progress}.")
        yield Line(text.format(name=players[owner].name, progress=progress))
        if may_hide_iron(view, kind):
            yield Line(_("The face-down cards in that hand may be Iron too."))
        return
    if kind == Kind.MOTHERLOAD and view.motherload_grant:
        yield Line(grant_text(view.motherload_grant))
    text = _("This treasure is still in deck {deck}.")
    yield Line(text.format(deck=last_deck(view.components)), Tone.QUIET)
    if view.players[focus_of(view)].treasure is None:
        # Translators: {progress} is such as "2 of 19 upgrades" or "$23 of $30".
        text = _("If you mined this treasure now, you would have {progress}.")
        yield Line(text.format(progress=progress), Tone.QUIET)
