"""Count the labelings of a table of points that a hypothesis class can realise."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal

from engine.commands.options import add_parameter_flags, add_point_options, offering, parameter_values
from engine.commands.report import Report
from engine.core.jobs import finish
from engine.declarations.settings import with_named_values
from engine.formats.reading import Reading
from engine.geometry.points import Point
from engine.shattering import narration
from engine.shattering.classes import CLASSES, USUAL_CLASS, dimensions_by_name, dimensions_of
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.shattering.verdict import judge
from engine.text.words import counted


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    parser.add_argument(
        "--class", dest="hypotheses", default=USUAL_CLASS, metavar="NAME", help=offering(dimensions_by_name())
    )
    add_parameter_flags(parser, CLASSES.values())


def run(options: Namespace) -> Report:
    from engine.commands.tables import points_to_shatter  # late, to keep it out of the window's start

    dimensions_of(options.hypotheses)  # an unknown name is refused before the file is read
    table = points_to_shatter(options)
    labels = table.labels or [True] * len(table.points)
    scene = ShatterScene(tuple(map(Point, table.points, labels)), options.hypotheses, len(table.points[0]))
    scene = with_parameters(scene, parameter_values(options))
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
