"""How large the random-target experiment may be."""

from engine.core import limits

USUAL_SIZES = (10, 20, 50, 100, 200, 500)


def check_size(m: int, runs: int) -> None:
    limits.require_between("The number of examples", m, 1, limits.TARGET_EXAMPLES)
    limits.require_between("The number of runs", runs, 1, limits.SAMPLES)
    limits.require_at_most("Examples × runs", m * runs, limits.TARGET_DRAWS)
