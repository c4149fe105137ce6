"""The Bounds lab in words."""

import math

from engine.bounds import occam
from engine.bounds.calculator import Solution
from engine.bounds.counting import attribute_bits, lecture_tree_bits, tree_code_bits
from engine.bounds.features import DIMENSIONS, Row
from engine.bounds.formulas import BOUNDS, Bound
from engine.bounds.occam import Growth, Razor
from engine.bounds.quantities import QUANTITIES
from engine.bounds.scene import BoundsScene, Calculator
from engine.bounds.trials import Outcome
from engine.bounds.worlds import WORLDS, Fit
from engine.text.words import Story, counted, percent, rounded


def answer(calculator: Calculator, solution: Solution) -> Story:
    bound = BOUNDS[calculator.bound]
    delta = from_log(solution.log_delta)
    epsilon = rounded(solution.epsilon)
    headline = {
        "epsilon": f"ε = {epsilon} with {counted(solution.m, 'example')}",
        "m": f"This bound needs {counted(solution.m, 'example')} to reach ε = {calculator.epsilon}",
        "delta": f"δ = {delta} for ε = {calculator.epsilon} with {counted(solution.m, 'example')}",
    }[calculator.unknown]
    total = rounded(solution.total)
    if solution.log_delta >= 0:
        return Story(f"{headline}: vacuous", "A failure probability of 1 or more promises nothing. Raise m or ε.")
    if solution.is_vacuous:
        return Story(f"{headline}: vacuous", f"It bounds the true error by {total}, but no error exceeds 1 anyway.")
    parts = "" if bound.needs_perfect_fit else f"{rounded(solution.train)} + {epsilon} = "
    promise = f"Except with probability δ = {delta} over the sample, the true error is at most {parts}{total}."
    return Story(headline, promise if bound.is_proven else f"This is an estimate, and no proven bound: {parts}{total}.")


def claim(bound: Bound) -> str:
    return "Bound on the true error" if bound.is_proven else "Estimate of the true error"


def filled_in(calculator: Calculator, solution: Solution) -> str:
    numbers = {name: _as_factor(getattr(calculator, name)) for name in QUANTITIES}
    numbers |= {"m": f"{solution.m:,}"} | (
        {"delta": from_log(solution.log_delta)} if calculator.unknown == "delta" else {}
    )
    return f"{BOUNDS[calculator.bound].filled.format(**numbers)}\n= {rounded(solution.epsilon, 4)}"


def from_log(log: float) -> str:
    """Also for numbers too large or too small for a float."""
    if abs(log) < 20:
        return rounded(math.exp(log))
    exponent = math.floor(log / math.log(10))
    digits = f"{math.exp(log - exponent * math.log(10)):.3g}" if abs(log) < 1e10 else "1"
    return f"{digits}e{exponent}".replace("-", "−")


def verdict(outcome: Outcome) -> Story:
    delta = float(outcome.scene.delta)
    samples = len(outcome.fits)
    epsilon = outcome.epsilon
    failed = outcome.failures(epsilon)
    tally = f"failed in {failed:,} of {counted(samples, 'sample')} ({percent(failed / samples)})"
    if (honest := outcome.honest_epsilon) is not None:
        return Story(
            f"The bound for one hypothesis {tally}; δ is {_as_percent(delta)}",
            f"We kept the luckiest of {outcome.world.size:,}, so that bound ({rounded(epsilon)}) does not apply. "
            f"The union bound ({rounded(honest)}) does, and failed in {outcome.failures(honest):,}.",
        )
    needed = outcome.needed
    most = confidence(outcome.scene)
    factor = f"loose by a factor of {rounded(epsilon / needed, 2)}" if needed > 1e-12 else "loose by any factor"
    return Story(
        f"The bound {tally}; δ allows {_as_percent(delta)}",
        f"The gap is true error minus training error. In {most} of samples it is at most {rounded(needed)}, and the "
        f"bound on it is {rounded(epsilon)}: {'vacuous, and ' * (epsilon >= 1)}{factor}.",
    )


def confidence(scene: BoundsScene) -> str:
    return _as_percent(1 - float(scene.delta))


def sample_facts(fit: Fit) -> list[tuple[str, str]]:
    facts = {"training error": fit.train, "true error": fit.true, "gap": fit.gap}
    return [(name, f"{value:.3f}".replace("-", "−")) for name, value in facts.items()]


def about(scene: BoundsScene) -> str:
    if scene.pane == "trials":
        return f"{WORLDS[scene.trials.case].about} Each sample is fitted by the lowest training error."
    if scene.pane == "trees":
        return f"Simulated. The target is: {occam.TARGET_IN_WORDS}. Some labels are flipped."
    return (
        "Simulated. All 1,000 features matter, each less than the one before. A linear classifier uses the first few."
    )


def tree_title(growth: Growth, k: int) -> str:
    return f"{leaves(k)}: training error {growth.train[k - 1]:.3f}, true error {growth.true[k - 1]:.3f}"


def code_title(scene: BoundsScene, k: int) -> str:
    n = scene.trees.attributes
    title = f"Its code: {2 * k - 1} + {k} + {k - 1} × {attribute_bits(n)} = {tree_code_bits(k, n)} bits"
    return title + f" (the lecture counts {rounded(lecture_tree_bits(k, n))})" * (scene.trees.count == "tree")


def razor_story(scene: BoundsScene, growth: Growth, razor: Razor) -> Story:
    chosen = razor.chosen
    best = growth.best
    weight = scene.trees.weight
    errors = f"The chosen tree’s true error is {growth.true[chosen - 1]:.3f}"
    if growth.true[chosen - 1] - growth.true[best - 1] < 1e-12:
        outcome = f"{errors}, the lowest of all."
    else:
        fault = "overfits" if chosen > best else "underfits"
        outcome = f"{errors}. It {fault}: {leaves(best)} give {growth.true[best - 1]:.3f}."
    if weight != 1:
        is_good = growth.true[chosen - 1] - growth.true[best - 1] < 0.01
        lesson = "A loose bound still gives the right form of penalty." if is_good else "Try another weight."
    elif scene.trees.count == "tree":
        lesson = "The lecture’s count is shorter than any real code, so this sum is no proven bound."
    else:
        lesson = f"Nothing was tuned, and the sum, {razor.total[chosen - 1]:.3f}, is a bound on that error."
    times = "" if weight == 1 else f"{rounded(float(weight))} × "
    return Story(f"Training error + {times}penalty is lowest at {leaves(chosen)}", f"{outcome} {lesson}")


def cost_story(scene: BoundsScene, k: int) -> Story:
    bits = occam.bit_count(scene.trees)
    n = scene.trees.attributes
    return Story(
        "Leaves cost linearly, and attributes only logarithmically",
        f"{leaves(k).capitalize()} on {n:,} attributes take {rounded(bits(k, n))} bits. Twice the leaves take "
        f"{rounded(bits(2 * k, n))}, but twice the attributes only {rounded(bits(k, 2 * n))}.",
    )


def leaves(count: int) -> str:
    return "1 leaf" if count == 1 else f"{count:,} leaves"


def features_story(scene: BoundsScene, rows: list[Row]) -> Story:
    examples = counted(scene.features.m, "simulated example")
    if len(rows) < len(DIMENSIONS):
        return Story(f"Fitting more and more features of {examples}…", "")
    best = min(rows, key=lambda row: row.true)
    lowest = min(rows, key=lambda row: row.bound or math.inf)
    choice = f"The bound is lowest at {lowest.d:,}." if (lowest.bound or 1) < 1 else "Every bound is vacuous."
    return Story(
        f"With {examples}, the true error is lowest at {best.d:,} features",
        "More features fit the sample as well or better (“bias”), and raise the VC term (“variance”). "
        f"{choice} Try another m.",
    )


def features_table(rows: list[Row]) -> list[list[str]]:
    """A cell may have a remark on a second line."""
    table = [["Features", "Training\n“bias”", "VC term\n“variance”", "Bound", "True error"]]
    for row in rows:
        term = "none\nm < VC"
        bound = "none"
        if row.term is not None and row.bound is not None:
            term = f"{row.term:.3f}"
            bound = f"{row.bound:.3f}" + "\nvacuous" * (row.bound >= 1)
        table.append([f"{row.d:,}\nVC = {row.vc:,}", f"{row.train:.3f}", term, bound, f"{row.true:.3f}"])
    return table


def _as_factor(text: str) -> str:
    return f"({text})" if any(mark in text for mark in "*/×·x") else text


def _as_percent(share: float) -> str:
    return f"{100 * share:.10g}%"
