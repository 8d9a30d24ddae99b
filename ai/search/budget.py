"""How much a search may think."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

UNLIMITED = 1 << 30


@dataclass(frozen=True)
class Budget:
    """A search ends with its simulations or its seconds, or when `stop` is set.

    Every thread of the search reads the clock.
    """

    simulations: int = UNLIMITED
    seconds: float = math.inf
    clock: Callable[[], float] = time.perf_counter  # `monotonic` is coarse on Windows
    stop: Event = field(default_factory=Event)
