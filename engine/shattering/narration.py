"""The Shatter lab in words. What is particular to a class, the class says itself."""

from engine.core.errors import InputError
from engine.declarations.panels import MARGIN_LAYER
from engine.geometry.points import PointSet, shared_point_set
from engine.geometry.separation import support_vectors
from engine.geometry.shapes import HalfSpace, Hypothesis
from engine.shattering.hypothesis_class import Argument, HypothesisClass
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import SAMPLED_POINTS, Survey
from engine.shattering.verdict import Verdict
from engine.text.words import Story, agree, counted, letter, listed, power_of_two


def headline(survey: Survey) -> str:
    size = len(survey.points)
    labelings = f"{2**size:,} labelings" if size <= 20 else f"{power_of_two(size)} labelings"
    if size == 0:
        return "No points yet: the empty set is shattered"
    if survey.shattered:
        return f"Shattered: all {labelings} are possible"
    if survey.found_count is not None:
        return f"Found {survey.found_count:,} of {labelings}: not shown to be shattered"
    if survey.found is not None:
        return f"{size:,} points are too many to search for every labeling"
    if survey.shattered is None:
        return f"Undecided: the {labelings} are not counted"
    if survey.count is None:
        return f"Not shattered: some of the {labelings} are impossible"
    return f"Not shattered: {survey.count:,} of {labelings} are possible"


def outcome(survey: Survey | None) -> str:
    """The argument and the game count nothing."""
    if survey is None:
        return ""
    if survey.shattered:
        return "shattered"
    size = len(survey.points)
    if survey.found_count is not None:
        return f"found {survey.found_count:,} of {2**size:,}"
    if survey.shattered is None:
        return "undecided"
    if survey.count is None:
        return "not shattered"
    labelings = f"{2**size:,}" if size <= 20 else power_of_two(size)
    return f"{survey.count:,} of {labelings} labelings"


def headline_while_counting(scene: ShatterScene) -> str:
    doing = "Searching for" if scene.hypotheses.is_searched else "Counting"
    return f"{doing} the labelings of {counted(len(scene.points), 'point')}…"


def detail(scene: ShatterScene, verdict: Verdict) -> str:
    if not scene.points:
        return f"It has one labeling, which asks nothing. {_how_to_add(scene)}"
    if scene.own_labels_points and not verdict.mistakes:
        return f"The points take their labels from your {scene.hypotheses.noun}. Move a slider, and watch them change."
    if scene.is_by_hand:
        return f"{_own_attempt(scene, verdict)} {_proof(scene, verdict) or _encouragement(scene, verdict)}"
    if verdict.hypothesis:
        return scene.hypotheses.describe(verdict.hypothesis) + _as_an_svm(scene, verdict.hypothesis)
    return _proof(scene, verdict) or verdict.doubt


def lesson(survey: Survey) -> str:
    """What the count proves about the VC dimension, and what it does not."""
    hypotheses = survey.hypotheses
    size = len(survey.points)
    vc = hypotheses.vc_dimension
    if size == 0:
        return "A set of points is shattered when every way of labeling them + and − is possible."
    if survey.found_count is not None:
        return _what_a_search_shows(survey)
    if survey.count is None:
        return hypotheses.why_uncounted(survey.points)
    if remark := hypotheses.remark_on_count(size, survey.count):
        return remark
    if survey.shattered:
        return (
            f"Every labeling has its {hypotheses.noun}, so this set is shattered. The VC dimension is the size of the "
            f"largest such set, so it is at least {size}. Can you shatter {size + 1}?"
        )
    if not hypotheses.vc_is_known:
        advice = "That would take an argument about every set."
    elif vc is None or size <= vc:
        advice = f"Move the points: other sets of {size} can be shattered."
    else:
        advice = "That takes an argument about every set: see the “Why” tab."
    return f"One set that is not shattered does not prove VC\u00a0<\u00a0{size}. {advice}"


def _what_a_search_shows(survey: Survey) -> str:
    size = len(survey.points)
    part = survey.shattered_part
    if survey.shattered:
        return (
            f"A hypothesis was found and checked for every labeling, so VC\u00a0≥\u00a0{size}. "
            "A search cannot show where the VC dimension ends."
        )
    caution = "A labeling that was not found may still be possible: a search proves only what it finds."
    if not part:
        return caution
    shattered = f"{listed(map(letter, part), 8)} {agree(len(part), 'alone is', 'are')} shattered"
    return f"{shattered}, so VC\u00a0≥\u00a0{len(part)}. {caution}"


def gallery_title(scene: ShatterScene, survey: Survey) -> str:
    most = min(survey.hypotheses.most_counted, SAMPLED_POINTS)
    shown = len(survey.labelings)
    if len(survey.points) > most:
        return f"No gallery past {most} points"
    if survey.found is not None:
        which = {"possible": "found", "impossible": "not found"}.get(scene.gallery)
        if which:
            return f"{counted(shown, 'labeling')} {which}"
        return "Every labeling" if survey.shattered else "Every labeling, with “?” where nothing was found"
    if survey.count is None:
        return "No gallery, since the count is undecided"
    if survey.is_sample:
        if scene.gallery == "possible":
            return f"{shown} of the {counted(survey.count, 'possible labeling')}"
        if scene.gallery == "impossible":
            return f"A random sample of {counted(shown, 'impossible labeling')}"
        return f"A random sample of {counted(shown, 'labeling')}, {len(survey.possible)} possible"
    title = "Every labeling" if scene.gallery == "all" else counted(shown, f"{scene.gallery} labeling")
    is_projected = not scene.is_flat and not survey.hypotheses.takes_bits
    return f"{title}, {survey.hypotheses.shown_flat}" if is_projected else title


def why_story(scene: ShatterScene, argument: Argument | None) -> Story:
    hypotheses = scene.hypotheses
    vc = hypotheses.vc_dimension
    if not hypotheses.vc_is_known:
        return Story(f"{hypotheses.label}: the VC dimension is not known here", _at_least(hypotheses))
    if vc is None:
        remark = hypotheses.remark_on_set(PointSet(scene.places))
        return Story(f"{hypotheses.plain.label} shatter sets of every size: VC = ∞", remark)
    title = f"Why no {vc + 1} points are shattered"
    if argument is None:
        return Story(title, f"Add {counted(vc + 1 - len(scene.points), 'more point')} to see it on your own.")
    if argument.case:
        title = f"{title}: {argument.case}"
    where = f"Among the first {vc + 1} points" if len(scene.points) > vc + 1 else "Here"
    return Story(title, f"{where}, {argument.evidence.explain()}.")


def conclusion(scene: ShatterScene, argument: Argument | None) -> str:
    vc = scene.hypotheses.vc_dimension
    if not scene.hypotheses.vc_is_known:
        return "Any set that you shatter raises the lower bound. No number of failed sets gives an upper one."
    if vc is None:
        return "No size is the largest that is shattered, so the VC dimension is infinite."
    words = f"Every set of {vc + 1} fails, so every larger set does too. Some set of {vc} is shattered, so VC = {vc}."
    remark = scene.hypotheses.remark_on_argument(argument) if argument else ""
    return f"{remark} {words}" if remark else words


def growth_story(scene: ShatterScene) -> Story:
    hypotheses = scene.hypotheses
    vc = hypotheses.vc_dimension
    if not hypotheses.vc_is_known:
        detail = "Each labeling with one sign brings its opposite, so a polynomial still bounds the count."
        return Story(f"{hypotheses.label}: at most twice as many labelings", detail)
    if vc is None:
        return Story(f"{hypotheses.label}: the labelings double for ever", "Some set of every size is shattered.")
    m = vc + 1
    return Story(
        f"{hypotheses.label}: the labelings stop doubling at {counted(m, 'point')}",
        f"The VC dimension is {vc}, so no set of {m} has all {2**m:,} labelings. A polynomial bounds the count.",
    )


def growth_lesson(scene: ShatterScene) -> str:
    hypotheses = scene.hypotheses
    vc = hypotheses.vc_dimension
    if not hypotheses.growth_formula:
        known = "Here it has no simple formula; Sauer’s sum bounds it."
    elif hypotheses.growth_is_exact:
        known = f"Here Π(m) = {hypotheses.growth_formula}."
    else:
        known = f"Here Π(m) ≤ {hypotheses.growth_formula}."
    if not hypotheses.vc_is_known:
        return f"Π(m) is the most labelings on any m points. {known} The app does not know its break point."
    if vc is None:
        return f"Π(m) is the most labelings on any m points. {known} There is no break point: it doubles for ever."
    return (
        f"Π(m) is the most labelings on any m points. {known} Past the VC dimension, {vc}, it falls below 2ᵐ "
        "and a polynomial bounds it. (On this plot, d means that VC dimension.)"
    )


def note_on_change(before: ShatterScene, after: ShatterScene) -> str:
    """For a change of class that could not keep the points as they were."""
    if before.hypotheses is after.hypotheses:
        return ""
    try:
        after.hypotheses.check_places([point.at[: after.dimensions] for point in before.points])
    except InputError:
        return "This class cannot take your points, so it has placed its own. Undo brings yours back."
    if after.dimensions < before.dimensions and len(set(after.places)) < len(set(before.places)):
        used = counted(after.dimensions, "coordinate")
        return f"This class uses only {used}, so some of your points are now in one place. “Clear” starts afresh."
    return ""


def note_on_set_search(size: int, was_found: bool) -> str:
    if was_found:
        return f"A shattered set of {size} was found, so VC\u00a0≥\u00a0{size}."
    return f"No shattered set of {size} was found. That does not prove that there is none."


def _as_an_svm(scene: ShatterScene, found: Hypothesis) -> str:
    """A lesson that has not come to margins hides them, and so this too."""
    if not isinstance(found, HalfSpace) or found.margin is None or scene.hides(MARGIN_LAYER.id):
        return ""
    names = listed(map(letter, support_vectors(shared_point_set(scene.places), found)))
    subject = "It is" if scene.is_flat else "That is the widest separator:"
    return f" {subject} the hard-margin SVM, and its support vectors are {names}."


def _how_to_add(scene: ShatterScene) -> str:
    if scene.hypotheses.takes_bits:
        return "Click the grid to add a point."
    return "Click the canvas to add a point." if scene.is_flat else "Type points into the table."


def _at_least(hypotheses: HypothesisClass) -> str:
    return f"It is at least {hypotheses.plain.vc_dimension}, as with one sign."


def _proof(scene: ShatterScene, verdict: Verdict) -> str:
    if verdict.evidence is None:
        return ""
    return f"No {scene.hypotheses.noun} realises this labeling: {verdict.evidence.explain()}."


def _own_attempt(scene: ShatterScene, verdict: Verdict) -> str:
    noun = scene.hypotheses.noun
    if not verdict.mistakes:
        return f"Your {noun} gets every point right."
    wrong = listed(map(letter, verdict.mistakes), 4)
    if not verdict.on_boundary:
        return f"Your {noun} gets {wrong} wrong."
    on_it = listed(map(letter, verdict.on_boundary), 3)
    where = f"{agree(len(verdict.on_boundary), 'is', 'are')} {scene.hypotheses.where_unlabeled}"
    return f"Your {noun} gets {wrong} wrong ({on_it} {where})."


def _encouragement(scene: ShatterScene, verdict: Verdict) -> str:
    is_reversed = len(verdict.mistakes) == len(scene.points) and not verdict.on_boundary
    hypotheses = scene.hypotheses
    if is_reversed and (hypotheses.action_swaps_sides or hypotheses is not hypotheses.plain):
        return "Its sides are the wrong way round: swap them."
    if verdict.mistakes and verdict.doubt:
        return verdict.doubt
    if verdict.mistakes:
        return f"Some {hypotheses.noun} gets them all right: {hypotheses.how_to_adjust}."
    return "That is one labeling; shattering needs them all."
