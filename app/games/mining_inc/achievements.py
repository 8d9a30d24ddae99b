"""Mining Inc's achievements."""

from app.play.achievements import Achievement, Deeds
from engine.games.mining_inc.events import HazardMet, Mined, Scanned, Sold
from engine.i18n import N_


def _profits_from_hazard(deeds: Deeds) -> bool:
    return any(it.seat == deeds.seat and (it.money or it.energy) for it in deeds.of(HazardMet))


def _scans_and_mines(deeds: Deeds) -> bool:
    return any(
        (mined.seat, mined.deck) == (deeds.seat, scan.deck)
        for turn in deeds.turns()
        for scan, later in turn.sequels(Scanned)
        if scan.seat == deeds.seat and scan.count >= 2
        for mined in later.of(Mined)
    )


def _sells_three(deeds: Deeds) -> bool:
    return any(it.seat == deeds.seat and len(it.decks) >= 3 for it in deeds.of(Sold))


ACHIEVEMENTS = (
    Achievement(
        "mining-inc/danger-money",
        "mining_inc/hull",
        # Translators: an achievement. Extra pay for dangerous work.
        N_("Danger money"),
        N_("Mine a hazard with a Hull that makes it pay."),
        N_("A strong Hull turns the worst cards into good ones."),
        _profits_from_hazard,
    ),
    Achievement(
        "mining-inc/stacked-deck",
        "mining_inc/scanner",
        # Translators: an achievement. A deck of cards put in an order that suits you.
        N_("Stacked deck"),
        N_("Scan at least two cards of a deck, and mine it in the same turn."),
        N_("Put the best card on top for yourself, and the worst next for your rival."),
        _scans_and_mines,
    ),
    Achievement(
        "mining-inc/wholesale",
        "mining_inc/trading",
        # Translators: an achievement. Selling in bulk.
        N_("Wholesale"),
        N_("Sell three cards of one kind at once."),
        N_("A sale takes the same energy for one card as for many."),
        _sells_three,
    ),
)
