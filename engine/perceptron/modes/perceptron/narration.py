"""What is said of the sample as a whole: before the run, after it, and about its bound."""

from engine.perceptron.narration import bound_text, signed_name, vector
from engine.perceptron.trace import WeightsTrace
from engine.text.words import Story, counted, listed, rounded

_WITHDRAWN = "Normalising w changes the run, and the proof no longer covers it: there is no bound."
_ONLY_A_BIAS = "Only a bias is missing: a line does separate these points, but it does not pass through the origin."
_MOST_NAMED = 52  # on the canvas


def opening(trace: WeightsTrace) -> Story:
    size = len(trace.places)
    if size == 0:
        return Story("Place some points", "Click to add a + point, and Shift-click to add a − point.")
    if trace.geometry.conflict and trace.has_bias:
        return Story("These points cannot be separated, so the mistakes never end", _conflict(trace))
    if trace.lacks_only_bias:
        return Story("No line through the origin separates these points", _ONLY_A_BIAS)
    if trace.geometry.conflict:
        return Story("No line separates these points, with or without a bias", _conflict(trace))
    if trace.allowed_mistakes is None:
        return Story("What if w is normalised after each update?", _WITHDRAWN)
    return Story(
        f"The perceptron will make at most {counted(trace.allowed_mistakes, 'mistake')} on {counted(size, 'point')}",
        "It starts at w = 0, and sees one point at a time. Press Play, or drag a point to move the bound.",
    )


def ending(trace: WeightsTrace) -> Story:
    run = trace.run
    total = counted(run.total_mistakes, "mistake")
    sentences = [f"w = {vector(run.weights(run.rounds))}."]
    if run.converged:
        headline = f"Converged after {total}: pass {run.passes:,} was clean"
    elif trace.scene.one_pass:
        headline = f"One pass is over, with {total}"
    else:
        headline = f"Stopped at the pass limit of {run.passes:,}, after {total}"
        if run.ends_separating:
            sentences.append("This w already separates the points: one more pass would be clean.")
        elif trace.bound is not None:
            sentences.append("These points can be separated, but it needs more passes.")
    sentences.append(_allowance(trace))
    return Story(headline, " ".join(sentences))


def guarantee(trace: WeightsTrace) -> str:
    geometry = trace.geometry
    if trace.lacks_only_bias:
        return f"{_conflict(trace)} So there is no margin, and no bound. With a bias, there would be a margin."
    if geometry.conflict:
        return f"{_conflict(trace)} So there is no margin, and no bound."
    if geometry.margin is None or geometry.bound is None:
        return "There are no points yet."
    if trace.run.normalised:
        return _WITHDRAWN
    words = (
        f"R = {rounded(geometry.radius)} is the longest point’s length, and γ = {rounded(geometry.margin)} the margin "
        f"of the best separator, a unit vector w*. In any order, mistakes ≤ R²/γ² = {bound_text(geometry.bound)}."
    )
    if trace.has_bias:
        words += " With a bias, R and γ are those of the lifted points (x₁, x₂, 1): γ is not the gap on the canvas."
    return words


def _allowance(trace: WeightsTrace) -> str:
    if trace.lacks_only_bias:
        return _ONLY_A_BIAS
    if trace.geometry.conflict:
        return _conflict(trace)
    if trace.allowed_mistakes is None:
        return _WITHDRAWN
    return f"The bound R²/γ² allows {trace.allowed_mistakes:,}."


def _conflict(trace: WeightsTrace) -> str:
    are_named = len(trace.places) <= _MOST_NAMED
    if trace.evidence:
        reason = trace.evidence.explain() if are_named else "the hulls of the + and the − points meet, at the ring"
        return f"No line separates these: {reason}."
    labels = trace.run.sample.labels
    names = [signed_name(index, labels[index]) for index in trace.geometry.conflict]
    corners = listed(names) if are_named else "the marked y x"
    return f"No w makes y (w·x) > 0 for every point, since the origin lies in the hull of {corners}."
