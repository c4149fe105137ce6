"""Shatterlab's mathematics, files and text commands, free of Qt.

Only the names in `__all__` are public. The modules below are internal and may change.
"""

from engine.api import (
    check_lesson,
    count_labelings,
    load_algorithms,
    measure_class,
    run_bandit,
    run_boolean,
    run_experiment,
    run_experts,
    run_perceptron,
    scene_facts,
    solve_bound,
    write_course,
)
from engine.bandits.learners.learner import Learner
from engine.core.errors import InputError
from engine.declarations.parameters import Parameter
from engine.experts.rules.rule import Rule

__all__ = [
    "InputError",
    "Learner",
    "Parameter",
    "Rule",
    "check_lesson",
    "count_labelings",
    "load_algorithms",
    "measure_class",
    "run_bandit",
    "run_boolean",
    "run_experiment",
    "run_experts",
    "run_perceptron",
    "scene_facts",
    "solve_bound",
    "write_course",
]
