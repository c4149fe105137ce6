"""Shatterlab's mathematics, files and text commands, free of Qt.

Only the names in `__all__` are public. The modules below are internal and may change.
"""

from engine.api import count_labelings, run_bandit, run_experts, run_perceptron, solve_bound
from engine.core.errors import InputError

__all__ = ["InputError", "count_labelings", "run_bandit", "run_experts", "run_perceptron", "solve_bound"]
