"""Count the labelings of a table of points that a hypothesis class can realise."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal

from engine.commands.options import add_parameter_flags, add_point_options, offering, parameter_values, point_columns
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.declarations.settings import with_named_values
from engine.formats.tables.points import PointTable, read_points
from engine.formats.tables.reader import read_table
from engine.formats.tables.table import Reading
from engine.geometry.points import Point
from engine.shattering import narration
from engine.shattering.classes import CLASSES, USUAL_CLASS, dimensions_by_name, dimensions_of, kind_named
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.shattering.verdict import judge
from engine.text.words import counted, listed


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument(
        "--class", dest="hypotheses", default=USUAL_CLASS, metavar="NAME", help=offering(dimensions_by_name())
    )
    add_parameter_flags(parser, CLASSES.values())


def run(options: Namespace) -> Report:
    dimensions_of(options.hypotheses)  # an unknown name is refused before the file is read
    table = read_points(finish(read_table(options.file)), point_columns(options))
    scene = with_parameters(_scene(table, options.hypotheses), parameter_values(options))
    return report(scene, has_labels=table.labels is not None, reading=table.reading)


def with_parameters(scene: ShatterScene, values: Mapping[str, Decimal]) -> ShatterScene:
    return with_named_values(scene, [scene.hypotheses, *CLASSES.values()], values)


def report(scene: ShatterScene, has_labels: bool, reading: Reading | None = None) -> Report:
    result = finish(tally(scene))
    size = len(scene.points)

    lines = [f"{scene.hypotheses.label}, on {counted(size, 'point')}.", narration.headline(result) + "."]
    if result.count is None or scene.hypotheses.remark_on_count(size, result.count):
        lines.append(narration.lesson(result))
    facts: dict[str, object] = {"points": size, "dichotomies": result.count, "shattered": result.shattered}
    if has_labels:
        verdict = judge(scene)
        facts["separable"] = verdict.evidence is None
        lines.append(narration.detail(scene, verdict))
        if verdict.evidence:
            lines.append("Points are lettered in the order of their rows.")
    return Report(lines, facts, reading)


def _scene(table: PointTable, hypothesis_class: str) -> ShatterScene:
    names = table.reading.roles["coordinates"]
    try:
        kind_named(hypothesis_class, len(names))
    except InputError as error:
        advice = "Choose some with --columns, or head the labels “label”."
        raise InputError(f"{error} The table’s are {listed(names)}. {advice}") from None
    labels = table.labels or [True] * len(table.points)
    return ShatterScene(tuple(map(Point, table.points, labels)), hypothesis_class, len(names))
