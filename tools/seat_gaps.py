"""Wins by seat between `greedy` rivals: the games of `beltminer lab`, only quicker.

Options differ in fairness by a few points, which takes thousands of games to see. So this plays
without the referee after the first turn, and keeps nothing but the winners.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import quantiles

from msgspec.structs import replace

from ai.lab.estimates import Tally
from ai.lab.measures import Measures
from ai.lab.plan import MOST_GAMES, Plan
from ai.lab.rule_sets import RuleSet
from ai.lab.series import first_player
from ai.matches.entrants import entrant
from ai.matches.match import deal_seed
from app.cli import flags
from app.lab.words import figure, option_flags
from engine.editions import EDITIONS, PRINTED, edition_at
from engine.errors import GameError
from engine.kernel.seats import MAX_SEATS

RIVAL = "greedy"
RESAMPLES = 600

Wins = tuple[float, ...]
"""Each seat's share of one game, in turn order."""


def play(plan: Plan, set_index: int, number: int) -> Wins:
    deal, rival = plan.deal(set_index, deal_seed(plan.seed, number)), entrant(RIVAL)
    table, state = deal.record(), deal.referee.state()
    first = None
    while (seat := state.to_move()) is not None:
        state.play(move := rival.move(table, state.imagined(seat, 0), 0, None))
        if first is None:
            first = first_player(deal.referee.follow(move))
    shares = (state.shares() * 2)[first:][: plan.sides]
    return tuple(shares if any(shares) else [1 / plan.sides] * plan.sides)


def change(first: Sequence[Wins], other: Sequence[Wins]) -> tuple[float, float, float]:
    """Of the gap between the best seat and the worst, with 95% bounds from resampling the deals."""

    def difference(deals: Iterable[int]) -> float:
        drawn = list(deals)
        before, after = (_gap(Counter(map(it.__getitem__, drawn))) for it in (first, other))
        return (after - before) / len(drawn)

    random, deals = Random(0), range(len(first))
    cuts = quantiles(
        (difference(random.choices(deals, k=len(deals))) for _ in range(RESAMPLES)), n=40
    )
    return difference(deals), cuts[0], cuts[-1]


def _gap(games: Counter[Wins]) -> float:
    totals = [
        sum(it) for it in zip(*([n * x for x in wins] for wins, n in games.items()), strict=True)
    ]
    return max(totals) - min(totals)


def _described(plan: Plan, games: Sequence[Wins]) -> str:
    measures = Measures(plan)
    tally = Tally(measures.base_of)
    for number, wins in enumerate(games):
        tally.add(number, measures.of_wins(wins))
    seats = " ".join(f"{sum(seat) / len(games):.1%}" for seat in zip(*games, strict=True))
    return f"seats win {seats}; gap {figure(tally.widest(measures.gaps), is_share=True)}"


def main() -> None:
    parser = ArgumentParser("python -m tools.seat_gaps", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("seats", type=flags.count_up_to(MAX_SEATS))
    parser.add_argument("sets", nargs="+", type=flags.option_set, metavar="KEY=VALUE,...")
    parser.add_argument("--games", type=flags.count_up_to(MOST_GAMES), default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--edition", choices=EDITIONS, default=PRINTED)
    given = parser.parse_args()
    plan = Plan(game=given.game, rivals=(RIVAL,) * given.seats, games=given.games, seed=given.seed)
    first: list[Wins] = []
    for options in map(dict, given.sets):
        try:
            base = RuleSet.of(edition_at(given.game, given.edition, given.seats))
            plan = replace(plan, sets=(base.changed(plan.table, options),))
            games = [play(plan, 0, number) for number in range(plan.games)]
        except GameError as error:
            sys.exit(str(error))
        line = f"{','.join(option_flags(options)) or 'standard'}: {_described(plan, games)}"
        if first:
            line += "; change {:+.1%} ({:+.1%} to {:+.1%})".format(*change(first, games))
        first = first or games
        print(line, flush=True)


if __name__ == "__main__":
    main()
