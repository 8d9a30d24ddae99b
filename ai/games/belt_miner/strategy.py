# kernel
"""Belt Miner for the search: the script ranks moves and plays out, and an evaluation judges."""

from dataclasses import dataclass

from ai.games.belt_miner.candidate_moves import add_scan, list_candidates
from ai.games.belt_miner.evaluation import Standing, Values, appraise, judge_by_hand
from ai.games.belt_miner.learned.describing import describe
from ai.games.belt_miner.learned.features import FeatureValues
from ai.games.belt_miner.learned.net import Net, Signals, encode_features, judge
from ai.games.belt_miner.move_bias import leaning_to
from ai.games.belt_miner.position_cache import Memory, recall_judgement, recall_move
from ai.games.belt_miner.script.outlook import PATIENCE
from ai.games.belt_miner.script.ranking import Script
from ai.games.belt_miner.truce import noisy_truce
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist
from ai.search.strategy import Strategy
from ai.search.style import Manner
from engine.games.belt_miner.ending import side_ore
from engine.games.belt_miner.model import Ending, Position, Stage, side_of
from engine.games.belt_miner.search_state import BeltMinerState
from engine.games.belt_miner.turn import deciding_seat
from engine.kernel.native import assign, cast, dump, load, nested
from engine.kernel.state import State

MARGIN_SHARE = 0.05  # so that a rival plays on sensibly when the game is won or lost
MARGIN_SCALE = 6.0  # the lead, in ore, that earns half of what a margin can
DRAG = 0.02  # what a quiet round takes off a chance, so that a leader does not sit out the game
RIPENESS = 200  # with fewer visits, a node cannot tell its moves apart
HAND_SHARE = 0.3  # beside the net's, whose errors between like positions it evens out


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
    in_training: bool
    _scripts: Scripts
    _memory: Memory
    _values: Values
    _net: Net

    def __init__(
        self, seat: int, manner: Manner, own: bytes, others: bytes, values: bytes, net: bytes
    ) -> None:
        """The bytes are dumps: the Weights of the seat and of the others, Values and a Net.

        With no bytes for the net, the hand-written evaluation judges. With no foresight, the
        strategy is for training, and the net judges alone.
        """
        self.seat = seat
        self.aggression = manner.aggression
        self.noise = manner.noise
        self.learned = len(net) > 0
        self.foresight = manner.foresight
        self.in_training = manner.foresight == 0
        self._scripts = Scripts()
        self._memory = Memory()
        self._values = Values()
        self._net = Net()
        load(self._scripts.own.outlook.weights, own)
        load(self._scripts.others.outlook.weights, others)
        load(self._values, values)
        if self.learned:
            load(self._net, net)

    def rank(self, state: State, shortlist: Shortlist) -> None:
        position = cast(BeltMinerState, state).position
        script = _script_of(self._scripts, position, self.seat)
        list_candidates(script, position, self.noise > 0, self.in_training, shortlist)
        if not self.in_training:  # training has few candidates, and none to spare
            add_scan(script, position, shortlist)

    def playout_move(self, state: State) -> int:
        position = cast(BeltMinerState, state).position
        return recall_move(self._memory, _script_of(self._scripts, position, self.seat), position)

    def horizon(self, state: State) -> int:
        if cast(BeltMinerState, state).position.stage == Stage.SETUP:
            return state.seats
        return state.clock() + self.foresight * state.seats

    def leeway(self, state: State) -> int:
        """The hand-written evaluation plays best with all the foresight that it can get."""
        placing: bool = cast(BeltMinerState, state).position.stage == Stage.SETUP
        return state.seats if self.learned and self.foresight > 1 and not placing else 0

    def evaluate(self, state: State, results: SeatValues) -> None:
        position = cast(BeltMinerState, state).position
        if position.stage == Stage.OVER:
            for seat in range(state.seats):
                results.of[seat] = state.share(seat)
        else:
            judgement = recall_judgement(self._memory, position)
            if not judgement.known:
                self._judge(position, judgement.chances)
            assign(results, judgement.chances)
        kept = 1 - MARGIN_SHARE
        if position.stage != Stage.OVER or position.ending == Ending.STALEMATE:
            kept /= 1 + DRAG * max(0, position.round - position.last_banked - PATIENCE)
        for seat in range(state.seats):
            results.of[seat] = kept * results.of[seat] + MARGIN_SHARE * _margin(position, seat)

    def leaning(self, state: State, move: int) -> float:
        position = cast(BeltMinerState, state).position
        temper = leaning_to(self._scripts.own, position, move, self.aggression, self.noise)
        return temper + noisy_truce(position, move, self.noise)

    def ripeness(self) -> int:
        return RIPENESS

    def appraisal(self, state: BeltMinerState) -> tuple[bytes, bytes]:
        """The dumps of the net's Signals and of its Results, between set-up and the end."""
        standing = Standing()
        inputs = Signals()
        chances = SeatValues()
        appraise(self._values, state.position, standing)
        self._ask_net(state.position, standing, inputs, chances)
        return dump(inputs), dump(chances)

    def _judge(self, position: Position, chances: SeatValues) -> None:
        standing = Standing()
        appraise(self._values, position, standing)
        judge_by_hand(position, standing, chances)
        if not self.learned:
            return
        inputs = Signals()
        learned = SeatValues()
        self._ask_net(position, standing, inputs, learned)
        share: float = 0.0 if self.in_training else HAND_SHARE
        for seat in range(position.rules.players):
            chances.of[seat] = learned.of[seat] + share * (chances.of[seat] - learned.of[seat])

    def _ask_net(
        self, position: Position, standing: Standing, inputs: Signals, chances: SeatValues
    ) -> None:
        feature_values = FeatureValues()
        describe(standing, self._scripts.own.outlook.skies, position, feature_values)
        encode_features(position, feature_values, inputs)
        judge(self._net, position, inputs, chances)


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
