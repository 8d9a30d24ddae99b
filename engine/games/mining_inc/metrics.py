"""What the balance lab counts in a game of Mining Inc."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.agency import AGENCY, treasures_in
from engine.games.mining_inc.components import DECK_LIMIT
from engine.games.mining_inc.kinds import TREASURES, Kind, Track, has_effect, is_goods
from engine.games.mining_inc.model import NO_KIND, Position
from engine.games.mining_inc.names import CARD_NAMES, DECK_NAMES, ENDINGS, TRACK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS, track_key
from engine.games.mining_inc.treasures import goal_of, progress
from engine.games.mining_inc.upgrades import upgrades_bought
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import N_, _

_DECKS = {DECK_WORDS[deck].lower(): DECK_NAMES[deck] for deck in range(DECK_LIMIT)}


def _goods_in(view: MiningIncView) -> dict[str, str]:
    words, added = view.components.kind_words, view.components.new_names
    printed = {word(kind): _(CARD_NAMES[kind]) for kind in Kind if is_goods(kind)}
    return printed | {words[kind]: name for kind, name in added.items()}


COUNTED = (
    Metric("mined", N_("Cards mined"), _DECKS),
    Metric("scans", N_("Scans made"), _DECKS),
    Metric("upgrades", N_("Upgrades bought"), {track_key(t): TRACK_NAMES[t] for t in Track}),
    Metric("sales", N_("Money from sales"), parts_in=_goods_in),
    Metric("used", N_("Cards used"), {word(k): CARD_NAMES[k] for k in Kind if has_effect(k)}),
    Metric("treasures", N_("Treasures found"), {word(k): CARD_NAMES[k] for k in TREASURES}),
    Metric(
        "treasure_wins",
        N_("Wins by treasure"),
        about=N_("How often a player who found that treasure won."),
        parts_in=treasures_in,
        tries="finds",
        since=2,
    ),
    Metric(
        "exchange", N_("Energy traded"), {"bought": N_("Energy bought"), "sold": N_("Energy sold")}
    ),
    Metric("money_lost", N_("Money lost above the limit")),
)


def _count(events: Sequence[Event], view: MiningIncView) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for event in events:
        match event:
            case happened.Mined(deck=deck):
                counts[f"mined.{DECK_WORDS[deck].lower()}"] += 1
            case happened.Scanned(deck=deck):
                counts[f"scans.{DECK_WORDS[deck].lower()}"] += 1
            case happened.Upgraded(track=track):
                counts[f"upgrades.{track_key(Track(track))}"] += 1
            case happened.Sold(kind=kind, money=money):
                counts[f"sales.{view.components.kind_words[kind]}"] += money
            case happened.Used(kind=kind):
                counts[f"used.{view.components.kind_words[kind]}"] += 1
            case happened.TreasureFound(seat=seat, kind=kind):
                counts[f"finds.{view.components.kind_words[kind]}"] += 1
                if view.result and seat in view.result.winners:
                    counts[f"treasure_wins.{view.components.kind_words[kind]}"] += 1
                counts[f"treasures.{view.components.kind_words[kind]}"] += 1
            case happened.Traded(bought=bought, energy=energy):
                counts["exchange.bought" if bought else "exchange.sold"] += energy
            case happened.MoneyLost(money=money):
                counts["money_lost"] += money
    return dict(counts)


def _score(position: Position, seat: int) -> float:
    """A treasure and the share of it that is done come before any number of upgrades."""
    player = position.players[seat]
    if player.treasure == NO_KIND:
        return upgrades_bought(player)
    done = progress(position, player, player.treasure)
    return (
        upgrades_bought(player) + 100 + 100 * done / goal_of(position.components, player.treasure)
    )


METRICS = Metrics(
    ENDINGS,
    _score,
    COUNTED,
    _count,
    goals=("ultimate-machine", "motherload", "laser-cannon", "iron-statue"),
    agency=AGENCY,
)
