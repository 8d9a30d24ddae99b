"""The best few moves of a decision, and what each is compared with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from ai.coach.candidates import alternatives, best_move
from ai.coach.chances import ChanceEstimator
from ai.coach.outlook import Outlook, outlook_of, outlooks_of, weighed
from engine.kernel.state import State

MOST_HINTS = 3
RUNNERS_UP = 3  # one more than can be shown, since a move that draws a warning is passed over


@dataclass(frozen=True)
class Hints:
    best: Outlook
    others: Sequence[Outlook]
    foil: Outlook | None  # what the best is compared with: if possible, a move that it beats


def survey(estimator: ChanceEstimator, knowledge: State) -> list[Outlook]:
    """The search's move, the next best, and if those are all as good, the best that is worse."""
    best = best_move(estimator, knowledge)
    others = alternatives(estimator, knowledge, best)
    found = outlooks_of(estimator, knowledge, [best, *others[:RUNNERS_UP]])
    if not any(found[0].beats(each) for each in found):
        rest = others[RUNNERS_UP:]
        samples = ((move, weighed(estimator, knowledge, [move])[0]) for move in rest[::2])
        worse = ((move, sample) for move, sample in samples if found[0].sample.beats(sample))
        found += [outlook_of(estimator, knowledge, *each) for each in islice(worse, 1)]
    return found


def hints_from(outlooks: Sequence[Outlook], is_warned: Callable[[int], bool]) -> Hints:
    """Of the moves that no other beats, the best is the first that the table does not warn of.

    So the search's move leads its equals, since the search sees deeper than the chances do.
    """
    warned = {each.move for each in outlooks if is_warned(each.move)}
    unbeaten = [each for each in outlooks if not any(other.beats(each) for other in outlooks)]
    best = min(unbeaten, key=lambda each: each.move in warned)
    rest = sorted((each for each in outlooks if each is not best), key=lambda each: -each.chance)
    safe = [each for each in rest if each.move not in warned]
    foils = safe if best.move in warned and safe else rest
    foil = min(foils, key=lambda each: not best.beats(each), default=None)
    return Hints(best, safe[: MOST_HINTS - 1], foil)
