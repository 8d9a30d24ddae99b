"""The Mining Game's achievements."""

from app.play.achievements import Achievement, Deeds
from engine.games.mining_game.events import Claimed, Graduated, MuseumReached
from engine.i18n import N_


def _wins_with_two_degrees(deeds: Deeds) -> bool:
    return deeds.has_won and sum(it.seat == deeds.seat for it in deeds.of(Graduated)) >= 2


def _wins_with_contractor(deeds: Deeds) -> bool:
    claims = deeds.of(Claimed)
    return deeds.has_won and any(it.seat == deeds.seat and it.by_contractor for it in claims)


def _wins_at_museum(deeds: Deeds) -> bool:
    return deeds.has_won and MuseumReached(deeds.seat) in deeds.events


ACHIEVEMENTS = (
    Achievement(
        "mining-game/well-read",
        "mining_game/degree",
        # Translators: an achievement, for somebody who has studied a lot.
        N_("Well read"),
        N_("Win with at least two degrees."),
        N_("A degree is worth as much as a mine, and needs no delivery."),
        _wins_with_two_degrees,
    ),
    Achievement(
        "mining-game/hired-hands",
        "mining_game/contractor",
        # Translators: an achievement, for letting paid workers do the job.
        N_("Hired hands"),
        N_("Claim a site with the contractor, and win the game."),
        N_("Half a Product's price is little to pay for an early site."),
        _wins_with_contractor,
    ),
    Achievement(
        "mining-game/home-first",
        "mining_game/museum",
        # Translators: an achievement, for being the first to get home.
        N_("Home first"),
        N_("Take the Museum card, and win the game."),
        N_("Entering the Museum ends the game, so count the points before you go in."),
        _wins_at_museum,
    ),
)
