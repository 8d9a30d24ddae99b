"""How each pile of ore came about, and a few figures of the game."""

from app.table.closing import Closing, Finish, parts_of, row_of, signed
from engine.games.belt_miner.events import Banked, Built, Destroyed, Drilled, Fought, Salvaged
from engine.games.belt_miner.view import BeltView
from engine.i18n import _


def closing(finish: Finish[BeltView]) -> Closing:
    start, end = finish.start.ore, finish.end.ore
    banked = finish.total(Banked, lambda it: (it.piece.owner, it.value))
    salvaged = finish.total(Salvaged, lambda it: (it.piece.owner, it.value))
    spent = [last - sum(gains) for last, *gains in zip(end, start, banked, salvaged, strict=True)]
    parts = [
        (_("Starting ore"), start),
        (_("Ore banked"), banked),
        (_("Ore salvaged"), salvaged),
        (_("Building and repairs"), spent),
    ]
    fights = finish.total(Fought, lambda it: ((it.attacker if it.won else it.defender).owner, 1))
    return Closing(
        [*parts_of(parts, signed), row_of(_("Ore"), end, decides=True)],
        [
            row_of(_("Ore drilled"), finish.total(Drilled, lambda it: (it.piece.owner, it.value))),
            row_of(_("Fights won"), fights),
            row_of(_("Pieces built"), finish.total(Built, lambda it: (it.piece.owner, 1))),
            row_of(_("Pieces lost"), finish.total(Destroyed, lambda it: (it.piece.owner, 1))),
        ],
    )
