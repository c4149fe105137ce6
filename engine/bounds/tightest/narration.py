"""The tightest fit in words."""

import math

from engine.bounds.gauges import Gauge, Gauges, gauge, noting_vacuous
from engine.bounds.scene import BoundsScene
from engine.bounds.tightest.trace import STRIP_NAMES, TightestTrace
from engine.text.decimals import shown
from engine.text.words import Story, agree, chance_from_log, counted, from_log, listed, rounded

SHAPES = {1: "interval", 2: "rectangle"}


def about(scene: BoundsScene) -> str:
    shape = SHAPES[scene.tightest.dimensions]
    return (
        f"Simulated. Points fall evenly, and are + inside the target. The fit is the smallest {shape} around the + "
        "points. A sample is bad if its true error is above ε. To bound that chance, a thin strip is laid "
        "inside each edge of the target."
    )


def sample_story(trace: TightestTrace, number: int) -> Story:
    epsilon = shown(trace.settings.epsilon)
    error = f"true error {rounded(trace.true_errors[number])}"
    missed = [name for name, is_missed in zip(STRIP_NAMES, trace.missed[number], strict=False) if is_missed]
    strips = f"the {listed(missed)} {agree(len(missed), 'strip', 'strips')}"
    share = f"A point lands in a given strip with chance ε/{trace.strips} = {rounded(trace.strip_weight)}."
    sample = f"Sample {number + 1:,}"
    if not missed:
        return Story(
            f"{sample} hit every strip: {error}, within ε = {epsilon}",
            f"{share} With a point in each, the fit can only be wrong inside the strips, which come to ε at most.",
        )
    if trace.are_bad[number]:
        return Story(
            f"{sample} is bad: {error}, above ε = {epsilon}",
            f"It missed {strips}. {share} With a point in each, the error would be at most ε: so every bad sample "
            "misses a strip.",
        )
    return Story(
        f"{sample} missed a strip, but is not bad: {error}",
        f"It missed {strips}, and is still within ε = {epsilon}. The proof counts it as bad anyway, which is one "
        "reason why the bound is loose.",
    )


def plain_sample_story(trace: TightestTrace, number: int) -> Story:
    """While the strips are hidden."""
    return Story(
        f"Sample {number + 1:,}: training error 0, true error {rounded(trace.true_errors[number])}",
        "The fit is wrong wherever it leaves out a part of the target.",
    )


def tally(trace: TightestTrace) -> Story:
    """While the bound is hidden."""
    bad = f"{int(trace.are_bad.sum()):,} of {counted(len(trace.fits), 'sample')}"
    return Story(
        f"In {bad}, the true error is above ε = {shown(trace.settings.epsilon)}",
        f"Each has m = {counted(trace.settings.m, 'example')}.",
    )


def verdict(trace: TightestTrace) -> Story:
    samples = counted(len(trace.fits), "sample")
    return Story(
        f"Mean true error {rounded(trace.mean_error)}; the bound failed in {trace.failures:,} of {samples}",
        f"Except with probability δ = {from_log(trace.log_delta)}, the true error is at most "
        f"{formula(trace)} = {bound_words(trace)}. That is the ε at which the bound on missing a strip comes to δ.",
    )


def sample_title(trace: TightestTrace, number: int) -> str:
    if not math.isfinite(trace.fits[number].max()):
        return f"Sample {number + 1:,} has no + point, so the fit is empty"
    if trace.are_bad[number] and not trace.are_bad[:number].any():
        return f"Sample {number + 1:,}, the first bad one"
    return f"Sample {number + 1:,}, and its tightest {SHAPES[trace.settings.dimensions]}"


def errors_title(trace: TightestTrace) -> str:
    return f"True errors, with mean {rounded(trace.mean_error)}"


def errors_axis(trace: TightestTrace) -> str:
    return f"true error · the bound is {formula(trace)}, with δ = {from_log(trace.log_delta)}"


def formula(trace: TightestTrace) -> str:
    return f"({trace.strips}/m) ln({trace.strips}/δ)"


def bound_words(trace: TightestTrace) -> str:
    return noting_vacuous(rounded(trace.bound), trace.bound >= 1)


def gauges(trace: TightestTrace) -> Gauges:
    samples = len(trace.fits)
    log = trace.log_miss_bound
    bound = f"that chance ≤ {trace.strips} exp(−mε/{trace.strips})"
    rows = [
        gauge("were bad", float(trace.are_bad.mean()), "true"),
        gauge("missed a strip", trace.misses / samples, "seen"),
        Gauge(bound, math.exp(log), noting_vacuous(chance_from_log(log), log >= 0), "bound"),
    ]
    return Gauges(f"The share of {counted(samples, 'sample')} that…", rows)
