"""What the commands' flags have in common."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from engine.core.errors import InputError
from engine.declarations.registry import look_up
from engine.formats.loading import load
from engine.text.decimals import parse_decimal
from engine.text.words import listed, rounded

Parsed = TypeVar("Parsed")

_PARAMETER = "parameter "  # before a name, so that it cannot be mistaken for another option


def option(flag: str, text: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Read a flag's value as the window reads a field."""
    try:
        return parse(text)
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None


def add_load_flag(parser: ArgumentParser) -> None:
    meaning = "run this Python file, and offer the algorithms in it (may be given more than once)"
    parser.add_argument("--load", action="append", default=[], type=Path, metavar="FILE.py", help=meaning)


def load_own_files(arguments: list[str]) -> list[str]:
    """Before any other flag is read, since those depend on what is registered. Returns the other arguments."""
    parser = ArgumentParser("shatterlab", add_help=False, allow_abbrev=False)
    add_load_flag(parser)
    options, others = parser.parse_known_args(arguments)
    for path in options.load:
        load(path)
    return others if options.load else arguments


def offering(names: Iterable[str]) -> str:
    """A flag's help. It has no `choices`, since the registry says more about an unknown name than argparse would."""
    return listed(names, 30, "or").replace("%", "%%")


def add_parameter_flags(parser: ArgumentParser, owners: Iterable[Any]) -> None:
    """A flag for each name among the parameters of these algorithms or classes. Add it after all other flags."""
    uses: dict[str, list[str]] = {}
    for owner in owners:
        for parameter in owner.parameters:
            default = "tuned to the number of rounds" if parameter.is_tuned else rounded(parameter.usual())
            uses.setdefault(parameter.name, []).append(f"{owner.name} (default: {default})")
    for name, users in uses.items():
        meaning = f"for {listed(users)}".replace("%", "%%")
        try:
            parser.add_argument(f"--{name}", dest=_PARAMETER + name, metavar=name.upper(), help=meaning)
        except ArgumentError:
            raise InputError(f"A parameter cannot be called {name}, since --{name} means something else.") from None


def parameter_values(options: Namespace) -> dict[str, Decimal]:
    """Those that were given, by name."""
    values = {}
    for key, text in vars(options).items():
        if key.startswith(_PARAMETER) and text is not None:
            name = key.removeprefix(_PARAMETER)
            values[name] = option(f"--{name}", text, parse_decimal)
    return values


def add_sheet_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="of a workbook, by name or by position from 1")


def add_point_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a row for each point")
    add_sheet_flag(parser)
    parser.add_argument("--columns", metavar="A,B", help="the coordinates, by name or by position from 1")
    parser.add_argument("--label", metavar="COLUMN", help="the labels, by name or position, or “none”")
    parser.add_argument("--positive", metavar="VALUE", help="the label that means +")
    parser.add_argument("--negative", metavar="VALUE", help="the label that means −")


def takes_parameter(owners: Iterable[Any], name: str) -> bool:
    return any(parameter.name == name for owner in owners for parameter in owner.parameters)


def add_flags_unless_taken(
    parser: ArgumentParser, owners: Collection[Any], flags: Mapping[str, dict[str, Any]]
) -> None:
    """A user's algorithm may be older than one of these flags. Then its parameter keeps the name."""
    for name, how in flags.items():
        if takes_parameter(owners, name):
            parser.set_defaults(**{name: None})
        else:
            parser.add_argument(f"--{name}", **how)


def at_rate(algorithms: Mapping[str, Any], name: str, rate: object, values: Mapping[str, Decimal]) -> str:
    """The name of the algorithm that --algorithm and --rate stand for together."""
    if rate is None or rate == "tuned":
        return name
    variants = {each.rate_variant: each.name for each in algorithms.values() if each.rate_variant}
    rates = dict.fromkeys(["tuned", *(rate for _, rate in variants)])
    look_up("rate", str(rate), rates)
    if (name, rate) not in variants:
        owners = listed(owner for owner, own_rate in variants if own_rate == rate)
        raise InputError(f"The {rate} rate is for {owners}, not for {name}.")
    if "eta" in values:
        raise InputError(f"The {rate} rate sets η itself, so leave eta out.")
    return variants[name, rate]
