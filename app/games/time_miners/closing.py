"""The goals that each player scored, and a few figures of the game."""

from collections import Counter

from app.games.time_miners.goal_words import goal_name
from app.table.closing import Closing, Finish, Row, row_of
from engine.games.time_miners.events import BattleEnded, Built, Shifted
from engine.games.time_miners.view import TimeView
from engine.i18n import _, pgettext


def closing(finish: Finish[TimeView]) -> Closing:
    end, players = finish.end, finish.end.players
    assert end.result
    names = [
        "\n".join(goal_name(end.components, goal) for goal in each.scored)
        or pgettext("goals scored", "None")
        for each in players
    ]
    score = [
        Row(_("Goals scored"), names),
        row_of(_("Number of goals"), (len(each.scored) for each in players), decides=True),
    ]
    if end.result.reason == "round-limit":
        score += [
            row_of(_("Total Strength"), (each.strength for each in players), decides=True),
            row_of(_("Resources held"), (sum(each.stock) for each in players), decides=True),
        ]
    battles = (each for each in finish.events if isinstance(each, BattleEnded))
    losses = Counter(piece.owner for battle in battles for piece in battle.losses)
    mined = finish.total(Shifted, lambda it: (it.piece.owner, it.mined))
    rewound = finish.total(Shifted, lambda it: (it.piece.owner, not it.forward))
    return Closing(
        score,
        [
            row_of(_("Resources mined"), mined),
            row_of(_("Planetoids rewound"), rewound),
            row_of(_("Ships built"), finish.total(Built, lambda it: (it.piece.owner, 1))),
            row_of(_("Ships lost"), (losses[seat] for seat in range(len(players)))),
        ],
    )
