from enum import IntEnum


class Phase(IntEnum):
    """The parts of a round of online learning."""

    PREDICT = 0
    REVEAL = 1
    UPDATE = 2
