"""The numbers of a training run. A weights file keeps those that made it."""

from msgspec import Struct

from engine.editions import PRINTED


class Recipe(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str
    edition: str = PRINTED
    batches: int
    seed: int = 0
    start: str = ""  # the name of the weights that it began from, if any
    table: str = ""  # the name of the one game file that it played, if any
    smallest_table: float = 0.7  # the share of games; larger tables take longer
    greed: float = 0.04  # what earnings count for, beside the chance to win
    prize: float = 1.0  # what a win earns, where a winner's score earns about 1
    effort: float = 0.006  # what a move costs in earnings,
    free_batches: int = 200  # after so many; a net that cannot score yet would only learn to pass
    games_at_once: int = 512
    steps: int = 32  # that each of those games makes for a batch
    minibatch: int = 1024
    value_share: float = 0.4  # of the steps; neighbouring positions teach much the same
    policy_rate: float = 0.003
    value_rate: float = 0.002
    final_rate: float = 0.08  # the share of each rate that is left at the end
    weight_decay: float = 0.01
    revival: float = 0.000005  # the pull on a move's units that are below 0
    clip: float = 0.2
    entropy: float = 0.012
    group_entropy: float = 0.002  # the pull towards using every group of moves
    advantage_lambda: float = 0.7
    value_lambda: float = 0.85
    style_discount: float = 0.9  # for each of the seat's own decisions
    styled_seats: float = 0.16  # in a game that has styles
    averaged_batches: int = 40  # the reach of the running mean that is shipped
