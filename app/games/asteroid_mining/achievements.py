"""Asteroid Mining's achievements."""

from app.play.achievements import Achievement, Deeds
from engine.games.asteroid_mining.events import Converted, Dug, Probed, ShipLost, Sold
from engine.games.asteroid_mining.model import Fate
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, NC_


def _loads_probed_water(deeds: Deeds) -> bool:
    return any(
        (dug.seat, dug.asteroid, dug.face, dug.fate)
        == (deeds.seat, probe.asteroid, Ore.WATER, Fate.LOADED)
        for probe, later in deeds.sequels(Probed)
        if probe.seat == deeds.seat
        for dug in later.of(Dug)
    )


def _converts_and_sells(deeds: Deeds) -> bool:
    return any(
        (sold.seat, sold.ship) == (deeds.seat, converted.ship)
        for converted, later in deeds.sequels(Converted)
        if converted.seat == deeds.seat
        for sold in later.of(Sold)
    )


def _wins_with_every_ship(deeds: Deeds) -> bool:
    return deeds.has_won and all(lost.seat != deeds.seat for lost in deeds.of(ShipLost))


ACHIEVEMENTS = (
    Achievement(
        "asteroid-mining/inside-knowledge",
        "asteroid_mining/probe",
        NC_("achievement", "Inside knowledge"),
        N_("Load Water from a pile that you have probed."),
        N_("A probe costs less than a flight to the wrong asteroid."),
        _loads_probed_water,
    ),
    Achievement(
        "asteroid-mining/off-the-land",
        "asteroid_mining/energite",
        # Translators: an idiom for getting by on what you find where you are.
        NC_("achievement", "Living off the land"),
        N_("Convert Energite into fuel, and then sell that ship's cargo."),
        N_("A cheap tile can buy the fuel to dig for a valuable one."),
        _converts_and_sells,
    ),
    Achievement(
        "asteroid-mining/everyone-home",
        "asteroid_mining/base",
        NC_("achievement", "Everyone home"),
        N_("Win without losing a ship."),
        N_("Before you dig again, count the fuel for the way home."),
        _wins_with_every_ship,
    ),
)
