"""The options."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.prospectors.model import Rules
from engine.i18n import N_

LAST_ROUND = 99
OPTIONS = (
    Option(
        "round_limit",
        N_("Rounds"),
        N_("After so many rounds, the richest player wins."),
        15,
        range(1, LAST_ROUND + 1),
    ),
)


def rules_of(record: Record) -> Rules:
    return Rules(record.players, int(resolve(OPTIONS, record.options)["round_limit"]))
