"""What the balance lab counts in a game of Mining Inc."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
from engine.games.mining_inc import events as happened
from engine.games.mining_inc.components import DECK_LIMIT
from engine.games.mining_inc.kinds import TREASURES, Kind, Track, has_effect, is_goods
from engine.games.mining_inc.names import CARD_NAMES, DECK_NAMES, ENDINGS, TRACK_NAMES
from engine.games.mining_inc.notation import DECK_WORDS, track_key
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import N_

_DECKS = {DECK_WORDS[deck].lower(): DECK_NAMES[deck] for deck in range(DECK_LIMIT)}

COUNTED = (
    Metric("mined", N_("Cards mined"), _DECKS),
    Metric("scans", N_("Scans"), _DECKS),
    Metric("upgrades", N_("Upgrades"), {track_key(t): TRACK_NAMES[t] for t in Track}),
    Metric("sales", N_("Money from sales"), {word(k): CARD_NAMES[k] for k in Kind if is_goods(k)}),
    Metric("used", N_("Cards used"), {word(k): CARD_NAMES[k] for k in Kind if has_effect(k)}),
    Metric("treasures", N_("Treasures found"), {word(k): CARD_NAMES[k] for k in TREASURES}),
    Metric("exchange", N_("Energy traded"), {"bought": N_("Bought"), "sold": N_("Sold")}),
    Metric("money_lost", N_("Money lost above the cap")),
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
            case happened.TreasureFound(kind=kind):
                counts[f"treasures.{view.components.kind_words[kind]}"] += 1
            case happened.Traded(bought=bought, energy=energy):
                counts["exchange.bought" if bought else "exchange.sold"] += energy
            case happened.MoneyLost(money=money):
                counts["money_lost"] += money
    return dict(counts)


def _scores(view: MiningIncView) -> list[float]:
    """A treasure and the share of it that is done come before any number of upgrades."""
    return [
        player.upgrades
        + (
            100 + 100 * player.progress[kind] / goal_of(view.components, kind)
            if (kind := player.treasure) is not None
            else 0
        )
        for player in view.players
    ]


METRICS = Metrics(ENDINGS, _scores, COUNTED, _count)
