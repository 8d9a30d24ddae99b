# kernel
"""The four treasures: what each does on arrival, and how far it is from complete."""

from engine.core.events import note
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.decks import shuffle_discards_in
from engine.games.mining_inc.events import Card, IronOffered, IronRecalled, TreasureFound
from engine.games.mining_inc.hand import cards_of, give_up
from engine.games.mining_inc.kinds import MAIN_TRACK_COUNT, MAIN_TRACKS, Kind, Track
from engine.games.mining_inc.memory import show_hands
from engine.games.mining_inc.model import Player, Position, earn, held, in_turn


def motherload_grant(position: Position) -> int:
    return position.components.motherload_grant if position.rules.errata else 0


def claim(position: Position, kind: int) -> None:
    player = in_turn(position)
    player.treasure = kind
    grant = motherload_grant(position) if kind == Kind.MOTHERLOAD else 0
    note(position, TreasureFound(position.turn, kind, grant))
    earn(position, grant)
    if kind == Kind.CANNON:
        player.levels[Track.CANNON] = 1
    elif kind == Kind.STATUE:
        recall_iron(position)


def recall_iron(position: Position) -> None:
    """The owner's Iron goes too."""
    note(position, IronRecalled(position.turn, _hands(position)))
    for seat in range(position.rules.players):
        give_up(position, seat, Kind.IRON, held(position, position.players[seat], Kind.IRON))
    shuffle_discards_in(position)
    show_hands(position)


def offer_iron(position: Position) -> None:
    give_up(position, position.turn, Kind.IRON, position.components.statue_iron)
    note(position, IronOffered(position.turn))


def goal_of(components: Components, treasure: int) -> int:
    """In upgrades, dollars or Iron."""
    if treasure == Kind.MOTHERLOAD:
        return components.motherload_goal
    if treasure == Kind.CANNON:
        return components.tracks[Track.CANNON].top_level - 1
    if treasure == Kind.STATUE:
        return components.statue_iron
    upgrades = 0
    for track in MAIN_TRACKS[:MAIN_TRACK_COUNT]:
        upgrades += components.tracks[track].top_level - 1
    return upgrades


def progress(position: Position, player: Player, treasure: int) -> int:
    """How much of its goal the player has. For the statue that is a secret."""
    if treasure == Kind.MOTHERLOAD:
        return player.money
    if treasure == Kind.CANNON:
        return max(0, player.levels[Track.CANNON] - 1)
    if treasure == Kind.STATUE:
        return held(position, player, Kind.IRON)
    upgrades = 0
    for track in MAIN_TRACKS[:MAIN_TRACK_COUNT]:
        upgrades += player.levels[track] - 1
    return upgrades


def _hands(position: Position) -> tuple[tuple[Card, ...], ...]:
    return tuple(
        cards_of(position.components, player.hand)
        for player in position.players[: position.rules.players]
    )
