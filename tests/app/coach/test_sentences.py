"""Every kind of sentence that the coach can say, held against what the moves really did."""

from random import Random

import pytest

from ai.coach.reasons import RESULTS, Change, Horizon, Reason
from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from app.coach.words import sentence
from app.games.registry import GAME_UIS
from engine.catalogue import GAME_IDS, folder_of
from engine.game import Game
from tests.ai.coach import stakes_by_events
from tests.engine.playing import random_move

MOST_GAMES = 12
FOLLY = (0.15, 0.9, 0.15)  # the share of random moves, in one game after another


def moves_of(game_id, seed):
    """Each step of a game with some foolish moves, with every seat's gauges and view around it."""
    game, dice = (
        Game.new(game_id, 3, edition="printed" if seed % 2 else "tuned", seed=seed),
        Random(seed),
    )
    edition = edition_of(game.record())

    def look():
        state = game.referee.state()
        return [(state.gauges(seat), game.view(seat)) for seat in range(3)]

    after = look()
    while len(game.history) < 130 and game.result is None:
        good = game.referee.spell(choose_move(edition, game.knowledge(), "greedy"))
        game.play(random_move(game, dice) if dice.random() < FOLLY[seed % 3] else good)
        before, after = after, look()
        yield game.history[-1], before, after


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_whenever_the_coach_counts_something_the_events_show_it(game_id):
    by_events, stakes = getattr(stakes_by_events, folder_of(game_id)), GAME_UIS[game_id].stakes
    unseen = {stake.name for stake in stakes}
    for seed in range(MOST_GAMES):
        for step, before, after in moves_of(game_id, seed):
            for seat, ((old, was), (new, now)) in enumerate(zip(before, after, strict=True)):
                if old == new or seat in now.out:
                    continue
                truth = by_events(step.events, seat, was, now)
                for stake in stakes:
                    sign = -1 if stake.change in {Change.FALL, Change.RIVAL_FALL} else 1
                    counted = max(0, sign * (new[stake.gauge] - old[stake.gauge]))
                    if counted:
                        true = truth[stake.name.replace(" by rivals", "")]
                        assert counted <= true if stake.counted else true, (stake.name, step)
                        unseen.discard(stake.name)
        if not unseen:
            return
    pytest.fail(f"never seen: {unseen}")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_sentence_gives_both_figures_in_order_and_says_when(game_id):
    for stake in (*RESULTS, *GAME_UIS[game_id].stakes):
        text = sentence(Reason(stake, Horizon.TWO_ROUNDS, 0.3, 0.7, 1))
        ours, theirs = ("0.3", "0.7") if stake.counted else ("30%", "70%")
        assert text.index(ours) < text.index("against") < text.index(theirs)
        assert "within two rounds" in text
        assert ("rival" in text.lower()) == stake.of_rivals
