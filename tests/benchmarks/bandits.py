"""Pulls a second with 10 arms, against river and against the floor; and the memory of a thousand runs."""

import subprocess
import sys
from decimal import Decimal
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


def main() -> bool:
    # In turns, keeping the best of each, so that all feel the same load on the machine.
    turns = [
        (river_rate(lambda: bandit.Exp3(gamma=SCENE.learner().gamma, seed=1)), single_rate(SCENE), batch_rate(SCENE))
        for _ in range(3)
    ]
    theirs, single, batch = map(max, zip(*turns, strict=True))
    results = [
        at_least("EXP3, 1,000 runs × 10,000, against river", batch / theirs, 75),
        at_least("EXP3, one recorded run, against river", single / theirs, 3),
    ]
    print(f"{'EXP3, 1,000 runs, time over the floor':48}{floor_rate() / batch:12.1f}×")
    policies = {
        "ucb1": lambda: bandit.UCB(delta=1, seed=1),
        "thompson": lambda: bandit.ThompsonSampling(proba.Beta(), seed=1),
    }
    for name, make_policy in policies.items():
        theirs, scene = river_rate(make_policy), replace(SCENE, algorithm=name)
        single, batch = single_rate(scene), batch_rate(replace(scene, rounds=1000))
        print(
            f"{name + ', against river':48}{single / theirs:12.1f}× one run, {batch / theirs:.0f}× 1,000 runs × 1,000"
        )
    done = subprocess.run([sys.executable, "-c", IN_A_WINDOW], capture_output=True, check=True)
    return under("Peak memory of the window, 1,000 runs × 10,000", int(done.stdout) / 1000, 300) and all(results)
