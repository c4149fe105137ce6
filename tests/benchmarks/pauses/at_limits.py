"""Each limit of docs/files.md: opening it, running it, its tabs, and saving it."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial

import numpy as np
from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QPushButton

from engine.bandits.learners import LEARNERS
from engine.bandits.scene import BanditsScene
from engine.bounds.labeled_table import LabeledTable, written_labels
from engine.bounds.scene import BoundsScene, Calculator
from engine.bounds.settings import BestStump, Coins, Features, Learning, Threshold, Tightest, Trees, Trials
from engine.core import limits
from engine.declarations.panels import COPY_TABLE
from engine.declarations.scene import Scene, lab_of
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Snapshot, encode_scene
from engine.perceptron.comparator import Comparator
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.tables import BitSettings, FiniteSettings, written_bits
from engine.shattering.scene import Game, ShatterScene
from gui.shell.tabs import LESSONS
from gui.widgets.identity import id_of
from tests.benchmarks.pauses import samples
from tests.benchmarks.pauses.meter import Meter, Row
from tests.lessons import encode_lesson

TARGET = 100

_RUN_PATIENCE = 4  # seconds
_TAB_PATIENCE = 0.5

Scenes = Iterator[tuple[str, Scene]]


def verdicts() -> Scenes:
    for name, dimensions in (("rays", 1), ("intervals", 1), ("half-spaces", 2), ("rectangles", 2)):
        yield name, ShatterScene(samples.points(limits.POINTS, dimensions), name, dimensions)
    for name in ("half-spaces", "discs", "convex-sets"):
        yield f"{name}, separable", ShatterScene(samples.points(limits.POINTS, 2, is_separable=True), name)


def many_coordinates() -> Scenes:
    for case, is_separable in (("12-D", False), ("12-D, separable", True)):
        points = samples.points(limits.POINTS, limits.DIMENSIONS, is_separable)
        yield case, ShatterScene(points, "half-spaces", limits.DIMENSIONS)
    yield "50-D stumps", ShatterScene(samples.points(limits.POINTS, limits.ATTRIBUTES), "stumps", limits.ATTRIBUTES)


def counts() -> Scenes:
    for name, count in (("half-spaces", limits.COUNTED_HALF_PLANE_POINTS), ("rectangles", 40), ("discs", 16)):
        yield f"{name}, {count}", ShatterScene(samples.points(count, 2), name)
    yield "convex sets, 16", ShatterScene(samples.points(16, 2), "convex-sets")
    yield "12-D, 16", ShatterScene(samples.points(16, limits.DIMENSIONS), "half-spaces", limits.DIMENSIONS)
    yield "a claim of 8", ShatterScene(samples.points(limits.CLAIM, 2), pane="game", game=Game(limits.CLAIM))


def longest_stump_table() -> LabeledTable:
    chance = np.random.default_rng(1)
    numbers = chance.random((limits.STUMP_CELLS // limits.STUMP_ROWS, limits.STUMP_ROWS))
    columns = tuple(" ".join(f"{value:.6f}" for value in column) for column in numbers)
    names = tuple(f"x{index}" for index in range(len(columns)))
    return LabeledTable("", names, columns, written_labels(chance.random(limits.STUMP_ROWS) < 0.5))


def bounds() -> Scenes:
    calculator = Calculator(m=str(limits.EXAMPLES), vc=str(limits.COMPLEXITY), delta="1e-100")
    yield "the calculator", BoundsScene(calculator=calculator)
    yield "every bound", BoundsScene("ranking", calculator)
    yield "a line", BoundsScene("learning", learning=Learning(limits.POINTS, sample=99, is_revealed=True))
    coins = Coins(limits.COINS, limits.FLIPS, rounds=limits.RUNS)
    yield "coins", BoundsScene("coins", coins=coins)
    yield "the luckiest coin", BoundsScene("luckiest", coins=coins)
    runs = limits.DRAWS // limits.SAMPLE_SIZE
    yield "the tightest fit", BoundsScene("tightest", tightest=Tightest(m=limits.SAMPLE_SIZE, runs=runs))
    yield "a threshold", BoundsScene("threshold", threshold=Threshold(limits.SAMPLE_SIZE, runs=runs))
    table = longest_stump_table()
    yield "a stump", BoundsScene("stumps", stumps=BestStump("own", table=table, test=table))
    for case in ("consistent", "agnostic", "half-planes", "trap"):
        trials = Trials(case, limits.POINTS, limits.EXPERTS, samples=limits.RUNS)
        yield f"trials, {case}", BoundsScene("trials", trials=trials)
    yield "trees", BoundsScene("trees", trees=Trees(limits.FITTED_EXAMPLES, limits.TREE_ATTRIBUTES))
    yield "features", BoundsScene("features", features=Features(limits.FITTED_EXAMPLES))


def perceptron() -> Scenes:
    yield "1,000 passes", PerceptronScene(own=samples.points(limits.POINTS, 2))
    yield "separable", PerceptronScene(own=samples.points(limits.POINTS, 2, is_separable=True), shuffled=True)
    yield "Halving", PerceptronScene(mode="halving", lines=limits.EXPERTS, rounds=limits.POINTS)


def mistake_bounds() -> Scenes:
    noisy = PerceptronScene(own=samples.points(limits.POINTS, 2), bias=True, more_tabs=True, pass_limit=50)
    yield "the average", replace(noisy, keep="average", test=noisy.own, comparator=Comparator(is_sought=True))
    yield "quadratic", replace(noisy, features="quadratic", keep="pocket", random_mistake=True)
    for count in (limits.POINTS, 200):
        points = samples.points(count, limits.PERCEPTRON_CELLS // count, is_separable=True)
        yield f"{count:,} wide points", replace(noisy, own=points, pass_limit=3)
    twelve = samples.points(limits.POINTS, limits.QUADRATIC_COORDINATES)
    yield "quadratic in 12-D", replace(noisy, own=twelve, features="quadratic", pass_limit=3)
    yield "random targets", PerceptronScene("targets", size=limits.TARGET_EXAMPLES, runs=limits.PERCEPTRON_RUNS)
    for mode in ("find-s", "winnow"):
        bits = BitSettings(attributes=limits.BIT_ATTRIBUTES, relevant=limits.RELEVANT_BITS, rounds=limits.POINTS)
        yield mode, PerceptronScene(mode, bits=bits)
    sparse = np.random.default_rng(1).random((limits.CLASS_HYPOTHESES, limits.CLASS_POINTS)) < 0.12
    yield "a class", PerceptronScene("finite", finite=FiniteSettings(tuple(map(written_bits, sparse))))


def experts() -> Scenes:
    noisy = ExpertsScene("weighted-majority", "noisy", rounds=limits.EXPERT_ROUNDS)
    yield "200 × 100,000", replace(noisy, experts=limits.ADVICE_CELLS // limits.EXPERT_ROUNDS)
    yield "4,096 × 4,882", replace(noisy, experts=limits.EXPERTS, rounds=limits.ADVICE_CELLS // limits.EXPERTS)
    yield "a market", replace(noisy, source="market")
    widest = replace(noisy, experts=limits.ADVICE_CELLS // limits.EXPERT_ROUNDS)
    yield "50 switches", replace(widest, algorithm="fixed-share", switches=limits.SWITCHES)
    yield "sleepers", replace(widest.with_source("dozing"), rounds=limits.EXPERT_ROUNDS)


def many_arms() -> Scenes:
    for name in LEARNERS:
        yield name, BanditsScene(name, runs=limits.RUNS).with_arms(limits.ARMS)


def many_rounds() -> Scenes:
    longest = BanditsScene(rounds=limits.BANDIT_ROUNDS, runs=limits.PULLS // limits.BANDIT_ROUNDS)
    yield "2 arms", longest
    yield "100 arms", longest.with_arms(limits.ARMS)
    yield "a game", BanditsScene(means=(Decimal("0.5"),) * limits.ARMS, turns=limits.TURNS, moves=(0,) * limits.TURNS)


def from_files(scenes: Callable[[], Scenes], meter: Meter) -> None:
    path = meter.folder / "scene.json"
    for case, scene in scenes():
        meter.prepare(partial(meter.window.show_tab, lab_of(scene)))
        path.write_bytes(encode_scene(Snapshot(scene)))
        meter.watch(f"{case}, opening", partial(meter.window.files.open, path), _RUN_PATIENCE)
        assert meter.window.lab.scene == scene or meter.window.busy, case
        use_and_save(case, meter)


def from_table(lab: str, table: Callable[[], str | bytes], meter: Meter) -> None:
    window = meter.window
    path = meter.folder / "table"
    content = table()
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    meter.prepare(partial(window.show_tab, lab))
    meter.watch("reading", partial(window.files.open, path))
    confirm = window.findChild(QDialog).confirm  # holding the dialog would keep its table in memory
    assert confirm.isEnabled()
    meter.watch("running", confirm.click, _RUN_PATIENCE)
    use_and_save("the table", meter)
    meter.watch("opening its scene", partial(window.files.open, meter.folder / "saved.json"), _RUN_PATIENCE)


def use_and_save(case: str, meter: Meter) -> None:
    meter.watch_autosave(case)
    if lab_of(meter.window.lab.scene) != "bounds":  # whose tabs are cases of their own
        meter.watch_tabs(case, _TAB_PATIENCE)
    meter.window.lab.stop()
    meter.watch_autosave(f"{case}, after a change")
    meter.watch(f"{case}, saving", partial(meter.window.files.save_to, meter.folder / "saved.json"))


def copied_run(meter: Meter) -> None:
    rounds = limits.EXPORTED_CELLS // (2 * limits.EXPERTS + 4)
    scene = ExpertsScene("weighted-majority", "noisy", limits.EXPERTS, rounds, pane="table")
    meter.prepare(partial(meter.window.workspace.show_scene, scene, None, rounds))
    (button,) = [each for each in meter.window.lab.findChildren(QPushButton) if id_of(each) == COPY_TABLE.id]
    meter.watch("copying", button.click)


def longest_lesson(meter: Meter) -> None:
    window = meter.window
    path = meter.folder / "longest.md"
    path.write_bytes(encode_lesson(samples.longest_lesson()))
    meter.prepare(partial(window.show_tab, LESSONS))
    meter.watch("opening", partial(window.files.open, path))
    meter.watch("the next step", partial(window.lessons.turn, 1))
    meter.watch("editing a copy", window.lessons.write_copy)
    meter.watch_autosave("the copy")


def rows() -> Iterator[Row]:
    scenes = {
        "verdicts on 2,000 points": verdicts,
        "12 and 50 coordinates": many_coordinates,
        "counts and galleries": counts,
        "bounds and experiments": bounds,
        "the perceptron": perceptron,
        "its other learners": mistake_bounds,
        "simulated experts": experts,
        "100 arms, 1,000 runs": many_arms,
        "a million pulls": many_rounds,
    }
    tables = {
        "2,000 × 50 coordinates": ("shatter", partial(samples.points_table, limits.POINTS, limits.ATTRIBUTES)),
        "100,000 prices": ("experts", partial(samples.prices_table, limits.EXPERT_ROUNDS)),
        "200 × 100,000 advice": ("experts", partial(samples.advice_table, 200, limits.EXPERT_ROUNDS)),
        "4,096 × 4,882 advice": ("experts", partial(samples.advice_table, limits.EXPERTS, 4882)),
        "5 × 100,000, in a workbook": ("experts", partial(samples.advice_workbook, 5, limits.EXPERT_ROUNDS)),
        "10 × 100,000 losses": ("experts", partial(samples.unit_table, 10, limits.EXPERT_ROUNDS, 6)),
        "7 × 1,000,000 rewards": ("bandits", partial(samples.unit_table, 7, limits.BANDIT_ROUNDS, 3)),
    }
    for name, make_scenes in scenes.items():
        yield Row(f"Limit, {name}", TARGET, partial(from_files, make_scenes))
    for name, (lab, table) in tables.items():
        yield Row(f"Limit, a table of {name}", TARGET, partial(from_table, lab, table))
    yield Row("Limit, a copied run of 2 million cells", TARGET, copied_run)
    yield Row("Limit, a lesson of 200 steps", TARGET, longest_lesson)
