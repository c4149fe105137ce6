"""The Shatter lab in words."""

from collections.abc import Iterable
from fractions import Fraction

from engine.geometry.evidence import HullsMeet
from engine.geometry.points import PointSet
from engine.geometry.shapes import HalfSpace
from engine.shattering.classes.thresholds import Stumps
from engine.shattering.hypothesis_class import Argument
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import SAMPLED_POINTS, Survey, Verdict
from engine.text.words import Story, agree, attribute_name, counted, letter, listed, power_of_two, rounded


def headline(survey: Survey) -> str:
    size = len(survey.points)
    labelings = f"{1 << size:,} labelings" if size <= 20 else f"{power_of_two(size)} labelings"
    if size == 0:
        return "No points yet: the empty set is shattered"
    if survey.shattered:
        return f"Shattered: all {labelings} are possible"
    if survey.count is None:
        return f"Not shattered: some of the {labelings} are impossible"
    return f"Not shattered: {survey.count:,} of {labelings} are possible"


def detail(scene: ShatterScene, verdict: Verdict) -> str:
    noun = scene.hypotheses.noun
    found = verdict.hypothesis
    if not scene.points:
        how = "Click the canvas to add a point." if scene.dimensions <= 2 else "Type points into the table."
        return f"It has one labeling, which asks nothing. {how}"
    proof = f"No {noun} realises this labeling: {verdict.evidence.explain()}." if verdict.evidence else ""
    if scene.handles is not None:
        return f"{_own_attempt(noun, verdict)} {proof or _encouragement(scene, verdict)}"
    if isinstance(found, HalfSpace) and isinstance(scene.hypotheses, Stumps):
        return f"This labeling is possible: + where {_threshold(found)}."
    if isinstance(found, HalfSpace) and scene.dimensions > 2:
        return f"This labeling is possible: + where w·x + b > 0, with {_weights(found)}."
    if isinstance(found, HalfSpace) and found.margin is not None:
        margin = rounded(found.margin)
        return f"This labeling is possible. The widest separator keeps a margin of {margin} on each side."
    return proof or f"This labeling is possible: this {noun} holds the + points and no others."


def lesson(survey: Survey) -> str:
    """What the count proves about the VC dimension, and what it does not."""
    hypotheses = survey.hypotheses
    size = len(survey.points)
    vc = hypotheses.vc_dimension
    n = hypotheses.dimensions
    if size == 0:
        return "A set of points is shattered when every way of labeling them + and − is possible."
    if survey.count is None:
        return (
            f"There is no count past {hypotheses.most_counted} points, where it would take too long. "
            "The verdicts are still exact."
        )
    if isinstance(hypotheses, Stumps):
        proves = f"Shattered, so VC ≥ {size}." if survey.shattered else "One failed set proves no upper bound."
        return (
            f"Stumps on n = {n} attributes realise {survey.count:,} labelings here. No {size:,} points allow more than "
            f"2mn = {2 * size * n:,} or, more tightly, 2(m−1)n + 2 = {2 * (size - 1) * n + 2:,}. {proves}"
        )
    if survey.shattered:
        return (
            f"Every labeling has its {hypotheses.noun}, so this set is shattered. The VC dimension is the size of the "
            f"largest such set, so it is at least {size}. Can you shatter {size + 1}?"
        )
    advice = (
        f"Move the points: other sets of {size} can be shattered."
        if vc is None or size <= vc
        else "That takes an argument about every set: see the “Why” tab."
    )
    return f"One set that is not shattered does not prove VC\u00a0<\u00a0{size}. {advice}"


def gallery_title(scene: ShatterScene, survey: Survey) -> str:
    shown = len(survey.labelings)
    kind = "labeling" if scene.gallery == "all" else f"{scene.gallery} labeling"
    if survey.count is None or len(survey.points) > SAMPLED_POINTS:
        return f"No gallery past {min(survey.hypotheses.most_counted, SAMPLED_POINTS)} points"
    if survey.is_sample and scene.gallery == "possible":
        return f"{shown} of the {counted(survey.count, kind)}"
    if survey.is_sample:
        possible = f", {len(survey.possible)} possible" if scene.gallery == "all" else ""
        return f"A random sample of {counted(shown, kind)}{possible}"
    view = ", each seen from its own angle" if scene.dimensions > 2 else ""
    return ("Every labeling" if scene.gallery == "all" else counted(shown, kind)) + view


def why_story(scene: ShatterScene, argument: Argument | None) -> Story:
    hypotheses = scene.hypotheses
    vc = scene.hypotheses.vc_dimension
    if vc is None:
        return Story(f"{hypotheses.label} shatter sets of every size: VC = ∞", _convex_remark(scene))
    headline = f"Why no {vc + 1} points are shattered"
    if argument is None:
        return Story(headline, f"Add {counted(vc + 1 - len(scene.points), 'more point')} to see it on your own.")
    which = f"Among the first {vc + 1} points, " if len(scene.points) > vc + 1 else "Here, "
    return Story(headline + f": {argument.case}" * bool(argument.case), f"{which}{argument.evidence.explain()}.")


def conclusion(scene: ShatterScene, argument: Argument | None) -> str:
    vc = scene.hypotheses.vc_dimension
    if vc is None:
        return "No size is the largest that is shattered, so the VC dimension is infinite."
    words = f"Every set of {vc + 1} fails, so every larger set does too. Some set of {vc} is shattered, so VC = {vc}."
    if argument and isinstance(split := argument.evidence, HullsMeet) and scene.dimensions > 2:
        sides = (listed(map(letter, side), most=14) for side in (split.plus, split.minus))
        unused = " The others have weight 0." * (len(split.plus) + len(split.minus) <= vc)
        meeting = f"In both hulls: the point {_vector(split.where)}."
        return f"The Radon split: {' against '.join(sides)}. {meeting}{unused} {words}"
    return words


def growth_lesson(scene: ShatterScene) -> str:
    hypotheses = scene.hypotheses
    vc = scene.hypotheses.vc_dimension
    relation = "=" if hypotheses.growth_is_exact else "≤"
    formula = hypotheses.growth_formula
    if scene.dimensions > 2:
        formula = formula.replace("≤ d", f"≤ {scene.dimensions}")  # on the plot, d is the VC dimension
    known = f"Here Π(m) {relation} {formula}." if formula else "Here it has no simple formula; Sauer’s sum bounds it."
    if vc is None:
        return f"Π(m) is the most labelings on any m points. {known} There is no break point: it doubles for ever."
    return (
        f"Π(m) is the most labelings on any m points. {known} Past the VC dimension, {vc}, it falls below 2ᵐ "
        "and a polynomial bounds it. (On this plot, d means that VC dimension.)"
    )


def _convex_remark(scene: ShatterScene) -> str:
    if scene.hypotheses.shatters(PointSet(scene.places)):
        return "Each of these points is a corner of their hull, so they are shattered."
    return "These particular points are not shattered, but one good set of each size is enough: try a circle."


def _own_attempt(noun: str, verdict: Verdict) -> str:
    if not verdict.mistakes:
        return f"Your {noun} gets every point right."
    on_it = verdict.on_boundary
    aside = f" ({listed(map(letter, on_it), 3)} {agree(len(on_it), 'is', 'are')} on it)" if on_it else ""
    return f"Your {noun} gets {listed(map(letter, verdict.mistakes), 4)} wrong{aside}."


def _encouragement(scene: ShatterScene, verdict: Verdict) -> str:
    is_reversed = len(verdict.mistakes) == len(scene.points) and not verdict.on_boundary
    if is_reversed and scene.hypotheses.handle_action.startswith("Swap"):
        return "Its sides are the wrong way round: swap them."
    if verdict.mistakes:
        return f"Some {scene.hypotheses.noun} gets them all right: drag it by its edge or its handles."
    return "That is one labeling; shattering needs them all."


def _threshold(stump: HalfSpace) -> str:
    axis, sign = next((axis, weight) for axis, weight in enumerate(stump.weights) if weight)
    name = attribute_name(axis, len(stump.weights))
    value = -stump.bias / sign
    digits = next((d for d in range(3, 17) if Fraction(f"{float(value):.{d}g}") == value), None)
    return f"{name} {'>' if sign > 0 else '<'} {rounded(float(value), digits) if digits else _number(value)}"


def _weights(half_space: HalfSpace) -> str:
    """Whole numbers if they are short, since those can be checked on paper."""
    numbers = [w * half_space.bias.denominator for w in half_space.weights] + [half_space.bias.numerator]
    largest = max(map(abs, numbers))
    if largest < 10**6:
        return f"w = {_vector(map(Fraction, numbers[:-1]))} and b = {_number(Fraction(numbers[-1]))}"
    *weights, bias = (rounded(number / largest, 4) for number in numbers)
    return f"w ≈ ({', '.join(weights)}) and b ≈ {bias}"


def _vector(values: Iterable[Fraction]) -> str:
    return f"({', '.join(map(_number, values))})"


def _number(value: Fraction) -> str:
    """Exact where that is short."""
    is_short = max(abs(value.numerator), value.denominator) < 10**6
    return str(value).replace("-", "−") if is_short else f"≈{rounded(float(value), 4)}"
