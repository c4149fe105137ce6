"""Running a user's Python file, and registering what it defines. Nothing else in the app ever runs a user's code."""

import ast
import inspect
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from engine.core.errors import InputError
from engine.declarations.contract import check_class
from engine.declarations.own_code import LOADED_FILES, blaming_own_code
from engine.declarations.registry import Registry
from engine.formats.files import read_bytes
from engine.subjects import SUBJECTS


class _Registration(NamedTuple):
    registry: Registry[Any]
    name: str


_REGISTERED: dict[Path, list[_Registration]] = {}


def load(path: Path) -> list[str]:
    """Returns the names that it registered: all of them or, after an error, none. Loading it again replaces them."""
    unload(path)
    tree = _parsed(path)
    module = _executed(tree, path)
    _require_bases(module, tree, path)
    registered = _REGISTERED.setdefault(path.resolve(), [])
    for registry, entry in _entries_in(module):
        try:
            if inspect.isclass(entry):
                check_class(entry, registry.base)
            registry.register(entry)
        except InputError as error:
            unload(path)
            raise InputError(f"{_place_of(entry, tree, path)}: {error}") from None
        registered.append(_Registration(registry, registry.key(entry)))
    if not registered:
        raise InputError(f"{path.name}: It defines no subclass of engine.Rule or engine.Learner.")
    return [name for _, name in registered]


def unload(path: Path) -> None:
    for registry, name in _REGISTERED.pop(path.resolve(), []):
        registry.remove(name)


def _parsed(path: Path) -> ast.Module:
    try:
        source = read_bytes(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    try:
        compile(source, str(path), "exec")  # which finds more faults than parsing does
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and error.lineno:
            raise InputError(f"{path.name}, line {error.lineno}: {type(error).__name__}: {error.msg}") from None
        raise InputError(f"{path.name}: This is not a Python file, saved as UTF-8.") from None
    return ast.parse(source)


def _executed(tree: ast.Module, path: Path) -> ModuleType:
    LOADED_FILES.add(str(path))
    module = ModuleType(f"own algorithms in {path.resolve()}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # where dataclasses and `inspect` look for it
    with blaming_own_code(), redirect_stdout(sys.stderr):  # so that its prints stay out of a command's JSON
        exec(compile(tree, str(path), "exec"), vars(module))
    return module


def _require_bases(module: ModuleType, tree: ast.Module, path: Path) -> None:
    """Or an algorithm whose base class was forgotten would just be missing from the menu."""
    for value in vars(module).values():
        is_plain_class = inspect.isclass(value) and value.__bases__ == (object,) and not value.__subclasses__()
        if is_plain_class and {"name", "title", "update"} <= vars(value).keys():
            problem = "looks like an algorithm, so it must be a subclass of engine.Rule or engine.Learner"
            raise InputError(f"{_place_of(value, tree, path)}: {value.__name__} {problem}.")


def _entries_in(module: ModuleType) -> Iterator[tuple[Registry[Any], Any]]:
    """Not what it imported, nor a class that is only there as a base for others."""
    values = {id(value): value for value in vars(module).values()}.values()
    registries = [registry for subject in SUBJECTS.values() for registry in subject.registries]
    for value in values:
        for registry in registries:
            if _is_own_class(value, registry.base, module) or _is_new_instance(value, registry):
                yield registry, value


def _is_own_class(value: object, base: type, module: ModuleType) -> bool:
    if not inspect.isclass(value) or value.__module__ != module.__name__ or not issubclass(value, base):
        return False
    is_only_a_base = "name" not in vars(value) and value.__subclasses__()
    return not is_only_a_base


def _is_new_instance(value: object, registry: Registry[Any]) -> bool:
    """Some registries hold instances, such as that of the sources."""
    holds_instances = not any(inspect.isclass(entry) for entry in registry.values())
    return holds_instances and isinstance(value, registry.base) and value not in registry.values()


def _place_of(entry: object, tree: ast.Module, path: Path) -> str:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.name == getattr(entry, "__name__", None):
            return f"{path.name}, line {node.lineno}"
    return path.name
