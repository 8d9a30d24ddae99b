# kernel
"""What the script cares about, in points. The numbers were tuned by self-play."""

from dataclasses import dataclass

from engine.games.time_miners.components import MAX_ELEMENTS, MAX_GOALS, MAX_KINDS
from engine.kernel.native import array


@dataclass
class Weights:
    near: float = 0.0  # a goal that needs no more work but is not met
    fading: float = 0.0  # how fast that falls with each action needed
    difficulty: list[float] = array(float, MAX_GOALS)  # corrects each goal's estimate of effort
    swap_margin: float = 0.0
    ship: list[float] = array(float, MAX_KINDS)
    small_fleet: float = 0.0  # the further worth of a second ship; less for each one after it
    first_gun: float = 0.0
    late: float = 0.0  # the share of all material worth that each of the leader's points takes
    least: float = 0.0  # the share that it keeps to the end
    element: list[float] = array(float, MAX_ELEMENTS)
    glut: float = 0.0  # how fast further units of an element lose their worth
    saving: float = 0.0  # the share of a ship's worth that is in having saved up for it
    time: float = 0.0
    idle_time: float = 0.0  # as `glut`, for Time
    lure: float = 0.0  # the share of next turn's work that counts in where a ship stops
    far_lure: float = 0.0  # what is left of that when the work is a turn further off
    rewind_first: float = 0.0
    kill: float = 0.0  # an enemy ship against one's own
    prey: list[float] = array(float, MAX_KINDS)  # corrects that for each kind
    last_ship: float = 0.0  # the share of its worth that a ship has if it would be replaced
    danger: float = 0.0
    escort: float = 0.0  # the share of the danger that is left beside an armed friend


def _padded(tuned: list[float], length: int) -> list[float]:
    """Components beyond the printed ones get the average."""
    return tuned + [sum(tuned) / len(tuned)] * (length - len(tuned))


GREEDY = Weights(
    near=0.91,
    fading=0.82,
    difficulty=_padded([1.7, 2.1, 0.51, 1.2, 1.8, 0.7, 1.1, 0.43, 1.2, 0.42, 0.48, 1.1], MAX_GOALS),
    swap_margin=0.011,
    ship=_padded([0.75, 1.6, 4.9, 9.9, 22.0], MAX_KINDS),
    small_fleet=1.4,
    first_gun=11.0,
    late=0.55,
    least=0.046,
    element=_padded([0.53, 0.21, 0.21, 0.13, 0.23], MAX_ELEMENTS),
    glut=0.2,
    saving=0.69,
    time=0.46,
    idle_time=0.74,
    lure=0.11,
    far_lure=0.63,
    rewind_first=0.96,
    kill=2.4,
    prey=_padded([0.76, 1.4, 0.45, 0.4, 0.57], MAX_KINDS),
    last_ship=0.076,
    danger=0.091,
    escort=0.25,
)
