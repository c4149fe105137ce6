"""Occam's razor in words."""

from engine.bounds.counting import attribute_bits, tree_code_bits
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trees
from engine.bounds.trees.occam import Razor
from engine.bounds.trees.trace import TARGET_IN_WORDS, TreesTrace
from engine.text.words import Story, agree, rounded

_ROUNDING = 1e-12


def about(scene: BoundsScene) -> str:
    return f"Simulated. The target is: {TARGET_IN_WORDS}. The noise is a label’s chance of being flipped."


def tree_title(trace: TreesTrace, k: int) -> str:
    return f"{_leaves(k)}: training error {trace.train[k - 1]:.3f}, true error {trace.true_error(k):.3f}"


def code_title(settings: Trees, k: int) -> str:
    n = settings.attributes
    title = f"Tree {k}’s word: {2 * k - 1} + {k} + {k - 1} × {attribute_bits(n)} = {tree_code_bits(k, n)} bits"
    count = settings.tree_count
    if count.aside:
        return f"{title} ({count.aside} {rounded(count.bits(k, n))})"
    return title


def razor_story(settings: Trees, razor: Razor) -> Story:
    penalty = "penalty" if settings.weight == 1 else f"{rounded(float(settings.weight))} × penalty"
    return Story(
        f"Training error + {penalty} is lowest at {_leaves(razor.chosen)}",
        f"{_outcome(razor)} {_lesson(settings, razor)}",
    )


def cost_story(settings: Trees, k: int) -> Story:
    bits = settings.tree_count.bits
    n = settings.attributes
    return Story(
        "Leaves cost linearly, and attributes only logarithmically",
        f"{_leaves(k)} on {n:,} attributes {agree(k, 'takes', 'take')} {rounded(bits(k, n))} bits. "
        f"Twice the leaves take {rounded(bits(2 * k, n))}, but twice the attributes only {rounded(bits(k, 2 * n))}.",
    )


def _outcome(razor: Razor) -> str:
    trace = razor.trace
    error = f"The chosen tree’s true error is {trace.true_error(razor.chosen):.3f}"
    if _excess_error(razor) < _ROUNDING:
        return f"{error}, the lowest of all."
    fault = "overfits" if razor.chosen > trace.best else "underfits"
    return f"{error}. It {fault}: {_leaves(trace.best)} give {trace.true_error(trace.best):.3f}."


def _lesson(settings: Trees, razor: Razor) -> str:
    if settings.weight == 0:
        return "With no penalty, the training error alone decides."
    if settings.weight != 1:
        if _excess_error(razor) < 0.01 and _has_penalty_helped(razor):
            return "Rescaled, this is still the right form of penalty."
        return "Try another weight."
    if settings.tree_count.caveat:
        return settings.tree_count.caveat
    return (
        f"Nothing was tuned, and the sum, {razor.total[razor.chosen - 1]:.3f}, bounds that error except with chance δ."
    )


def _has_penalty_helped(razor: Razor) -> bool:
    trace = razor.trace
    unpenalised = int(trace.train.argmin()) + 1
    return trace.true_error(unpenalised) - trace.true_error(razor.chosen) > _ROUNDING


def _excess_error(razor: Razor) -> float:
    trace = razor.trace
    return trace.true_error(razor.chosen) - trace.true_error(trace.best)


def _leaves(count: int) -> str:
    return "1 leaf" if count == 1 else f"{count:,} leaves"
