"""Counting labelings: against one linear program for each, and as the number of points grows."""

import tracemalloc
from decimal import Decimal
from itertools import product
from time import perf_counter
from timeit import repeat

import numpy as np
from scipy.optimize import linprog

from engine.core.jobs import finish
from engine.geometry.points import PointSet, as_labeling
from engine.shattering.classes import CLASSES, class_named
from engine.shattering.classes.typed import TypedClass
from tests.benchmarks.report import at_least, within
from tests.engine.shattering.typed_like_built_in import TYPED_LIKE_BUILT_IN, six_point_sets

SEARCH_SECONDS = 2
LINES = class_named("half-spaces", 2)


def scattered(size: int, dimensions: int = 2) -> list[tuple[Decimal, ...]]:
    rows = np.random.default_rng(size).integers(-500, 500, (size, dimensions)).tolist()
    return [tuple(Decimal(value) / 100 for value in row) for row in rows]


def by_linear_programs(places: list[tuple[Decimal, ...]]) -> set[tuple[bool, ...]]:
    lifted = np.array([(*place, 1) for place in places], dtype=float)

    def is_possible(labeling: tuple[bool, ...]) -> bool:
        signed = np.where(labeling, -1, 1)[:, None] * lifted
        return linprog([0, 0, 0], signed, [-1] * len(places), bounds=(None, None)).success

    return set(filter(is_possible, product((True, False), repeat=len(places))))


def by_the_engine(places: list[tuple[Decimal, ...]]) -> set[tuple[bool, ...]]:
    return {as_labeling(mask, len(places)) for mask in finish(LINES.realised(PointSet(places)))}


def report_count(name: str, hypotheses, places: list[tuple[Decimal, ...]]) -> None:
    seconds = min(repeat(lambda: finish(hypotheses.count(PointSet(places))), number=1, repeat=2))
    tracemalloc.start()
    count = finish(hypotheses.count(PointSet(places)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{name:48}{1000 * seconds:8.1f} ms {peak / 1000:8,.0f} kB {count:10,} labelings")


def report_class(hypotheses) -> None:
    size = min(16, hypotheses.most_counted)
    places = scattered(size, hypotheses.dimensions)
    if hypotheses.takes_bits:
        places = [tuple(Decimal(x > -3) for x in place) for place in places]
    report_count(f"{hypotheses.label}, {size} points", hypotheses, places)


def search_is_quick(name: str, dimensions: int, formula: str) -> bool:
    """On the slowest of the sets that the tests use."""
    typed = TypedClass(dimensions, formula)
    seconds = []
    for places in six_point_sets(dimensions):
        start = perf_counter()
        finish(typed.search(PointSet(places)))
        seconds.append(perf_counter() - start)
    return within(f"Typed {name}: {formula}", max(seconds), SEARCH_SECONDS)


def main() -> bool:
    places = scattered(12)
    start = perf_counter()
    expected = by_linear_programs(places)
    theirs = perf_counter() - start
    assert by_the_engine(places) == expected
    ours = min(repeat(lambda: by_the_engine(places), number=1, repeat=20))
    is_met = at_least("All labelings of 12 points, against scipy", theirs / ours, 1000)
    for size in (50, 100, 200, 500):
        report_count(f"Half-planes, {size} points", LINES, scattered(size))
    report_count("Half-planes, 500 on a line", LINES, [(Decimal(i) / 10, Decimal(3 * i) / 10) for i in range(500)])
    for kind in CLASSES.values():
        if not kind.is_searched:
            report_class(class_named(kind.name, min(10, kind.spaces[-1])))
    return all([is_met, *(search_is_quick(*each) for each in TYPED_LIKE_BUILT_IN)])
