"""A finite class and its rounds, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.phases import Phase
from engine.perceptron.modes.finite.analysis import ClassAnalysis
from engine.perceptron.modes.finite.table import first_of, hypothesis_name
from engine.perceptron.modes.finite.trace import ClassTrace
from engine.text.words import Story, agree, counted, listed, rounded, sign


class ChainLink(NamedTuple):
    value: str
    short_name: str
    name: str
    evidence: str


def chain(analysis: ClassAnalysis, names: Sequence[str]) -> list[ChainLink]:
    """Each value is at most the next."""
    shattered = listed(names[point] for point in analysis.shattered)
    of_vc = f"{shattered} {agree(analysis.vc, 'is', 'are')} shattered, and no larger set is."
    forced = counted(analysis.littlestone, "mistake")
    of_tree = f"Any deterministic learner can be forced to {forced}, and the best to no more."
    sequence = ", ".join(f"{names[point]} {sign(label)}" for point, label in analysis.halving_sequence)
    of_halving = f"Forced by the labels {sequence}." if sequence else "It is never wrong."
    of_size = f"|H| = {analysis.table.size}, and each of Halving’s mistakes drops at least half."
    return [
        ChainLink(str(analysis.vc), "VC", "VC dimension", of_vc if analysis.vc else "No point gets both labels."),
        ChainLink(str(analysis.littlestone), "Littlestone", "Littlestone dimension", of_tree),
        ChainLink(str(analysis.halving_mistakes), "Halving", "Halving’s worst case", of_halving),
        ChainLink(rounded(analysis.log_size), "log₂|H|", "log₂|H|", of_size),
    ]


def chain_text(analysis: ClassAnalysis) -> str:
    return (
        f"VC {analysis.vc} ≤ Littlestone {analysis.littlestone} ≤ Halving {analysis.halving_mistakes} "
        f"≤ log₂ {analysis.table.size} {'=' if analysis.log_size.is_integer() else '≈'} {rounded(analysis.log_size)}"
    )


def story(trace: ClassTrace, t: int, phase: Phase) -> Story:
    if t == 0:
        return _opening(trace)
    played = trace.rounds[t - 1]
    point = trace.names[played.division.point]
    guess = sign(played.guess.label)
    if phase is Phase.PREDICT:
        who = "you predict" if trace.role == "learner" else f"{trace.learner.title} predicts"
        return Story(f"For {point}, {who} {guess}", played.guess.reason or "The adversary has not yet said.")
    verdict = f"mistake {trace.mistakes(t)}" if played.is_mistake else "no mistake"
    if phase is Phase.REVEAL:
        wrong = played.division.side(not played.label).bit_count()
        return Story(f"{point} is {sign(played.label)}: {verdict}", f"{counted(wrong, 'hypothesis')} got it wrong.")
    left = played.survivors.bit_count()
    tally = counted(trace.mistakes(t), "mistake")
    if left == 1:
        return Story(f"Only {hypothesis_name(first_of(played.survivors))} is left, after {tally}", _ending(trace))
    return Story(f"{point} is {sign(played.label)}: {left} hypotheses are left, after {tally}", _what_next(trace, t))


def rule(trace: ClassTrace, t: int, phase: Phase) -> list[str]:
    predict = "you predict" if trace.role == "learner" else trace.learner.step
    reveal = "see the label"
    update = "drop the hypotheses that were wrong"
    if t > 0:
        played = trace.rounds[t - 1]
        predict += f": {sign(played.guess.label)}"
        if phase >= Phase.REVEAL:
            reveal += f": {sign(played.label)}, {'a mistake' if played.is_mistake else 'as predicted'}"
        if phase is Phase.UPDATE:
            update += f": {trace.survivors(t - 1).bit_count()} → {played.survivors.bit_count()}"
    return [predict, reveal, update]


def tree_story(analysis: ClassAnalysis) -> Story:
    depth = analysis.littlestone
    if depth == 0:
        return Story("There is only one hypothesis, so the tree is a leaf", "No mistake can be forced.")
    return Story(
        f"A full tree of depth {depth}: an adversary can force {counted(depth, 'mistake')}",
        "It asks about the first point, says the opposite of the prediction, and follows that branch.",
    )


def tree_lesson(analysis: ClassAnalysis) -> str:
    return (
        "Each path agrees with the hypothesis at its end, so the adversary is never caught lying. "
        f"No full tree is deeper than {analysis.littlestone}: that is the Littlestone dimension."
    )


def growth_story(analysis: ClassAnalysis) -> Story:
    vc = analysis.vc
    if vc == analysis.table.points:
        return Story("All the points are shattered", f"So the VC dimension is their number, {vc}.")
    return Story(
        f"The labelings stop doubling at {counted(vc + 1, 'point')}",
        f"No set of {vc + 1} gets more than {analysis.growth[vc]} of its {2 ** (vc + 1)} labelings, "
        f"so the VC dimension is {vc}.",
    )


def growth_lesson(analysis: ClassAnalysis) -> str:
    counts = ", ".join(map(str, analysis.growth))
    return f"Π(m) is the most labelings on any m of these points. From m = 1 on, it is {counts}."


def _opening(trace: ClassTrace) -> Story:
    analysis = trace.analysis
    if analysis.table.size == 1:
        return Story("There is only one hypothesis", "So there is nothing to learn, and no mistake can be forced.")
    if trace.role == "adversary":
        return Story(
            f"You are the adversary: how many mistakes can you force on {trace.learner.title}?",
            "Click + or − below a point to give it that label. Some hypothesis must fit all that you say.",
        )
    if trace.role == "learner":
        point = trace.names[analysis.tree.levels[0][0]]
        detail = "Click + or − below it. One of the rows labels the points, but the adversary need not say which."
        return Story(f"You are the learner: what do you predict for {point}?", detail)
    size = f"{counted(analysis.table.size, 'hypothesis')} on {counted(analysis.table.points, 'point')}"
    return Story(chain_text(analysis), f"For these {size}. Press Play for Halving’s worst case.")


def _what_next(trace: ClassTrace, t: int) -> str:
    if trace.role == "learner":
        point = next(iter(trace.open_points)) if t == trace.length else trace.rounds[t].division.point
        return f"Now what do you predict for {trace.names[point]}?"
    if trace.role == "adversary":
        return "Label another point on which they disagree."
    if trace.rounds[t - 1].is_mistake:
        return "The majority was wrong, so at least half of them went."
    return "The adversary lets Halving be right here, to make a later vote go wrong."


def _ending(trace: ClassTrace) -> str:
    depth = trace.analysis.littlestone
    if trace.role == "learner":
        others = listed(f"{title} makes {mistakes}" for title, mistakes in trace.rivals.items())
        return f"This adversary forces at least {depth} on anyone. Against it, {others}."
    if trace.role == "watching":
        return f"No sequence costs Halving more. The best learner can guarantee {depth}."
    most = f"No sequence costs {trace.learner.title} more than {trace.allowed_mistakes}."
    return f"{most} Even the best learner can be forced to {depth}."
