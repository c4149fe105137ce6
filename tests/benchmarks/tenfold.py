"""Each job at a usual size and at ten times that: time and memory may grow only as the job itself does."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from time import perf_counter

import numpy as np

import engine
from engine.bounds.features.trace import fit_features
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Features, Trees, Trials
from engine.bounds.trees.trace import grow_trees
from engine.bounds.trials.trace import fit_samples
from engine.core.jobs import finish
from engine.course.lesson import Lesson
from engine.experts import trace as experts
from engine.experts.scene import ExpertsScene
from engine.formats.importing import carry_out, open_table
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from engine.perceptron.handing_over import for_shatter_lab
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.shattering.verdict import judge
from tests.lessons import course, decode_lesson, encode_lesson

SLACK = 2  # for logarithms, caches and noise

Work = Callable[[], object]


def reading(rows: int, columns: int, lab: str, values: int) -> Work:
    cells = np.random.default_rng(0).integers(0, values + 1, (rows, columns)) / values
    header = [f"c{n}" for n in range(columns - 1)] + ["outcome" if lab == "experts" else "last"]
    text = "\n".join(",".join(row) for row in [header, *([f"{v:g}" for v in row] for row in cells.tolist())])
    return lambda: finish(carry_out(finish(open_table(text, "", lab)), ExpertsScene()))


def prices(days: int) -> Work:
    dates = np.datetime64("1900-01-01") + np.arange(days)
    text = "Date,Close\n" + "\n".join(f"{day},{100 + n * 7 % 13}.5" for n, day in enumerate(dates))
    return lambda: finish(experts.run(finish(carry_out(finish(open_table(text, "", "experts")), ExpertsScene())).scene))


def points(size: int) -> ShatterScene:
    return for_shatter_lab(PerceptronScene(source="sample", size=size))


def on(make: Callable[[int], object], use: Callable[..., object]) -> Callable[[int], Work]:
    return lambda size: partial(use, make(size))


def sampling(case: str) -> Callable[[int], Work]:
    return on(lambda m: BoundsScene(trials=Trials(case, m, samples=20)), lambda s: finish(fit_samples(s)))


def noisy(count: int, rounds: int) -> Work:
    return lambda: finish(experts.run(ExpertsScene("weighted-majority", "noisy", count, rounds)))


def bandit(arms: int, rounds: int, runs: int) -> Work:
    return lambda: engine.run_bandit([0.5] * arms, rounds=rounds, runs=runs)


# The name, the usual size, how many times the work ten times that size is, and the job.
JOBS: list[tuple[str, int, int, Callable[[int], Work]]] = [
    ("Reading advice, rounds", 2000, 10, lambda n: reading(n, 30, "experts", 1)),
    ("Reading advice, experts", 300, 10, lambda n: reading(100, n, "experts", 1)),
    ("Reading rewards, rounds", 2000, 10, lambda n: reading(n, 5, "bandits", 10_000)),
    ("Reading and playing prices, days", 2500, 10, prices),
    ("Saving and opening a scene, points", 200, 10, on(points, lambda s: decode_scene(encode_scene(Snapshot(s))))),
    (
        "Saving and opening a lesson, steps",
        20,
        10,
        on(lambda n: Lesson("", course()[3].steps[:1] * n), lambda x: decode_lesson(encode_lesson(x).decode())),
    ),
    ("A verdict, points", 200, 10, on(points, judge)),
    ("Counting half-planes, points", 50, 100, on(points, lambda scene: finish(tally(scene)))),
    ("Fitting a finite class, m", 200, 10, sampling("agnostic")),
    ("Fitting half-planes, m", 100, 100, sampling("half-planes")),
    ("Growing a tree, m", 400, 10, lambda m: lambda: finish(grow_trees(Trees(m), 1))),
    ("Fitting 1,000 features, m", 500, 10, lambda m: lambda: finish(fit_features(BoundsScene(features=Features(m))))),
    (
        "The perceptron, points",
        200,
        10,
        on(lambda n: PerceptronScene(source="sample", size=n, one_pass=True), lambda s: finish(PERCEPTRON.run(s))),
    ),
    (
        "Halving, lines",
        400,
        10,
        lambda n: lambda: finish(PERCEPTRON.run(PerceptronScene("halving", lines=n))).agreement(3),
    ),
    ("Weighted Majority, rounds", 10_000, 10, lambda n: noisy(100, n)),
    ("Weighted Majority, experts", 400, 10, lambda n: noisy(n, 1000)),
    ("EXP3, rounds", 10_000, 10, lambda n: bandit(10, n, 1)),
    ("EXP3, arms", 10, 10, lambda n: bandit(n, 2000, 100)),
    ("EXP3, runs", 100, 10, lambda n: bandit(10, 2000, n)),
]


def measured(work: Work) -> tuple[float, float]:
    """The best time of three, and the peak of traced memory."""
    times = []
    for _ in range(3):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def main() -> bool:
    results = []
    for name, size, needed, job in JOBS:
        (time, memory), (more_time, more_memory) = measured(job(size)), measured(job(10 * size))
        results.append(more_time / time <= SLACK * needed and more_memory / memory <= SLACK * 10)
        print(
            f"{name:36}{size:7,} → ×10: {more_time / time:6.1f}× the time ({1000 * more_time:7.1f} ms), "
            f"{more_memory / memory:4.1f}× the memory ({more_memory / 1e6:5.1f} MB) ",
            "ok" if results[-1] else "MISSED",
        )
    return all(results)
