"""Belt Miner's achievements."""

from app.play.achievements import Achievement, Deeds
from engine.games.belt_miner.events import (
    Banked,
    Built,
    DefenceAsked,
    Destroyed,
    Drilled,
    Dropped,
    Fought,
    Loaded,
)
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause
from engine.i18n import N_


def _loads(deeds: Deeds, cell: int, value: int) -> bool:
    loads = deeds.of(Loaded)
    return any((it.piece.owner, it.cell, it.value) == (deeds.seat, cell, value) for it in loads)


def _drills_and_loads(deeds: Deeds) -> bool:
    return any(
        drilled.piece.owner == deeds.seat and _loads(later, drilled.cell, drilled.value)
        for turn in deeds.turns()
        for drilled, later in turn.sequels(Drilled)
    )


def _loads_and_banks(deeds: Deeds) -> bool:
    return any(
        loaded.piece.owner == deeds.seat and banked.piece == loaded.piece
        for turn in deeds.turns()
        for loaded, later in turn.sequels(Loaded)
        for banked in later.of(Banked)
    )


def _banks_twice(deeds: Deeds) -> bool:
    turns = deeds.turns()
    return any(sum(it.piece.owner == deeds.seat for it in turn.of(Banked)) >= 2 for turn in turns)


def _robs(deeds: Deeds) -> bool:
    return any(
        dropped.piece == fight.defender and _loads(later, dropped.cell, dropped.value)
        for fight, later in deeds.sequels(Fought)
        if fight.won and fight.attacker.owner == deeds.seat
        for dropped in next(later.turns()).of(Dropped)
    )


def _guards(deeds: Deeds) -> bool:
    return any(
        fight.defender.kind == Kind.DRILLER and not fight.won
        for asked, later in deeds.sequels(DefenceAsked)
        if asked.defender == deeds.seat
        for fight in later.of(Fought)[:1]
    )


def _wins_with_new_refinery(deeds: Deeds) -> bool:
    built = ((it.piece.owner, it.piece.kind) for it in deeds.of(Built))
    return deeds.has_won and (deeds.seat, Kind.REFINERY) in built


def _wins_without_accident(deeds: Deeds) -> bool:
    causes = {it.cause for it in deeds.of(Destroyed) if it.piece.owner == deeds.seat}
    return deeds.has_won and causes <= {Cause.ATTACK}


ACHIEVEMENTS = (
    Achievement(
        "belt-miner/crack-and-carry",
        "belt_miner/ore-2",
        # Translators: the names of achievements may be translated freely.
        N_("Crack and carry"),
        N_("Drill an asteroid and load its ore in the same turn."),
        N_("Loose ore belongs to whoever gets there first."),
        _drills_and_loads,
    ),
    Achievement(
        "belt-miner/short-haul",
        "belt_miner/ore-4",
        # Translators: a short trip with cargo.
        N_("Short haul"),
        N_("Load ore and bank it in one move."),
        N_("An asteroid that drifts up to your refinery needs no journey."),
        _loads_and_banks,
    ),
    Achievement(
        "belt-miner/convoy",
        "belt_miner/hauler",
        N_("Convoy"),
        N_("Bank ore with two haulers in one turn."),
        N_("Haulers are slow and cheap, so one is seldom enough."),
        _banks_twice,
    ),
    Achievement(
        "belt-miner/highway-robbery",
        "belt_miner/scout",
        N_("Highway robbery"),
        N_("Beat a loaded hauler, and then load the ore that it dropped."),
        N_("A raid pays twice if a hauler of yours is near."),
        _robs,
    ),
    Achievement(
        "belt-miner/bodyguard",
        "belt_miner/driller",
        N_("Bodyguard"),
        N_("Beat off an attack with a driller that shares its hex with another of your ships."),
        N_("The defender chooses who fights, and a driller seldom loses."),
        _guards,
    ),
    Achievement(
        "belt-miner/second-home",
        "belt_miner/refinery",
        N_("Second home"),
        N_("Build a refinery, and win the game."),
        N_("A refinery near the ore shortens every haul."),
        _wins_with_new_refinery,
    ),
    Achievement(
        "belt-miner/weather-eye",
        "belt_miner/big-asteroid",
        # Translators: to keep a weather eye open is to stay watchful.
        N_("Weather eye"),
        N_("Win without losing a piece to the drift or a hazard."),
        N_("Check the risk to each of your pieces before you end a turn."),
        _wins_without_accident,
    ),
)
