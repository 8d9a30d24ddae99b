# kernel
"""Quick play for training: a few candidates, each judged at the end of the turn, with no tree."""

from ai.games.belt_miner.learned.stratified_luck import WORLDS, World, enter_world, find_world
from ai.search.seat_values import SeatValues
from ai.search.shortlist import WIDEST, Shortlist, begin, offer
from ai.search.strategy import Strategy
from engine.games.belt_miner.knowledge import seed_luck
from engine.games.belt_miner.model import Position, Stage
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, below, dump, mix
from engine.kernel.seats import NOBODY

TRUST = 0.06  # what a point of the strategy's score counts beside a win in one world
BREADTH = 6
STRANGER_SCORE = -0.5  # of a legal move that is tried though the strategy does not list it
KEPT = (6, 4, 1)  # candidates, after each world
TRIALS = len(KEPT)


class SelfPlay:
    strategy: Strategy
    trial: BeltMinerState
    _legal: MoveList

    def __init__(self, strategy: Strategy, table: BeltMinerState) -> None:
        self.strategy = strategy
        self.trial = BeltMinerState(table.memory(), table.components)
        self._legal = MoveList()

    def play_turn(self, state: BeltMinerState, seed: Word, by_script: bool) -> bytes:
        """Returns the `dump` of the Results that are owed to luck, which the script leaves at 0."""
        luck = SeatValues()
        turn = state.clock()
        word: Word = mix(seed, turn)
        while state.decider() != NOBODY and state.clock() == turn:
            word = mix(word, 0)
            if by_script:
                move = self.strategy.playout_move(state)
            else:
                move = self._choose(state, mix(~seed, turn), word)
                self._weigh_luck(state, move, mix(word, 1), luck)
            state.apply(move)
        return dump(luck)

    def wander(self, state: BeltMinerState, seed: Word, whim: int) -> object:
        """Play a turn by the script, but one move in `whim` is any candidate or any legal move."""
        listed = Shortlist()
        turn = state.clock()
        word: Word = mix(seed, turn)
        while state.decider() != NOBODY and state.clock() == turn:
            word = mix(word, 0)
            if below(word, whim) > 0:
                state.apply(self.strategy.playout_move(state))
            elif below(mix(word, 1), 3) == 0:
                state.apply(self._any_move(state, mix(word, 2)))
            else:
                begin(listed, WIDEST)
                self.strategy.rank(state, listed)
                state.apply(listed.moves[below(mix(word, 2), listed.count)])
        return state

    def _any_move(self, state: BeltMinerState, word: Word) -> int:
        state.generate(self._legal)
        return self._legal.moves[below(word, self._legal.count)]

    def _choose(self, state: BeltMinerState, worlds: Word, word: Word) -> int:
        """A candidate's score is its total so far. The decisions of a turn share their worlds."""
        listed = Shortlist()
        tried = Shortlist()
        world = World()
        results = SeatValues()
        seat = state.decider()
        self._list_candidates(state, word, listed)
        for number in range(TRIALS if listed.count > 1 else 0):
            find_world(worlds, number, world)
            begin(tried, KEPT[number])
            draws = 0
            for index in range(listed.count):
                self.trial.copy_from(state)
                self.trial.resample(seat, mix(worlds, number))
                enter_world(self.trial.position, world)
                self.trial.apply(listed.moves[index])
                self._finish(state.clock(), results)
                draws += _draws(self.trial.position)
                offer(tried, listed.moves[index], listed.scores[index] + results.of[seat])
            assign(listed, tried)
            if draws == 0:  # every world is like this one
                break
        return listed.moves[0]

    def _list_candidates(self, state: BeltMinerState, word: Word, listed: Shortlist) -> None:
        begin(listed, BREADTH)
        self.strategy.rank(state, listed)
        if state.position.stage == Stage.MOVE and listed.count > 1:
            listed.limit = WIDEST
            offer(listed, self._any_move(state, word), STRANGER_SCORE)
        for index in range(listed.count):
            leaning = self.strategy.leaning(state, listed.moves[index])
            listed.scores[index] = TRUST * listed.scores[index] + leaning

    def _weigh_luck(self, state: BeltMinerState, move: int, word: Word, luck: SeatValues) -> None:
        """Add how much better the move will go than it does on average."""
        actual = SeatValues()
        other = SeatValues()
        world = World()
        self.trial.copy_from(state)
        self.trial.apply(move)
        if _draws(self.trial.position) == _draws(state.position):
            return
        seed_luck(self.trial.position, word)
        self._finish(state.clock(), actual)
        for number in range(WORLDS):
            find_world(word, number, world)
            self.trial.copy_from(state)
            seed_luck(self.trial.position, mix(word, number))
            enter_world(self.trial.position, world)
            self.trial.apply(move)
            seed_luck(self.trial.position, word)
            self._finish(state.clock(), other)
            for seat in range(state.seats):
                luck.of[seat] += (actual.of[seat] - other.of[seat]) / WORLDS

    def _finish(self, turn: int, results: SeatValues) -> None:
        while self.trial.decider() != NOBODY and self.trial.clock() == turn:
            self.trial.apply(self.strategy.playout_move(self.trial))
        self.strategy.evaluate(self.trial, results)


def _draws(position: Position) -> int:
    return position.dice.index + position.drift.index + position.cards.index
