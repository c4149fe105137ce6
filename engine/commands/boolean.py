"""Run Find-S or Winnow once over a table of labeled rows of bits."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from engine.commands.options import add_point_options
from engine.commands.report import Report
from engine.core.arrays import Bools
from engine.core.jobs import finish
from engine.declarations.registry import look_up
from engine.formats.reading import Reading
from engine.text.words import attribute_name, counted, rounded


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument("--algorithm", default="winnow", help="find-s or winnow (the default)")


def run(options: Namespace) -> Report:
    from engine.commands.tables import rows_of_bits  # late, to keep it out of the window's start

    table = rows_of_bits(options)
    names = table.reading.roles["bits"]
    return report(options.algorithm, table.rows, table.labels, names, table.reading)


def report(
    algorithm: str, rows: Bools, labels: Bools, names: Sequence[str] = (), reading: Reading | None = None
) -> Report:
    from engine.perceptron.modes.bits.formula import BitTarget
    from engine.perceptron.modes.bits.run import BIT_LEARNERS, one_pass

    kind = look_up("algorithm", algorithm, BIT_LEARNERS)
    count, n = rows.shape
    names = names or [attribute_name(axis, 2) for axis in range(n)]
    result = finish(one_pass(kind, rows, labels))
    learner = result.learners[-1]
    fit = finish(kind.fit(rows, labels))
    bound = None
    if isinstance(fit, BitTarget):
        bound = learner.bound(fit)
        guarantee = f"The rows fit {fit.written(names)}, so mistakes ≤ {kind.bound_formula} = {rounded(bound, 6)}."
    else:
        guarantee = f"No bound: it needs that {kind.assumption}. Row {fit.row + 1:,} {fit.reason}."
    lines = [
        f"{kind.title}, on {counted(count, 'row')} of {counted(n, 'bit')}.",
        f"Mistakes: {len(result.mistake_rounds):,}.",
        learner.summary(names),
        guarantee,
    ]
    facts = {"mistakes": len(result.mistake_rounds), "bound": bound, **learner.facts()}
    return Report(lines, facts, reading)
