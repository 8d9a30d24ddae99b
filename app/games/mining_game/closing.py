"""Where each player's points came from, and a few figures of the game."""

from app.games.mining_game.standings import score_parts
from app.table.closing import Closing, Finish, Row, parts_of, row_of, signed
from engine.games.mining_game.events import Moved, Sold, Tried
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, decimal


def closing(finish: Finish[MiningGameView]) -> Closing:
    players = finish.end.players
    by_part = zip(*map(score_parts, players), strict=True)
    parts = [(part[0].name, [each.points for each in part]) for part in by_part]
    points = row_of(_("Points"), (each.points for each in players), decides=True)
    tries = finish.total(Tried, lambda it: (it.seat, 1))
    passes = finish.total(Tried, lambda it: (it.seat, it.passed))
    passed = [
        _("{count} of {total}").format(count=count, total=total)
        for count, total in zip(passes, tries, strict=True)
    ]
    steps = finish.total(Moved, lambda it: (it.seat, len(it.route) - 1))
    # Translators: a row of the final sheet. {money} is the sum that scores 1 point.
    savings = _("Money ({money} for a point)")
    savings = savings.format(money=decimal(finish.end.components.money_per_point))
    earned = finish.total(Sold, lambda it: (it.seat, it.income))
    return Closing(
        [*parts_of(parts, signed), points],
        [
            row_of(savings, (each.money for each in players), decimal),
            row_of(_("Earned from Products"), earned, decimal),
            Row(_("Tries won with the die"), passed),
            row_of(_("Steps travelled"), steps, decimal),
        ],
    )
