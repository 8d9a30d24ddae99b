"""The Mining Game's options, and the rules that they select."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.mining_game.model import Rules
from engine.i18n import N_

HEAD_START_STEP = 1000  # the money that each unit of a head start gives
HEAD_START_LIMIT = 15

OPTIONS = (
    Option(
        "equipment",
        N_("Equipment"),
        N_("Whether one equipment card opens any number of sites, or each site needs its own."),
        "lasting",
        {"lasting": N_("One card serves every site"), "per-site": N_("One card for each site")},
    ),
    Option(
        "counted_sites",
        N_("Sites to announce the end"),
        N_("Which sites count towards the number that lets a player announce the end."),
        "all",
        {"all": N_("Any sites"), "mines": N_("Mines and deposits only")},
    ),
    Option(
        "museum_roll",
        N_("Reaching the Museum"),
        N_("Doubling back lets up to three rolls in six reach the Museum, for a shorter race."),
        "shortest",
        {"shortest": N_("Roll the exact distance"), "any-path": N_("May double back")},
    ),
)


def rules_of(record: Record) -> Rules:
    values = resolve(OPTIONS, record.options)
    return Rules(
        players=record.players,
        equipment_per_site=values["equipment"] == "per-site",
        refineries_count=values["counted_sites"] == "all",
        any_path_home=values["museum_roll"] == "any-path",
    )
