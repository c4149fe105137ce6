"""Run an experiment: coins, a line, the tightest fit, a noisy threshold, the best stump, or the perceptron."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Mapping

from engine.commands.options import option
from engine.commands.report import Report
from engine.declarations.registry import look_up


def add_options(parser: ArgumentParser) -> None:
    from engine.commands.experiments import EXPERIMENTS  # late, to keep it out of the window's start

    parser.set_defaults(file=None)
    by_name = parser.add_subparsers(dest="name", required=True, metavar="NAME")
    for name, experiment in EXPERIMENTS.items():
        own = by_name.add_parser(name, help=experiment.about, description=experiment.about, allow_abbrev=False)
        own.add_argument("--json", action="store_true", default=SUPPRESS, help="print one JSON object")
        for setting, flag in experiment.flags.items():
            if setting == "file":
                own.add_argument(setting, nargs="?", metavar="FILE", help=flag.meaning)
            else:
                own.add_argument(_as_flag(setting), help=flag.meaning)


def run(options: Namespace) -> Report:
    not_settings = ("name", "json", "load")
    given = {name: text for name, text in vars(options).items() if name not in not_settings and text is not None}
    return report(options.name, given)


def report(name: str, given: Mapping[str, str]) -> Report:
    from engine.commands.experiments import EXPERIMENTS

    experiment = look_up("experiment", name, EXPERIMENTS)
    values = {}
    for setting, text in given.items():
        flag = look_up("setting", setting, experiment.flags)
        values[setting] = option(_as_flag(setting), text, flag.parse)
    return experiment.report(values)


def _as_flag(setting: str) -> str:
    return "--" + setting.replace("_", "-")
