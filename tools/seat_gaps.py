"""Wins by seat between `greedy` rivals: the games of `beltminer lab`, in an eighth of the time.

Options differ in fairness by a few points, which takes thousands of games to see. So this plays
without the referee, and keeps nothing but the winners.
"""

import sys
from argparse import ArgumentParser

from ai.entrants import entrant
from ai.lab.measures import Measures
from ai.lab.plan import MOST_GAMES, Plan
from ai.lab.tally import Tally
from ai.match import deal_seed
from app.commands import flags
from app.lab.words import figure, option_flags
from engine.errors import GameError

RIVAL = "greedy"


def tally_of(plan: Plan, set_index: int) -> Tally:
    measures, rival = Measures(plan), entrant(RIVAL)
    tally = Tally(measures.base_of)
    for number in range(plan.games):
        deal = plan.deal(set_index, deal_seed(plan.seed, number))
        table, state = deal.record(), deal.referee.state()
        while (seat := state.to_move()) is not None:
            state.play(rival.move(table, state.imagined(seat, 0), 0, None))
        shares = state.shares()[: plan.sides]
        tally.add(
            number, measures.of_wins(shares if any(shares) else [1 / plan.sides] * plan.sides)
        )
    return tally


def main() -> None:
    parser = ArgumentParser("python -m tools.seat_gaps", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("seats", type=flags.count_up_to(6))
    parser.add_argument("sets", nargs="+", type=flags.option_set, metavar="KEY=VALUE,...")
    parser.add_argument("--games", type=flags.count_up_to(MOST_GAMES), default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--team-size", type=int, default=1)
    given = parser.parse_args()
    plan = Plan(
        game=given.game,
        rivals=(RIVAL,) * given.seats,
        games=given.games,
        sets=tuple(map(dict, given.sets)),
        team_size=given.team_size,
        seed=given.seed,
    )
    for index, options in enumerate(plan.sets):
        try:
            plan.deal(index, 0)
        except GameError as error:
            sys.exit(str(error))
        tally = tally_of(plan, index)
        wins = (tally.total(f"seat.{side + 1}") / plan.games for side in range(plan.sides))
        gap = figure(tally.widest(Measures(plan).gaps), is_share=True)
        name = ",".join(option_flags(options)) or "standard"
        print(f"{name}: seats win {' '.join(f'{it:.1%}' for it in wins)}; gap {gap}", flush=True)


if __name__ == "__main__":
    main()
