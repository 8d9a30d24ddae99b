"""Time Miners' achievements."""

from app.play.achievements import Achievement, Deeds
from engine.games.time_miners.events import Attacked, BattleEnded, Moved, Scored, Shifted
from engine.i18n import N_


def _passes_two_planetoids(deeds: Deeds) -> bool:
    return any(it.piece.owner == deeds.seat and len(it.assists) >= 2 for it in deeds.of(Moved))


def _carries_another_ship(deeds: Deeds) -> bool:
    return any(
        rider.owner == shift.piece.owner == deeds.seat and rider != shift.piece
        for shift in deeds.of(Shifted)
        for rider in shift.riders
    )


def _scores_twice(deeds: Deeds) -> bool:
    return any(sum(it.seat == deeds.seat for it in turn.of(Scored)) >= 2 for turn in deeds.turns())


def _attacks_without_loss(deeds: Deeds) -> bool:
    return any(
        {lost.owner for lost in battle.losses} == {attack.defender}
        for attack, later in deeds.sequels(Attacked)
        if attack.attacker == deeds.seat
        for battle in later.of(BattleEnded)[:1]
    )


ACHIEVEMENTS = (
    Achievement(
        "time-miners/slingshot",
        "time_miners/movement",
        # Translators: an achievement, named after a gravity assist.
        N_("Slingshot"),
        N_("Fly through two planetoids in one move."),
        N_("Passing through a planetoid is free, so the long way can be the short one."),
        _passes_two_planetoids,
    ),
    Achievement(
        "time-miners/hitch-hiker",
        "time_miners/halo",
        N_("Hitch-hiker"),
        N_("Rewind, advance or mine a planetoid that carries another of your ships."),
        N_("One ship can earn the Time that the other spends on mining."),
        _carries_another_ship,
    ),
    Achievement(
        "time-miners/two-birds",
        "time_miners/card",
        # Translators: an achievement, named after the saying "two birds with one stone".
        N_("Two birds"),
        N_("Score two goals in one turn."),
        N_("A goal spends nothing, so the same ships and resources can meet several."),
        _scores_twice,
    ),
    Achievement(
        "time-miners/clean-sweep",
        "time_miners/attack",
        # Translators: an achievement: a win with no loss.
        N_("Clean sweep"),
        N_("Attack and destroy a ship without losing one."),
        N_("A battle has no dice, so count what your rival can hit back with."),
        _attacks_without_loss,
    ),
)
