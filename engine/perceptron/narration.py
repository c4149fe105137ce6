"""The perceptron's run in words."""

import math

from engine.core.phases import Phase
from engine.geometry.points import Coordinates
from engine.perceptron.experiments import Margins, Orders
from engine.perceptron.run import Step
from engine.perceptron.sources import MARGINS, RADIUS, SOURCES
from engine.perceptron.trace import PerceptronTrace
from engine.text.decimals import shown
from engine.text.words import Story, counted, letter, listed, rounded, sign

_WITHDRAWN = "Normalising w changes the run, and the proof no longer covers it: there is no bound."
_MOST_NAMED = 52  # on the canvas


def story(trace: PerceptronTrace, t: int, phase: Phase) -> Story:
    if t == 0:
        return _opening(trace)
    run = trace.run
    step = trace.run.step(t)
    name = letter(step.which)
    so_far = run.mistakes(t)
    if phase is Phase.PREDICT:
        side = "is on neither side" if step.score == 0 else f"is on the {sign(step.score > 0)} side"
        return Story(f"{_when(trace, step)}{name} arrives, and {side}", f"w·x = {shown(step.score)}. Is that right?")
    if phase is Phase.UPDATE and t == trace.length and trace.scene.mode != "adversary":
        return _ending(trace)
    if trace.scene.mode == "adversary" and phase is Phase.UPDATE:
        tally = f"{counted(so_far, 'mistake')} forced, of at most {int(trace.bound or 0):,}"
        return Story(
            f"{'A mistake' if step.is_mistake else 'No mistake'}: {tally}",
            "Place the next point where the shading is the wrong colour for the target’s side. "
            "Points close to both lines teach the perceptron least.",
        )
    if not step.is_mistake:
        return Story(
            f"{_when(trace, step)}{name} is {sign(step.label > 0)}, as predicted",
            f"y (w·x) > 0, so w stays as it is. {_tally(trace, so_far)}",
        )
    why = "w·x = 0 takes no side, which counts as a mistake." if step.score == 0 else "It was on the wrong side."
    if phase is Phase.REVEAL:
        return Story(f"{_when(trace, step)}{name} is {sign(step.label > 0)}: mistake {so_far:,}", why)
    verb = "added to" if step.label > 0 else "taken from"
    return Story(
        f"Mistake {so_far:,}: point {name} is {verb} w, which becomes {vector(step.after)}",
        f"Adding y·x raises y (w·x) for this point. {_tally(trace, so_far)}",
    )


def rule(trace: PerceptronTrace, t: int, phase: Phase) -> list[str]:
    tail = ", then scale to length 1" * trace.run.normalised
    lines = ["predict the sign of w·x", "see the label y; y (w·x) ≤ 0 is a mistake", f"if so, w ← w + y·x{tail}"]
    if t == 0:
        return lines
    step = trace.run.step(t)
    lines[0] = f"w·x = {vector(step.before)}·{vector(step.point)} = {shown(step.score)}"
    if phase >= Phase.REVEAL:
        verdict = "≤ 0: a mistake" if step.is_mistake else "> 0: right"
        lines[1] = f"y = {sign(step.label > 0)}1, so y (w·x) = {shown(step.label * step.score)} {verdict}"
    if phase is Phase.UPDATE:
        total = f"{vector(step.before)} {sign(step.label > 0)} {vector(step.point)}"
        update = f"w ← {total}{', scaled to length 1' * trace.run.normalised} = {vector(step.after)}"
        lines[2] = update if step.is_mistake else "no mistake, so w stays"
    return lines


def bound_text(bound: float) -> str:
    """Rounded down, so that its whole part is the number of mistakes allowed."""
    parts = 100 if bound < 100 else 10
    return f"{math.floor(bound * parts) / parts:,.2f}".rstrip("0").rstrip(".") if bound < 1e12 else rounded(bound)


def vector(values: Coordinates) -> str:
    return f"({', '.join(map(shown, values))})"


def guarantee(trace: PerceptronTrace) -> str:
    """The bound with its numbers, or why there is none."""
    geometry = trace.geometry
    if geometry.conflict:
        return f"{conflict(trace)} So there is no margin, and no bound."
    if geometry.margin is None or geometry.bound is None:
        return "There are no points yet."
    if trace.run.normalised:
        return _WITHDRAWN
    lifted = " With a bias, R and γ are those of the lifted points (x₁, x₂, 1): γ is not the gap on the canvas."
    return (
        f"R = {rounded(geometry.radius)} is the longest point’s length, and γ = {rounded(geometry.margin)} the margin "
        f"of the best separator, a unit vector w*. In any order, mistakes ≤ R²/γ² = {bound_text(geometry.bound)}."
        if trace.scene.mode == "perceptron"
        else f"Points stay within R = {RADIUS} of the origin, and γ = {rounded(geometry.margin)} clear of the target "
        f"w*. However they are chosen, mistakes ≤ R²/γ² = {bound_text(geometry.bound)}."
    ) + lifted * trace.scene.has_bias


def conflict(trace: PerceptronTrace) -> str:
    is_named = len(trace.run.order) <= _MOST_NAMED
    if trace.evidence:
        reason = trace.evidence.explain() if is_named else "the hulls of the + and the − points meet, at the ring"
        return f"No line separates these: {reason}."
    labels = trace.run.sample.labels
    members = trace.geometry.conflict
    names = listed(signed_name(i, labels[i]) for i in members) if is_named else "the marked y·x"
    return f"w must have a positive product with each y·x. But the origin lies in the hull of {names}, so none does."


def signed_name(index: int, label: int) -> str:
    return sign(label > 0) + letter(index)


def proof(trace: PerceptronTrace) -> str:
    if trace.run.normalised:
        return "The proof needs w·w* to pile up, by at least γ with each mistake. Scaling w back undoes that: no bound."
    if trace.geometry.bound is None:
        return "Each mistake still adds at most R² to ‖w‖². But with no separator w*, nothing forces w to grow."
    return (
        "A mistake adds y (w*·x) ≥ γ to w·w*. It adds at most R² to ‖w‖², since y (w·x) ≤ 0. And w* has length 1, so "
        f"kγ ≤ w·w* ≤ ‖w‖ ≤ R√k. The two ends meet at k = R²/γ² = {bound_text(trace.geometry.bound)}."
    )


def about(trace: PerceptronTrace) -> str:
    scene = trace.scene
    return f"{SOURCES[scene.source].about or scene.about} {scene.rescaling.describe()}".strip()


def orders_lesson(trace: PerceptronTrace, orders: Orders) -> str:
    low = int(orders.mistakes.min())
    high = int(orders.mistakes.max())
    spread = f"from {low:,} to {high:,} mistakes" if low < high else f"{counted(low, 'mistake')} each time"
    cut = f" {orders.unfinished:,} stopped before a clean pass." * bool(orders.unfinished and not trace.scene.one_pass)
    bound = "" if trace.bound is None else f" The bound, {bound_text(trace.bound)}, is the same for every order."
    return f"The same points in {counted(len(orders.mistakes), 'random order')}: {spread}.{cut}{bound}"


def margins_lesson(trace: PerceptronTrace, result: Margins) -> str:
    column = MARGINS.index(trace.scene.margin)
    scene = trace.scene
    return (
        f"{counted(len(result.mistakes), 'simulated sample')} of {counted(scene.size, 'point')} within R = {RADIUS}, "
        f"learned with no bias. Kept γ = {shown(scene.margin)} clear of a line, they cost at most "
        f"{counted(int(result.worst[column]), 'mistake')}; the bound is {rounded(result.bounds[column], 4)}. "
        "The bound on the canvas is for its own points and their best margin."
    )


def _opening(trace: PerceptronTrace) -> Story:
    size = len(trace.run.order)
    geometry = trace.geometry
    if trace.scene.mode == "adversary":
        return Story(
            "You are the adversary: how many mistakes can you force?",
            "Click inside the circle and outside the band to place the next point. The target gives it its label.",
        )
    if not size:
        return Story("Place some points", "Click to add a + point, and Shift-click to add a − point.")
    if geometry.conflict:
        if not trace.scene.has_bias:
            return Story("No line through the origin separates these points", f"{conflict(trace)} Would a bias help?")
        return Story("These points cannot be separated, so the mistakes never end", conflict(trace))
    if trace.bound is None:
        return Story("What if w is normalised after each update?", _WITHDRAWN)
    return Story(
        f"The perceptron will make at most {counted(int(trace.bound), 'mistake')} on {counted(size, 'point')}",
        "It starts at w = 0, and sees one point at a time. Press Play, or drag a point to move the bound.",
    )


def _ending(trace: PerceptronTrace) -> Story:
    run = trace.run
    total = counted(run.mistakes(run.rounds), "mistake")
    weights = f"w = {vector(run.weights(run.rounds))}."
    if trace.geometry.conflict:
        remark = conflict(trace)
    else:
        remark = _WITHDRAWN if trace.bound is None else f"The bound R²/γ² allows {int(trace.bound):,}."
    if run.converged:
        return Story(f"Converged after {total}: pass {run.passes:,} was clean", f"{weights} {remark}")
    if trace.scene.one_pass:
        return Story(f"One pass is over, with {total}", f"{weights} {remark}")
    later = " These points can be separated, but it needs more passes." * (trace.bound is not None)
    return Story(f"Stopped at the pass limit of {run.passes:,}, after {total}", f"{weights}{later} {remark}")


def _tally(trace: PerceptronTrace, so_far: int) -> str:
    return f"Mistakes so far: {so_far:,}" + ("." if trace.bound is None else f", of at most {int(trace.bound):,}.")


def _when(trace: PerceptronTrace, step: Step) -> str:
    return "Point " if trace.run.passes == 1 else f"Pass {step.pass_number:,}: point "
