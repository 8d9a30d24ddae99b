"""The log's sentences for what a ship does with ore."""

from engine.core.events import Event
from engine.games.belt_miner.events import Banked, Drilled, Dropped, Loaded, Salvaged, Scanned
from engine.i18n import ngettext

WITH_ORE = (Scanned, Drilled, Loaded, Banked, Dropped, Salvaged)


def ore_text(event: Event, count: int) -> str:
    """For one of `WITH_ORE`. Its fields are still to be filled."""
    match event:
        case Scanned():
            # Translators: in these lines of the log, {piece} is such as "Ann's scout 1".
            return ngettext(
                "{piece} scanned an asteroid and found {count} ore on {hex}.",
                "{piece} scanned an asteroid and found {count} ore on {hex}.",
                count,
            )
        case Drilled():
            return ngettext(
                "{piece} drilled the asteroid on {hex} and found {count} ore.",
                "{piece} drilled the asteroid on {hex} and found {count} ore.",
                count,
            )
        case Loaded():
            return ngettext(
                "{piece} loaded {count} ore on {hex}.",
                "{piece} loaded {count} ore on {hex}.",
                count,
            )
        case Banked():
            return ngettext(
                "{piece} banked {count} ore on {hex}.",
                "{piece} banked {count} ore on {hex}.",
                count,
            )
        case Dropped():
            return ngettext(
                "{piece} dropped {count} ore on {hex}.",
                "{piece} dropped {count} ore on {hex}.",
                count,
            )
    return ngettext(
        "{name} took {count} ore as salvage.", "{name} took {count} ore as salvage.", count
    )
