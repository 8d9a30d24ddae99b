"""What the players of Mining Inc choose, as the balance lab counts it."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.metrics import Agency, Metric, turns_with
from engine.core.notation import word
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.components import is_in_game, treasures_in_game
from engine.games.mining_inc.kinds import MAIN_TRACKS, PLAYED_CARDS, Track
from engine.games.mining_inc.names import CARD_NAMES, TRACK_NAMES
from engine.games.mining_inc.notation import track_key
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import N_, _

_SERVICES = {
    "scan": N_("Scanning"),
    "buy-energy": N_("Buying energy"),
    "sell-energy": N_("Selling energy"),
}
_DEEDS = (
    *(happened.Mined, happened.Scanned, happened.Sold, happened.Used, happened.Played),
    *(happened.Upgraded, happened.Traded, happened.IronRecalled),
)


def treasures_in(view: MiningIncView) -> dict[str, str]:
    return {word(kind): _(CARD_NAMES[kind]) for kind in treasures_in_game(view.components)}


def _tracks_in(view: MiningIncView) -> dict[str, str]:
    """The Cannon's track counts as its treasure."""
    components = view.components
    played = (track for track, kind in PLAYED_CARDS.items() if is_in_game(components, kind))
    return {track_key(track): _(TRACK_NAMES[track]) for track in (*MAIN_TRACKS, *played)}


def _uses(events: Sequence[Event], view: MiningIncView) -> Iterator[tuple[int, str]]:
    for event in events:
        match event:
            case happened.TreasureFound():
                yield event.seat, f"used_treasures.{view.components.kind_words[event.kind]}"
            case happened.Upgraded() if event.track != Track.CANNON:
                yield event.seat, f"used_tracks.{track_key(Track(event.track))}"
            case happened.Scanned():
                yield event.seat, "used_services.scan"
            case happened.Traded():
                yield event.seat, f"used_services.{'buy' if event.bought else 'sell'}-energy"


AGENCY = Agency(
    kinds=(
        Metric("used_treasures", N_("Treasures that the winner held"), parts_in=treasures_in),
        Metric("used_tracks", N_("Tracks that the winner upgraded"), parts_in=_tracks_in),
        Metric("used_services", N_("Services that the winner used"), _SERVICES),
    ),
    uses=_uses,
    turns=partial(turns_with, _DEEDS),
    idle=N_(
        "A turn is idle if the player does not mine, scan, sell, upgrade, trade, use a card or "
        "recall Iron."
    ),
)
