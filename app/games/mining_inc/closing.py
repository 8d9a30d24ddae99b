"""How near each player came to completing a treasure, and a few figures of the game."""

from app.games.mining_inc.dig_needs import upgrades_to_dig
from app.games.mining_inc.words import dollars, short_name
from app.table.closing import Closing, Finish, Row, row_of
from engine.games.mining_inc.events import Mined, Sold
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, ngettext


def closing(finish: Finish[MiningIncView]) -> Closing:
    end, players = finish.end, finish.end.players
    assert end.result
    by_limit = end.result.reason == "round-limit"
    by_treasure = not by_limit and end.result.reason != "resignation"
    treasures = [
        _("None") if each.treasure is None else short_name(end.components, each.treasure)
        for each in players
    ]
    lacking = [
        _("Nothing") if by_treasure and seat in end.result.winners else _lacking(view, seat)
        for seat, view in enumerate(finish.own)
    ]
    score = [
        Row(_("Treasure"), treasures, decides=by_limit),
        Row(_("Still needed"), lacking, decides=by_treasure),
    ]
    standing = [
        row_of(_("Upgrades bought"), (each.upgrades for each in players), decides=by_limit),
        row_of(_("Money in hand"), (each.money for each in players), dollars, decides=by_limit),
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


def _lacking(view: MiningIncView, seat: int) -> str:
    """The view is the seat's own, since only it knows how much Iron it holds."""
    own = view.players[seat]
    if own.treasure is None:
        count = upgrades_to_dig(view.components, own.levels)
        text = ngettext(
            "{count} upgrade, then a treasure", "{count} upgrades, then a treasure", count
        )
        return text.format(count=count) if count else _("A treasure")
    count = max(0, goal_of(view.components, own.treasure) - own.progress[own.treasure])
    if own.treasure == Kind.MOTHERLOAD:
        return dollars(count)
    if own.treasure == Kind.STATUE:
        return _("{count} Iron").format(count=count) if count else _("To offer the Iron")
    return ngettext("{count} upgrade", "{count} upgrades", count).format(count=count)
