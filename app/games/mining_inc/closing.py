"""How near each player came to completing a treasure, and a few figures of the game."""

from app.games.mining_inc.standings import standings
from app.games.mining_inc.words import dollars, short_name
from app.table.closing import Closing, Finish, Row, row_of
from engine.games.mining_inc.events import Mined, Sold
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, pgettext


def closing(finish: Finish[MiningIncView]) -> Closing:
    end, players = finish.end, finish.end.players
    assert end.result
    by_limit = end.result.reason == "round-limit"
    by_treasure = not by_limit and end.result.reason != "resignation"
    treasures = [
        pgettext("no treasure", "None")
        if each.treasure is None
        else short_name(end.components, each.treasure)
        for each in players
    ]
    # Only a seat's own view knows how much Iron it holds.
    ways = (standings(own, finish.players)[seat].progress for seat, own in enumerate(finish.own))
    score = [
        Row(_("Treasure"), treasures, decides=by_limit),
        Row(
            _("How near to winning"), [way.text if way else "" for way in ways], decides=by_treasure
        ),
    ]
    standing = [
        row_of(_("Upgrades bought"), (each.upgrades for each in players), decides=by_limit),
        row_of(_("Money at the end"), (each.money for each in players), dollars, decides=by_limit),
    ]
    sales = finish.total(Sold, lambda it: (it.seat, it.money))
    figures = [
        row_of(_("Cards mined"), finish.total(Mined, lambda it: (it.seat, 1))),
        row_of(_("Earned from sales"), sales, dollars),
    ]
    if by_limit:
        return Closing([*score, *standing], figures)
    note = _("The first to complete a treasure wins, whatever the others have.")
    return Closing(score, [*standing, *figures], note if by_treasure else "")
