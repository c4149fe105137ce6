"""The random-target experiment at several sizes."""

from collections.abc import Callable, Sequence

from engine.core.jobs import Job, share
from engine.perceptron.modes.targets.experiment import TargetRuns, try_targets
from engine.perceptron.modes.targets.sizes import USUAL_SIZES
from engine.perceptron.narration import mean_updates
from engine.perceptron.settings import PerceptronSettings
from engine.text.words import Story, counted, percent, rounded


def sizes_for(scene: PerceptronSettings) -> list[int]:
    return sorted({*USUAL_SIZES, scene.size})


def try_sizes(scene: PerceptronSettings, report: Callable[[list[TargetRuns]], None]) -> Job[list[TargetRuns]]:
    """Smallest first, since they are the quickest."""
    sizes = sizes_for(scene)
    results: list[TargetRuns] = []
    for m in sizes:
        done = sum(result.m for result in results) / sum(sizes)
        results.append((yield from share(try_targets(m, scene.runs, scene.seed, scene.delta), done, m / sum(sizes))))
        report(list(results))
    return results


def runs_at(m: int, results: Sequence[TargetRuns]) -> TargetRuns | None:
    """None until that size has been tried."""
    return next((result for result in results if result.m == m), None)


def targets_story(scene: PerceptronSettings, results: Sequence[TargetRuns]) -> Story:
    here = runs_at(scene.size, results)
    if here is None:
        return Story("Learning many random targets…", "")
    bound = here.blumer
    verdict = ", which is vacuous" if bound >= 1 else ""
    chance = rounded(float(1 - scene.delta), 6)
    return Story(
        f"m = {here.m:,}: on average {mean_updates(here.mean_updates)}, "
        f"and a true error of {percent(here.mean_disagreement)}",
        f"Over {counted(len(here.updates), 'simulated target')}. With probability {chance}, "
        f"Blumer’s bound keeps the true error below {rounded(bound)}{verdict}.",
    )
