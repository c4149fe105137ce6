"""Shatterlab's mathematics, files and text commands, free of Qt.

Only the names in `__all__` are public. The modules below are internal and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.core.errors import InputError
from engine.declarations.parameters import Parameter

if TYPE_CHECKING:
    from engine.api import (
        check_lesson,
        count_labelings,
        load_algorithms,
        make_problems,
        mark_homework,
        measure_class,
        run_bandit,
        run_boolean,
        run_experiment,
        run_experts,
        run_perceptron,
        run_pulls,
        scene_facts,
        solve_bound,
        write_course,
        write_homework,
    )
    from engine.bandits.learners.learner import Learner
    from engine.experts.rules.rule import Rule

__all__ = [
    "InputError",
    "Learner",
    "Parameter",
    "Rule",
    "check_lesson",
    "count_labelings",
    "load_algorithms",
    "make_problems",
    "mark_homework",
    "measure_class",
    "run_bandit",
    "run_boolean",
    "run_experiment",
    "run_experts",
    "run_perceptron",
    "run_pulls",
    "scene_facts",
    "solve_bound",
    "write_course",
    "write_homework",
]


_BASES = {"Learner": "engine.bandits.learners.learner", "Rule": "engine.experts.rules.rule"}


def __getattr__(name: str) -> object:
    """The rest are imported when one is first wanted, since the window needs none of them to start."""
    if name not in __all__:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(_BASES.get(name, "engine.api")), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
