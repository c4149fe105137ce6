"""The comparison of few features with many, in words."""

from itertools import pairwise

from engine.bounds.features.trace import FeaturesTrace, LinearFit
from engine.bounds.scene import BoundsScene
from engine.text.words import Story, counted

_HEADINGS = ["Features", "Training\n“bias”", "VC term\n“variance”", "Bound", "True error"]


def about(scene: BoundsScene) -> str:
    return (
        "Simulated. All 1,000 features matter, each less than the one before. A linear classifier uses the first few."
    )


def story(scene: BoundsScene, trace: FeaturesTrace) -> Story:
    examples = counted(scene.features.m, "simulated example")
    if not trace.is_complete:
        return Story(f"Fitting more and more features of {examples}…", "")
    return Story(
        f"With {examples}, the true error is lowest at {trace.best.d:,} features",
        f"More features raise the VC term (“variance”). {_fit_of_the_sample(trace)} "
        f"{_choice_of_the_bound(trace)} Try another m.",
    )


def table(fits: list[LinearFit]) -> list[list[str]]:
    """A cell may have a remark on a second line."""
    return [_HEADINGS, *map(_cells, fits)]


def _fit_of_the_sample(trace: FeaturesTrace) -> str:
    """The best fit could only improve, but the one that is found minimises a smooth loss, not the errors."""
    course = f"The training error (“bias”) goes from {trace.few.train:.3f} to {trace.many.train:.3f}"
    for fewer, more in pairwise(trace.fits):
        if more.train > fewer.train:
            return f"{course}, with a rise at {more.d:,}, as the fit is not the best possible."
    return f"{course}, and never rises."


def _choice_of_the_bound(trace: FeaturesTrace) -> str:
    useful = [(fit.bound, fit.d) for fit in trace.fits if fit.bound is not None and fit.bound < 1]
    if not useful:
        return "Every bound is vacuous."
    _, d = min(useful)
    return f"The bound is lowest at {d:,}."


def _cells(fit: LinearFit) -> list[str]:
    features = f"{fit.d:,}\nVC = {fit.vc:,}"
    term = "none\nm < VC" if fit.term is None else f"{fit.term:.3f}"
    return [features, f"{fit.train:.3f}", term, _bound_cell(fit.bound), f"{fit.true:.3f}"]


def _bound_cell(bound: float | None) -> str:
    if bound is None:
        return "no limit"
    if bound >= 1:
        return f"{bound:.3f}\nvacuous"
    return f"{bound:.3f}"
