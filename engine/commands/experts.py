"""Run an algorithm on a table of experts' advice, of their losses, or of prices."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from engine.commands.options import option
from engine.commands.report import Report
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.experts import narration, trace
from engine.experts.rules import ALGORITHMS
from engine.experts.scene import ExpertsScene
from engine.formats.importing import read_experts_table
from engine.formats.tables.reader import read_table
from engine.formats.tables.table import Reading
from engine.text.decimals import parse_decimal, parse_whole
from engine.text.words import counted, rounded

_USUAL_ALGORITHM = {"advice": "halving", "losses": "exponentiated-gradient", "prices": "weighted-majority"}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a column for each expert, and “outcome”")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--losses", dest="kind", action="store_const", const="losses", help="FILE holds losses")
    kind.add_argument("--prices", dest="kind", action="store_const", const="prices", help="FILE holds daily prices")
    parser.set_defaults(kind="advice")
    parser.add_argument("--algorithm", choices=ALGORITHMS)
    parser.add_argument("--beta", default="0.5", help="for Weighted Majority (default: 0.5)")
    parser.add_argument("--eta", help="for Exponentiated Gradient (default: tuned to the number of rounds)")
    parser.add_argument("--seed", default="1", help="for the draws of a random rule (default: 1)")


def run(options: Namespace) -> Report:
    settings = ExpertsScene(
        beta=option("--beta", options.beta, parse_decimal),
        eta=None if options.eta is None else option("--eta", options.eta, parse_decimal),
        seed=option("--seed", options.seed, parse_whole),
    )
    table, reading = finish(read_experts_table(finish(read_table(options.file)), options.kind, options.file.name))
    scene = replace(settings.with_table(table), algorithm=options.algorithm or _USUAL_ALGORITHM[options.kind])
    return report(scene, reading)


def report(scene: ExpertsScene, reading: Reading | None = None) -> Report:
    whole = finish(trace.run(scene))
    result = whole.run
    end = whole.length
    rule = result.rule
    bound = result.bound(end)
    shares = result.shares(end)

    measure = "Expected loss" if rule.is_random else "Mistakes" if result.data.advice else "Loss"
    lines = [
        f"{rule.title} with {result.experts:,} experts, for {counted(end, 'round')}.",
        f"{measure}: {rounded(result.loss[end], 6)}.",
        f"Best expert: {result.leader(end)}, with {rounded(result.best[end], 6)}.",
        "No bound applies." if bound is None else f"Bound: {rule.bound_formula} = {rounded(bound, 6)}.",
    ]
    if not shares.any():
        story = narration.story(whole, end, Phase.UPDATE)
        lines += [f"{story.headline}. The table has {counted(result.data.length, 'round')}.", story.detail]
    if scene.prices:
        lines.append(narration.against_a_coin(result, end))
    facts = {
        "rounds": end,
        "experts": result.experts,
        "loss": _plainly(result.loss[end]),
        "best_expert": result.leader(end),
        "best_loss": _plainly(result.best[end]),
        "bound": bound,
        "weights": shares.tolist() if shares.any() else None,
    }
    if rule.is_random:
        facts["sampled_loss"] = _plainly(result.sampled_loss[end])
        lines.insert(2, f"Loss of the draws with seed {scene.seed}: {rounded(result.sampled_loss[end], 6)}.")
    return Report(lines, facts, reading)


def _plainly(loss: float) -> float:
    """A count of mistakes is a whole number in JSON too."""
    return int(loss) if loss.is_integer() else float(loss)
