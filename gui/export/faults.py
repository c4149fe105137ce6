"""A fault in a user's own code must stop an export, which would otherwise hold a wrong picture."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code, describe_fault


def as_bad_input(error: BaseException) -> str | None:
    """Its message, unless the error is the app's own."""
    if fault := describe_fault(error):
        return fault
    return str(error) if isinstance(error, InputError) else None


@contextmanager
def stopping_at_faults() -> Iterator[None]:
    """Raises an InputError even for one in a slot or a paint, which Qt only hands to `sys.excepthook`."""
    faults = []
    usual_hook = sys.excepthook

    def collect(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if fault := as_bad_input(error):
            faults.append(fault)
        else:
            usual_hook(kind, error, trace)

    sys.excepthook = collect
    try:
        with blaming_own_code():
            yield
    finally:
        sys.excepthook = usual_hook
    if faults:
        raise InputError(faults[0])
