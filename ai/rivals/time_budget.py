"""How much of the machine a rival gets while a person waits for it."""

import os
from typing import NamedTuple

from ai.net.edition import Edition
from ai.rivals.kinds import rival_kind

DECISION_SECONDS = 0.45  # a usual turn has four decisions that take thought
TURN_SECONDS = 4.0
DECISION_SHARE = 0.2  # of what is left of the turn, so that any number of builds fits in it
SHARED_FROM = 600  # a second thread does not pay for fewer simulations
THREADS = 2


class Pace(NamedTuple):
    threads: int
    seconds: float


def pace(edition: Edition, rival: str, spent: float) -> Pace:
    """The threads and wall-clock cap of a decision, after `spent` seconds of thought this turn."""
    shared = rival_kind(rival).rung(edition).simulations >= SHARED_FROM
    threads = min(THREADS, os.cpu_count() or 1) if shared else 1
    return Pace(threads, min(DECISION_SECONDS, DECISION_SHARE * max(0.0, TURN_SECONDS - spent)))
