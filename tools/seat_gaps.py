"""Wins by turn order between equal rivals: the games of `beltminer lab`, only quicker.

A gap of a few points takes thousands of games to see. So this plays without the referee after the
first turn, and keeps nothing but the winners.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from ai.lab.estimates import Tally
from ai.lab.measures import Measures
from ai.lab.plan import MOST_GAMES, Plan
from ai.lab.rule_sets import RuleSet
from ai.lab.series import first_player
from ai.matches.entrants import entrant
from ai.matches.match import deal_seed
from app.cli import flags
from app.lab.words import figure
from engine.editions import EDITIONS, PRINTED, edition_at
from engine.errors import GameError
from engine.games.belt_miner.named_maps import named_maps, on_map
from engine.kernel.seats import MAX_SEATS

Wins = tuple[float, ...]
"""Each seat's share of one game, in turn order."""


def play(plan: Plan, number: int) -> Wins:
    deal, rival = plan.deal(0, deal_seed(plan.seed, number)), entrant(plan.rivals[0])
    table, state = deal.record(), deal.referee.state()
    first = None
    while (seat := state.to_move()) is not None:
        state.play(move := rival.move(table, state.imagined(seat, 0), number, None))
        if first is None:
            first = first_player(deal.referee.follow(move))
    shares = (state.shares() * 2)[first:][: plan.sides]
    return tuple(shares if any(shares) else [1 / plan.sides] * plan.sides)


def _described(plan: Plan, games: Sequence[Wins]) -> str:
    measures = Measures(plan)
    tally = Tally(measures.base_of)
    for number, wins in enumerate(games):
        tally.add(number, measures.of_wins(wins))
    seats = " ".join(f"{sum(seat) / len(games):.1%}" for seat in zip(*games, strict=True))
    return f"seats win {seats}; gap {figure(tally.widest(measures.gaps), is_share=True)}"


def main() -> None:
    parser = ArgumentParser("python -m tools.seat_gaps", description=__doc__)
    maps = {each.id: each.components for each in named_maps()}
    parser.add_argument("game")
    parser.add_argument("seats", type=flags.count_up_to(MAX_SEATS))
    parser.add_argument("--team-size", type=flags.count_up_to(MAX_SEATS), default=1)
    parser.add_argument("--edition", choices=EDITIONS, default=PRINTED)
    parser.add_argument("--map", choices=maps, help="of Belt Miner")
    parser.add_argument("--rival", default="greedy")
    parser.add_argument("--games", type=flags.count_up_to(MOST_GAMES), default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    try:
        table = edition_at(given.game, given.edition, given.seats, given.team_size)
        plan = Plan(
            game=given.game,
            rivals=(given.rival,) * given.seats,
            games=given.games,
            sets=(RuleSet.of(on_map(table, maps[given.map]) if given.map else table),),
            team_size=given.team_size,
            seed=given.seed,
        )
        print(_described(plan, [play(plan, number) for number in range(plan.games)]))
    except GameError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
