"""What is said of the sample as a whole: before the run, after it, and about its bound."""

from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.narration import at_most, bound_text, brief_vector, signed_name
from engine.perceptron.side_view import MOST_NAMED_POINTS
from engine.text.words import Story, agree, counted, letter, listed, percent, rounded

_WITHDRAWN = "Normalising w changes the run, and the proof no longer covers it: there is no bound."
_MOST_NAMED = 52  # on the canvas


def opening(trace: PerceptronTrace) -> Story:
    size = len(trace.places)
    geometry = trace.geometry
    boundary = _boundary(trace)
    if size == 0 and trace.is_flat:
        return Story("Place some points", "Click to add a + point, and Shift-click to add a − point.")
    if size == 0:
        return Story("Type some points", "Their table is under “More settings”.")
    if trace.lacks_only_bias:
        return Story(f"No {boundary} through the origin separates these points", _only_a_bias(trace))
    if geometry.may_have_missed_margin:
        return Story("No separator was found for these points", _conflict(trace))
    if geometry.conflict and trace.has_bias:
        return Story("These points cannot be separated, so the mistakes never end", _conflict(trace))
    if geometry.conflict:
        return Story(f"No {boundary} separates these points, with or without a bias", _conflict(trace))
    if trace.allowed_mistakes is None:
        return Story("What if w is normalised after each update?", _WITHDRAWN)
    advice = "Press Play, or drag a point to move the bound." if trace.is_flat else "Press Play."
    return Story(
        f"The perceptron will make {at_most(trace.allowed_mistakes)} on {counted(size, 'point')}",
        f"It starts at w = 0, and sees one point at a time. {advice}",
    )


def ending(trace: PerceptronTrace) -> Story:
    sentences = [_what_is_kept(trace)]
    if not trace.run.converged and _stopped_by(trace) != "one pass":
        sentences += _what_more_would_do(trace)
    if trace.keeps_last or trace.allowed_mistakes is not None:
        sentences.append(_allowance(trace))
    return Story(_how_it_ended(trace), " ".join(sentences))


def guarantee(trace: PerceptronTrace) -> str:
    geometry = trace.geometry
    if trace.lacks_only_bias:
        return f"{_conflict(trace)} So there is no margin, and no bound. With a bias, there would be a margin."
    if geometry.may_have_missed_margin:
        return _conflict(trace)
    if geometry.conflict:
        curves = " For a curved boundary, choose quadratic features." if trace.is_straight else ""
        return f"{_conflict(trace)} So there is no margin, and no bound R²/γ².{curves}"
    if geometry.margin is None or geometry.bound is None:
        return "There are no points yet."
    if trace.run.normalised:
        return _WITHDRAWN
    words = (
        f"R = {rounded(geometry.radius)} is the longest point’s length, and γ = {rounded(geometry.margin)} the margin "
        f"of the best separator, a unit vector w*. {_deciding(trace)} In any order, mistakes ≤ R²/γ² = "
        f"{bound_text(geometry.bound)}."
    )
    return f"{words} {_where_measured(trace)}".strip()


def errors_in_words(training: float | None, test: float | None) -> str:
    words = f"Training error {percent(training or 0)}"
    return f"{words}." if test is None else f"{words}, test error {percent(test)}."


def _stopped_by(trace: PerceptronTrace) -> str:
    schedule = trace.scene.schedule
    if trace.run.total_mistakes == schedule.most_updates:
        return "updates"
    return "one pass" if trace.scene.one_pass else "passes"


def _how_it_ended(trace: PerceptronTrace) -> str:
    run = trace.run
    total = counted(run.total_mistakes, "mistake")
    if run.converged and trace.scene.random_mistake:
        return f"Converged after {total}: no point is left wrong"
    if run.converged:
        return f"Converged after {total}: pass {run.passes:,} was clean"
    if _stopped_by(trace) == "updates":
        return f"Stopped at the limit of {counted(run.total_mistakes, 'update')}"
    if _stopped_by(trace) == "one pass":
        return f"One pass is over, with {total}"
    return f"Stopped at the pass limit of {run.passes:,}, after {total}"


def _what_is_kept(trace: PerceptronTrace) -> str:
    weights = brief_vector(trace.kept.weights(trace.length), 60)
    words = f"w = {weights}." if trace.keeps_last else f"{trace.kept.title} is {weights}."
    if trace.test or not trace.keeps_last:
        words += f" {errors_in_words(trace.training_error, trace.test_error)}"
    return words


def _what_more_would_do(trace: PerceptronTrace) -> list[str]:
    if trace.run.ends_separating:
        which = "This w" if trace.keeps_last else "The last w"
        return [f"{which} already separates the points: one more pass would be clean."]
    if trace.bound is not None:
        return [f"These points can be separated, but it needs more {_stopped_by(trace)}."]
    return []


def _boundary(trace: PerceptronTrace) -> str:
    if trace.is_quadratic:
        return "quadratic boundary"
    return "line" if trace.is_flat else "flat boundary"


def _only_a_bias(trace: PerceptronTrace) -> str:
    return (
        f"Only a bias is missing: a {_boundary(trace)} does separate these points, "
        "but it does not pass through the origin."
    )


def _deciding(trace: PerceptronTrace) -> str:
    deciding = trace.geometry.deciding
    who = listed(map(letter, deciding), 4) if len(deciding) <= 4 else f"{listed(map(letter, deciding), 4)} points"
    return f"{who} {agree(len(deciding), 'is nearest to it, and decides', 'are nearest to it, and decide')} γ."


def _where_measured(trace: PerceptronTrace) -> str:
    if trace.is_quadratic:
        return f"R and γ are measured among the features: {listed(trace.weight_names)}."
    if trace.has_bias:
        return (
            "With a bias, these are for points lifted by a 1: this is not the hard-margin SVM, whose line can differ."
        )
    return ""


def _allowance(trace: PerceptronTrace) -> str:
    if trace.lacks_only_bias:
        return _only_a_bias(trace)
    if trace.geometry.conflict:
        return _conflict(trace)
    if trace.allowed_mistakes is None:
        return _WITHDRAWN
    return f"The bound R²/γ² allows {bound_text(trace.allowed_mistakes)}."


def _conflict(trace: PerceptronTrace) -> str:
    if trace.geometry.may_have_missed_margin:
        return "The search was in floating point, so a margin below about R / 1,000,000 may have been missed."
    are_named = len(trace.places) <= (_MOST_NAMED if trace.is_flat else MOST_NAMED_POINTS)
    if trace.evidence:
        reason = trace.evidence.explain() if are_named else "the hulls of the + and the − points meet, at the ring"
        return f"No line separates these: {reason}."
    labels = trace.run.sample.labels
    names = [signed_name(index, labels[index]) for index in trace.geometry.conflict]
    unnamed = "the marked y x" if trace.is_straight else f"{len(names):,} of the vectors y x"
    corners = listed(names) if are_named else unnamed
    return f"No w makes y (w·x) > 0 for every point, since the origin lies in the hull of {corners}."
