# kernel
"""Recorded bags, on which training runs the layers of `ai.self_play.bag_layers`."""

from ai.self_play.bag_layers import run_layer


class EmbeddingBag:
    """Compiled, nothing checks the arrays' types or indexes."""

    rows: object
    ends: object

    def __init__(self, rows: object, ends: object) -> None:
        self.rows = rows
        self.ends = ends

    def forward(self, layer: int, outputs: object, given: tuple[object, ...]) -> None:
        """`given` has the inputs, the table, the bags and their parents."""
        inputs, table, bags, parents = given
        read = (inputs, table, self.rows, self.ends, bags, parents)
        run_layer(layer, False, 0.0, (outputs, *read, inputs, table))

    def backward(
        self,
        layer: int,
        flow: object,
        given: tuple[object, ...],
        gradients: tuple[object, object],
        revival: float,
    ) -> None:
        """The gradients are those of the inputs and of the table."""
        inputs, table, bags, parents = given
        read = (inputs, table, self.rows, self.ends, bags, parents)
        run_layer(layer, True, revival, (flow, *read, *gradients))
