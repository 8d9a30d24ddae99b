"""The layers that read bags, in floats and with their gradients. bag_layers.pxd names the C twin.

They are most of a training step, and a library's gathers and scatters are several times slower.
"""

from typing import Any

from ai.net.sizes import MOVE_WIDTH
from ai.self_play.layout import Layer


def run_layer(layer: int, backwards: bool, revival: float, arrays: tuple[Any, ...]) -> None:
    """Add to the outputs. Or `backwards`, take them as gradients and add to the last two arrays.

    The arrays are numpy's, and contiguous: `rows` of int16, the next three of int32, and the rest
    of float32. The inputs are a pool's bias, or the gates of a score.

    A score's units that are below 0 add `revival` times half their square to the loss. Without
    that pull, many of them die early in training.
    """
    outputs, inputs, table, rows, ends, bags, parents, input_gradients, table_gradient = arrays
    for index, bag in enumerate(bags):
        picked = rows[ends[bag] : ends[bag + 1]]
        units, place, slopes, pull = table[picked].sum(axis=0), index, 1, 0
        if layer == Layer.POOL:
            units, place = (units + inputs).clip(0), parents[index]
            slopes = units > 0
        elif layer == Layer.SCORE:
            gate = inputs[parents[index]]
            pull = revival * (units + gate[:MOVE_WIDTH]).clip(None, 0)
            units, gains = (units + gate[:MOVE_WIDTH]).clip(0), gate[MOVE_WIDTH:]
            slopes = gains * (units > 0)
        if not backwards:
            outputs[place] += units @ gains if layer == Layer.SCORE else units
            continue
        flow = outputs[place] * slopes + pull
        for row in picked:
            table_gradient[row] += flow
        if layer == Layer.POOL:
            input_gradients += flow
        elif layer == Layer.SCORE:
            input_gradients[parents[index], :MOVE_WIDTH] += flow
            input_gradients[parents[index], MOVE_WIDTH:] += outputs[place] * units
