# mypy: disable-error-code="import-not-found, import-untyped"
"""Belt Miner's value net on ONNX Runtime, one position at a time on one thread, beside ours.

Our time includes working out the facts. ONNX Runtime is handed them, already in its arrays.
"""

from itertools import count
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from ai.bench.evaluations import Evaluations
from ai.bench.measure import EVALUATIONS, GAME, positions
from ai.features.belt_miner.entry import FEATURES
from ai.net.edition import Edition
from ai.net.net_evaluator import NetEvaluator
from ai.net.shipped import shipped_path
from ai.net.sizes import EPSILON, WIDTH
from ai.net.weights_file import read_net, read_stored
from ai.self_play.layout import Tier
from ai.self_play.rollout import Rollout
from engine.kernel.state import State
from tools.training.bags import Bags
from tools.training.parts import Parts, inherited
from tools.yardstick.rates import rates

AGREEMENT = 0.01


class Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._names = map("t{}".format, count())

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(operator, names, [next(self._names)], **attributes))
        return str(self.nodes[-1].output[0])

    def constant(self, numbers: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(numbers), next(self._names)))
        return str(self.constants[-1].name)


def value_model(parts: Parts) -> bytes:
    """For two seats. The bags are padded with a row of zeros, which is the table's last."""
    node = Graph()
    table = node.constant(np.vstack([parts["value_table"], np.zeros((1, WIDTH), np.float32)]))

    def embed(bags: str) -> str:
        return node("ReduceSum", node("Gather", table, bags), [1], keepdims=0)

    def activate(units: str) -> str:
        ones = np.ones(WIDTH, np.float32)
        return node("Relu", node("RMSNormalization", units, ones, epsilon=EPSILON))

    pools = node(
        "MatMul", "owners", node("Relu", node("Add", embed("things"), parts["thing_bias"]))
    )
    own = node("Gemm", pools, parts["pool_matrix"], parts["seat_bias"])
    own = activate(node("Add", own, embed("seats")))
    both = node("Concat", own, node("Gather", own, [1, 0]), axis=1)
    matrix = np.vstack([parts["own_matrix"], parts["others_matrix"]])
    scores = node(
        "MatMul", activate(node("Gemm", both, matrix, parts["side_bias"])), parts["score"]
    )
    declare = helper.make_tensor_value_info
    inputs = [declare(name, TensorProto.INT64, [None, None]) for name in ("seats", "things")]
    inputs.append(declare("owners", TensorProto.FLOAT, [2, None]))
    outputs = [declare(node("Softmax", scores), TensorProto.FLOAT, [2])]
    graph = helper.make_graph(node.nodes, "value", inputs, outputs, node.constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 23)], ir_version=11)
    return bytes(model.SerializeToString())


def inputs_for(state: State, evaluator: NetEvaluator) -> dict[str, Any]:
    rollout = Rollout(evaluator, 0, 0.0, 0.0)
    rollout.play((state.copy(), state.copy(), state.copy()), [], 1)
    told: Any = Bags.joined([rollout.value.take()])
    bags = [list(rows) for rows in np.split(told.embedding.rows, told.embedding.ends[1:-1])]

    def padded(tier: Tier, shared: list[int]) -> Any:
        chosen = [shared + bags[bag] for bag in np.flatnonzero(told.tiers == tier)]
        longest = max(map(len, chosen))
        return np.array([bag + [-1] * (longest - len(bag)) for bag in chosen], np.int64)

    owners = np.cumsum(told.tiers == Tier.GROUP)[told.tiers == Tier.MEMBER] - 1
    return {
        "seats": padded(Tier.GROUP, bags[0]),
        "things": padded(Tier.MEMBER, []),
        "owners": np.array([owners == 0, owners == 1], np.float32),
    }


def report(seconds: float) -> list[str]:
    memory, shapes = read_stored(path := shipped_path(Edition(GAME)))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    model = value_model(inherited(memory, shapes, shapes))
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    vector, plain = (
        NetEvaluator(FEATURES.features(), read_net(path, FEATURES.facts, plain=plain), [])
        for plain in (False, True)
    )
    states, bindings = positions(), []
    feeds = [inputs_for(state, vector) for state in states]
    for state, feed in zip(states, feeds, strict=True):
        np.testing.assert_allclose(session.run(None, feed)[0], vector.values(state), atol=AGREEMENT)
        bindings.append(session.io_binding())
        bindings[-1].bind_output(session.get_outputs()[0].name)
        for name, numbers in feed.items():
            bindings[-1].bind_cpu_input(name, numbers)

    def theirs() -> int:
        for binding in bindings * EVALUATIONS:
            session.run_with_iobinding(binding)
        return len(states) * EVALUATIONS

    def ours(evaluator: NetEvaluator) -> int:
        for state in states:
            Evaluations(state, evaluator).values(EVALUATIONS)
        return len(states) * EVALUATIONS

    baseline = f"ONNX Runtime {onnxruntime.__version__}"
    rows = {f"Ours, {vector.net.instructions}": lambda: ours(vector), baseline: theirs}
    found = rates(rows | {"Ours, plain C": lambda: ours(plain)}, seconds)
    return [
        f"{row:24}{rate:12,.0f} a second{rate / found[baseline]:6.1f}"
        for row, rate in found.items()
    ]
