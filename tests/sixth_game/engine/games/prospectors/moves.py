# kernel
"""The verbs. A move's first part is a claim."""

from enum import IntEnum


class Verb(IntEnum):
    SURVEY = 0
    DIG = 1
    REST = 2
