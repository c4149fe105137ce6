"""The Shatter lab in words."""

from engine.shattering.classes import CLASSES
from engine.shattering.half_spaces import HalfSpace
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey, Verdict
from engine.words import agree, counted, letter, listed, power_of_two, rounded


def headline(points: int, count: int) -> str:
    if points == 0:
        return "No points yet: the empty set is shattered"
    if count == 1 << points:
        return f"Shattered: all {_labelings(points)} are possible"
    return f"Not shattered: {count:,} of {_labelings(points)} are possible"


def detail(scene: ShatterScene, verdict: Verdict) -> str:
    noun = CLASSES[scene.hypothesis_class].noun
    if not scene.points:
        return "Its one labeling asks nothing of a line. Click the canvas to add a point."
    proof = f"No {noun} splits this labeling: {verdict.evidence.explain()}." if verdict.evidence else ""
    if scene.handles is not None:
        return f"{_own_attempt(noun, verdict)} {proof or _encouragement(noun, verdict, len(scene.points))}"
    if isinstance(verdict.hypothesis, HalfSpace) and verdict.hypothesis.margin is not None:
        margin = rounded(verdict.hypothesis.margin)
        return f"This labeling is possible. The widest separator keeps a margin of {margin} on each side."
    return proof or f"This labeling is possible: with only one label, a {noun} just keeps every point on that side."


def lesson(survey: Survey) -> str:
    """What the count proves about the VC dimension, and what it does not."""
    size, vc = len(survey.points), survey.hypotheses.vc_dimension
    if size == 0:
        return "A set of points is shattered when every way of labeling them + and − is possible."
    if survey.shattered:
        return (
            f"Every labeling has its {survey.hypotheses.noun}: that is what shattered means. One such set proves "
            f"that the VC dimension is at least {size}. Add a point: can you shatter {size + 1}?"
        )
    advice = (
        f"Move the points: other sets of {size} can be shattered."
        if size <= vc
        else f"It takes a theorem: every set of {vc + 1} fails, so the VC dimension is {vc}."
    )
    return f"One set that is not shattered does not prove VC\u00a0<\u00a0{size}. {advice}"


def gallery_title(scene: ShatterScene, survey: Survey) -> str:
    shown = len(survey.labelings)
    kind = "labeling" if scene.gallery == "all" else f"{scene.gallery} labeling"
    if survey.is_sample and scene.gallery == "possible":
        return f"{shown} of the {counted(survey.count, kind)}"
    if survey.is_sample:
        return f"A random sample of {counted(shown, kind)}" + f", {len(survey.possible)} possible" * (
            scene.gallery == "all"
        )
    return "Every labeling" if scene.gallery == "all" else counted(shown, kind)


def _labelings(points: int) -> str:
    return f"{1 << points:,} labelings" if points <= 20 else f"{power_of_two(points)} labelings"


def _own_attempt(noun: str, verdict: Verdict) -> str:
    if not verdict.mistakes:
        return f"Your {noun} gets every point right."
    on_it = verdict.on_boundary
    aside = f" ({listed(map(letter, on_it), 3)} {agree(len(on_it), 'is', 'are')} on it)" if on_it else ""
    return f"Your {noun} gets {listed(map(letter, verdict.mistakes), 4)} wrong{aside}."


def _encouragement(noun: str, verdict: Verdict, points: int) -> str:
    if len(verdict.mistakes) == points and not verdict.on_boundary:
        return "Its sides are the wrong way round: swap them."
    if verdict.mistakes:
        return f"Some {noun} gets them all right: drag it, or turn it by its handles."
    return "That is one labeling; shattering needs them all."
