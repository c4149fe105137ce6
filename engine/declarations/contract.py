"""Checking a user's class against its base when it is loaded, so that a slip is named before it can upset a run."""

import inspect

from engine.core.errors import InputError
from engine.declarations.parameters import Parameter
from engine.text.words import listed

_STEPS = 3


def check_class(kind: type, base: type) -> None:
    _check_words(kind, base)
    missing = sorted(getattr(kind, "__abstractmethods__", ()))
    if missing:
        raise InputError(f"{kind.__name__} must define {listed(missing)}.")
    parameters = getattr(kind, "parameters", ())
    if not isinstance(parameters, tuple | list) or not all(isinstance(each, Parameter) for each in parameters):
        raise InputError(f"{kind.__name__}.parameters must be a list of engine.Parameter.")
    for name, method in vars(base).items():
        if inspect.isfunction(method):
            keywords = [each.name for each in parameters] if name == "__init__" else []
            _check_method(kind, name, list(inspect.signature(method).parameters), keywords)


def _check_words(kind: type, base: type) -> None:
    for name in ("name", "title"):
        value = getattr(kind, name, None)
        if not isinstance(value, str) or not value.strip():
            raise InputError(f"{kind.__name__} needs a {name}, as text.")
    for name, usual in vars(base).items():
        if isinstance(usual, str) and not name.startswith("_") and not isinstance(getattr(kind, name), str):
            raise InputError(f"{kind.__name__}.{name} must be text.")
    if hasattr(base, "steps"):
        steps = getattr(kind, "steps", ())
        is_sequence = isinstance(steps, tuple | list)
        if not is_sequence or len(steps) != _STEPS or not all(isinstance(step, str) for step in steps):
            raise InputError(f"{kind.__name__}.steps must be {_STEPS} lines of text.")


def _check_method(kind: type, name: str, positional: list[str], keywords: list[str]) -> None:
    try:
        inspect.signature(getattr(kind, name)).bind(*positional, **dict.fromkeys(keywords))
    except TypeError:
        arguments = ", ".join([*positional, *keywords])
        raise InputError(f"{kind.__name__} must define {name} as def {name}({arguments}).") from None
