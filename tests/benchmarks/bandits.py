"""Pulls a second with 10 arms, against river and against the floor; and the memory of a thousand runs."""

import subprocess
import sys
from decimal import Decimal
from functools import partial
from timeit import repeat

import numpy as np
from msgspec.structs import replace
from river import bandit, proba

from engine.bandits import trace
from engine.bandits.many import many
from engine.bandits.scene import BanditsScene
from engine.core.jobs import finish
from tests.benchmarks.report import at_least, under

SCENE = BanditsScene(means=tuple(Decimal(n) / 20 for n in range(5, 15)), rounds=10_000, runs=1000)
TARGETS = {"exp3-ix": 60, "explore-then-commit": 60, "exp3-loss-anytime": 40, "ucb1": 40}  # UCB1 with a width of 0.5

IN_A_WINDOW = """
import tempfile, pathlib
from tests.benchmarks import frames
app = frames.create_application()
window = frames.Window(pathlib.Path(tempfile.mkdtemp()))
window.show()
means = frames.examples("bandits")[0].scene.means * 2
frames.playing(window, "bandits", "A thousand", frames.SPEEDS[-1], rounds=10_000, means=means)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def rate(pulls: int, work, times: int = 3) -> float:
    return pulls / min(repeat(work, number=1, repeat=times))


def river_rate(make_policy) -> float:
    rewards = finish(SCENE.build_arms()).rewards(0, SCENE.rounds, 1).astype(int).tolist()
    arms = list(range(10))

    def work() -> None:
        policy = make_policy()
        for row in rewards:
            arm = policy.pull(arms)
            policy.update(arm, row[arm])

    return rate(SCENE.rounds, work)


def batch_rate(scene: BanditsScene) -> float:
    arms = finish(scene.build_arms())
    return rate(scene.runs * scene.rounds, lambda: finish(many(scene, arms, scene.runs)), times=2)


def single_rate(scene: BanditsScene) -> float:
    return rate(scene.rounds, lambda: finish(trace.run(scene)), times=5)


def floor_rate() -> float:
    """Just two random numbers and one exp for each pull."""
    rng = np.random.default_rng(0)

    def work() -> None:
        for _ in range(SCENE.rounds):
            np.exp(rng.random((2, SCENE.runs))[0])

    return rate(SCENE.runs * SCENE.rounds, work)


def best_of_turns(make_policy, *measures) -> list[float]:
    """Each rate over river's. In turns, keeping the best of each, so that all feel the same load on the machine."""
    turns = [(river_rate(make_policy), *(measure() for measure in measures)) for _ in range(3)]
    theirs, *ours = map(max, zip(*turns, strict=True))
    return [each / theirs for each in ours]


def against_exp3() -> list[bool]:
    def exp3():
        return bandit.Exp3(gamma=SCENE.learner().gamma, seed=1)

    batch, single, floor = best_of_turns(exp3, partial(batch_rate, SCENE), partial(single_rate, SCENE), floor_rate)
    results = [
        at_least("EXP3, 1,000 runs × 10,000, against river", batch, 75),
        at_least("EXP3, one recorded run, against river", single, 3),
    ]
    print(f"{'EXP3, 1,000 runs, time over the floor':48}{floor / batch:12.1f}×")
    scenes = [replace(SCENE, algorithm=name, parameters={"ucb1.width": Decimal("0.5")}) for name in TARGETS]
    ratios = best_of_turns(exp3, *(partial(batch_rate, scene) for scene in scenes))
    for (name, target), ratio in zip(TARGETS.items(), ratios, strict=True):
        results.append(at_least(f"{name}, against river's Exp3", ratio, target))
    return results


def against_its_like(name: str, make_policy, targets: tuple[float, float]) -> list[bool]:
    scene = replace(SCENE, algorithm=name)
    single, batch = best_of_turns(
        make_policy, partial(single_rate, scene), partial(batch_rate, replace(scene, rounds=1000))
    )
    return [
        at_least(f"{name}, one run, against river", single, targets[0]),
        at_least(f"{name}, 1,000 runs × 1,000, against river", batch, targets[1]),
    ]


def main() -> bool:
    results = against_exp3()
    results += against_its_like("ucb1", lambda: bandit.UCB(delta=1, seed=1), (2, 40))
    results += against_its_like("thompson", lambda: bandit.ThompsonSampling(proba.Beta(), seed=1), (2, 40))
    done = subprocess.run([sys.executable, "-c", IN_A_WINDOW], capture_output=True, check=True)
    return under("Peak memory of the window, 1,000 runs × 10,000", int(done.stdout) / 1000, 300) and all(results)
