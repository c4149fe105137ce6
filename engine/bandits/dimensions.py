"""What a sweep can vary in the Bandits lab."""

from decimal import Decimal

import numpy as np
from msgspec.structs import replace

from engine.bandits.scene import BanditsScene
from engine.studies.dimensions import Dimension, parameter_dimensions, rounds_dimension, size_dimension

_GAPS = np.array([0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.8])
_MOST_ARMS = 64  # unless the scene has more


def dimensions(scene: BanditsScene) -> list[Dimension]:
    found = list(parameter_dimensions([scene.chosen_learner, scene.source], scene.count, scene.horizon))
    found.append(rounds_dimension(scene.rounds, _with_rounds, can_be_longer=not scene.uses_own_table))
    if scene.source.uses_means:
        about_arms = (
            "One arm has the highest of your means, and all the others have the next highest. "
            "Any tuned rate is tuned for each K."
        )
        about_gap = (
            "One arm has mean ½ + Δ/2, and all the others have ½ − Δ/2. A small gap is hard to see, but cheap to miss. "
            "A large one is costly to miss, but easy to see."
        )
        found.append(size_dimension("count", "Arms K", (2, max(_MOST_ARMS, scene.count)), _with_arms, about_arms))
        found.append(Dimension("gap", "Gap Δ", "Δ", _GAPS, _with_gap, about_gap, is_size=True))
    return found


def _with_rounds(scene: BanditsScene, rounds: int) -> BanditsScene:
    return replace(scene, rounds=rounds, runs=1)  # the sweep has a number of runs of its own


def _with_arms(scene: BanditsScene, count: int) -> BanditsScene:
    *_, second, best = sorted(scene.means)
    return replace(scene, means=(*[second] * (count - 1), best), pulls=())


def _with_gap(scene: BanditsScene, gap: float) -> BanditsScene:
    worse = (1 - Decimal(str(gap))) / 2
    return replace(scene, means=(*[worse] * (scene.count - 1), 1 - worse))
