"""Count the labelings of a table of points that a hypothesis class can realise."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from decimal import Decimal

from msgspec import UNSET

from engine.commands.options import add_parameter_flags, add_point_options, offering, parameter_values
from engine.commands.report import Report
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.declarations.settings import with_named_values
from engine.formats.reading import Reading
from engine.geometry.points import Point
from engine.shattering import narration
from engine.shattering.classes import CLASSES, USUAL_CLASS, dimensions_by_name, dimensions_of
from engine.shattering.classes.typed import TypedClass
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import findings_of, tally
from engine.shattering.typed.parsing import parse_formula
from engine.shattering.verdict import judge
from engine.text.words import counted, quoted, without_instructions


def add_options(parser: ArgumentParser) -> None:
    add_point_options(parser)
    one_class = parser.add_mutually_exclusive_group()
    names = [name for name in dimensions_by_name() if name != TypedClass.name]
    one_class.add_argument("--class", dest="hypotheses", default=USUAL_CLASS, metavar="NAME", help=offering(names))
    one_class.add_argument("--formula", metavar="TEXT", help="a class of your own, such as “a <= x <= b”")
    parser.add_argument("--either-sign", action="store_true", help="add each hypothesis’s opposite")
    add_parameter_flags(parser, CLASSES.values())


def run(options: Namespace) -> Report:
    from engine.commands.tables import points_to_shatter  # late, to keep it out of the window's start

    options.hypotheses = class_name(options.hypotheses, options.formula)
    table = points_to_shatter(options)
    labels = table.labels or [True] * len(table.points)
    points = tuple(map(Point, table.points, labels))
    scene = scene_of(points, options.hypotheses, options.formula, options.either_sign, parameter_values(options))
    return report(scene, has_labels=table.labels is not None, reading=table.reading)


def class_name(name: str, formula: str | None) -> str:
    """An unknown name or a faulty formula is refused before any file is read."""
    dimensions_of(name)
    if formula is None and name == TypedClass.name:
        raise InputError("A class of your own needs its formula.")
    if formula is None:
        return name
    if name not in (USUAL_CLASS, TypedClass.name):
        raise InputError(f"A formula is a class in itself, so it cannot go with {name}.")
    parse_formula(formula)
    return TypedClass.name


def scene_of(
    points: tuple[Point, ...], name: str, formula: str | None, either_sign: bool, values: Mapping[str, Decimal]
) -> ShatterScene:
    scene = ShatterScene(points, name, len(points[0].at), formula=formula or UNSET, either_sign=either_sign or UNSET)
    of_the_class = {parameter.name for parameter in scene.kind.parameters}
    for key in values:
        if key not in of_the_class:
            raise InputError(f"The class {name} has no parameter {quoted(key)}.")
    return with_named_values(scene, [scene.kind], values)


def report(scene: ShatterScene, has_labels: bool, reading: Reading | None = None) -> Report:
    result = finish(tally(scene))
    size = len(scene.points)

    lines = [f"{scene.hypotheses.label}, on {counted(size, 'point')}.", narration.headline(result) + "."]
    if result.count is None or scene.hypotheses.remark_on_count(size, result.count):
        lines.append(narration.lesson(result))
    facts: dict[str, object] = {"points": size, "dichotomies": result.count, "shattered": result.shattered}
    if scene.hypotheses.is_searched:
        facts = {"points": size, "found": result.found_count, "shattered": result.shattered}
    if has_labels:
        verdict = judge(scene, findings_of(result, scene))
        facts["separable"] = verdict.is_possible
        lines.append(without_instructions(narration.detail(scene, verdict)))
        if verdict.evidence:
            lines.append("Points are lettered in the order of their rows.")
    return Report(lines, facts, reading)
