# kernel
"""The script's numbers. Unless one says otherwise, it is in units of energy."""

from dataclasses import dataclass

from engine.games.mining_inc.components import DECK_LIMIT, LEVEL_LIMIT, SCAN_LIMIT
from engine.games.mining_inc.kinds import TRACKS
from engine.kernel.native import array

AIMS = 5  # getting a treasure, and then completing each of the four


@dataclass
class Weights:
    dollar: list[float] = array(float, AIMS)
    spare_dollar: float = 0.0  # beyond what the plan needs
    unknown_treasure: float = 0.0  # the work that it is expected to take
    iron_work: float = 0.0
    treasure_bias: list[float] = array(float, AIMS - 1)

    dig: float = 0.0
    fussiness: float = 0.0  # for each unit of work that the top treasure takes beyond the best
    rush: float = 0.0  # for buying the energy that a dig or the cannon lacks
    rush_dollar: float = 0.0
    mine: list[float] = array(float, DECK_LIMIT - 1)
    full_hold: float = 0.0
    new_kind: float = 0.0  # its share of a sale
    lone_artefact: float = 0.0
    iron: float = 0.0
    oil: float = 0.0

    scan_treasures: list[float] = array(float, SCAN_LIMIT)  # by the new cards seen
    scan_early: float = 0.0  # for each upgrade that the dig still needs
    scan_before_dig: float = 0.0
    scan_overtaken: float = 0.0
    scan_ore: list[float] = array(float, SCAN_LIMIT)
    scan_iron: float = 0.0
    spite: float = 0.0  # the weight of what a rival would mine next

    sale_share: float = 0.0
    sale: float = 0.0
    sale_needed: float = 0.0
    sale_full: float = 0.0
    sale_artefact: float = 0.0

    upgrade: list[float] = array(float, TRACKS * LEVEL_LIMIT)  # by track and present level
    upgrade_turn: list[float] = array(float, TRACKS)  # for each turn still to play
    machine: list[float] = array(float, TRACKS)
    late_upgrade: list[float] = array(float, AIMS)
    saving: float = 0.0
    scanner_for_statue: float = 0.0
    scanner_useless: float = 0.0

    energy_to_sell: list[float] = array(float, AIMS)
    energy_to_buy: list[float] = array(float, AIMS)
    opening: float = 0.0
    buying_reserve: float = 0.0  # for a purchase that leaves too little for the wanted upgrade
    fuel_saved: float = 0.0
    manual_turns: float = 0.0  # in turns: with fewer left, it is cashed
    blueprint_turns: float = 0.0
    recall: float = 0.0
    recall_iron: float = 0.0
