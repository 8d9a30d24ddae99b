# kernel
"""Belt Miner for the search: the script ranks moves and plays out, and an evaluation judges."""

from dataclasses import dataclass

from ai.belt_miner.evaluation import Values, judge_by_hand
from ai.belt_miner.learned.describing import describe
from ai.belt_miner.learned.features import Sheet
from ai.belt_miner.learned.net import Net, judge
from ai.belt_miner.memory import Memory, recall_move
from ai.belt_miner.priors import add_scan, list_candidates
from ai.belt_miner.script.outlook import PATIENCE, prepare
from ai.belt_miner.script.ranking import Script
from ai.belt_miner.temper import leaning_to
from ai.belt_miner.truce import truce
from ai.manner import Manner
from ai.results import Results
from ai.shortlist import Shortlist
from ai.strategy import Strategy
from engine.belt_miner.ending import side_ore
from engine.belt_miner.model import Ending, Position, Stage, side_of
from engine.belt_miner.state import BeltMinerState
from engine.belt_miner.turn import deciding_seat
from engine.native import cast, dump, load, nested
from engine.state import State

MARGIN_SHARE = 0.05  # so that a rival plays on sensibly when the game is won or lost
MARGIN_SCALE = 6.0  # the lead, in ore, that earns half of what a margin can
DRAG = 0.02  # what a quiet round takes off a chance, so that a leader does not sit out the game
RIPENESS = 8  # a node would not open its second move sooner


@dataclass
class Appraisal:
    sheet: Sheet = nested(Sheet)
    chances: Results = nested(Results)


@dataclass
class Scripts:
    own: Script = nested(Script)
    others: Script = nested(Script)


class BeltMinerStrategy(Strategy):
    seat: int
    aggression: float
    noise: float
    learned: bool
    foresight: int
    _scripts: Scripts
    _memory: Memory
    _values: Values
    _net: Net

    def __init__(
        self, seat: int, manner: Manner, own: bytes, others: bytes, values: bytes, net: bytes
    ) -> None:
        """The bytes are dumps: the Weights of the seat and of the others, Values and a Net.

        With no bytes for the net, the hand-written evaluation judges.
        """
        self.seat = seat
        self.aggression = manner.aggression
        self.noise = manner.noise
        self.learned = len(net) > 0
        self.foresight = manner.foresight
        self._scripts = Scripts()
        self._memory = Memory()
        self._values = Values()
        self._net = Net()
        load(self._scripts.own.outlook.weights, own)
        load(self._scripts.others.outlook.weights, others)
        prepare(self._scripts.own.outlook)
        prepare(self._scripts.others.outlook)
        load(self._values, values)
        if self.learned:
            load(self._net, net)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        position = cast(BeltMinerState, state).position
        script = _script_of(self._scripts, position, self.seat)
        list_candidates(script, position, self.noise > 0, shortlist)
        if self.foresight > 0:  # training has few candidates, and none to spare
            add_scan(script, position, shortlist)

    def playout_move(self, state: State) -> int:
        position = cast(BeltMinerState, state).position
        return recall_move(self._memory, _script_of(self._scripts, position, self.seat), position)

    def horizon(self, state: State) -> int:
        if cast(BeltMinerState, state).position.stage == Stage.SETUP:
            return state.seats
        return state.clock() + self.foresight * state.seats

    def evaluate(self, state: State, results: Results) -> None:
        position = cast(BeltMinerState, state).position
        if position.stage == Stage.OVER:
            for seat in range(state.seats):
                results.of[seat] = state.share(seat)
        elif self.learned:
            sheet = Sheet()
            describe(self._values, self._scripts.own.outlook.skies, position, sheet)
            judge(self._net, position, sheet, results)
        else:
            judge_by_hand(self._values, position, results)
        kept = 1 - MARGIN_SHARE
        if position.stage != Stage.OVER or position.ending == Ending.STALEMATE:
            kept /= 1 + DRAG * max(0, position.round - position.last_banked - PATIENCE)
        for seat in range(state.seats):
            results.of[seat] = kept * results.of[seat] + MARGIN_SHARE * _margin(position, seat)

    def leaning(self, state: State, move: int) -> float:
        position = cast(BeltMinerState, state).position
        temper = leaning_to(self._scripts.own, position, move, self.aggression, self.noise)
        return temper + truce(position, move)

    def ripeness(self) -> int:
        return RIPENESS

    def appraisal(self, state: BeltMinerState) -> bytes:
        """The `dump` of the net's Appraisal of a position between set-up and the end."""
        appraisal = Appraisal()
        describe(self._values, self._scripts.own.outlook.skies, state.position, appraisal.sheet)
        judge(self._net, state.position, appraisal.sheet, appraisal.chances)
        return dump(appraisal)


def _script_of(scripts: Scripts, position: Position, seat: int) -> Script:
    """The seat expects its own manner of itself, and no manner of the others."""
    if deciding_seat(position) == seat:
        return scripts.own
    return scripts.others


def _margin(position: Position, seat: int) -> float:
    """The side's lead in banked ore over the best other side, squeezed to between 0 and 1."""
    best = 0
    for side in range(position.rules.sides):
        if side != side_of(position, seat):
            best = max(best, side_ore(position, side))
    lead = side_ore(position, seat) - best
    return 0.5 + 0.5 * lead / (abs(lead) + MARGIN_SCALE)
