"""The few rules of style that ruff cannot check."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
NODES = [
    (path.relative_to(ROOT), node)
    for package in ("engine", "gui")
    for path in sorted((ROOT / package).rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


def places(is_at_fault):
    return [f"{path}:{node.lineno}" for path, node in NODES if is_at_fault(node)]


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in NODES if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_one_assignment_on_each_line():
    def assigns_several(node):
        if not isinstance(node, ast.Assign):
            return False
        return isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)

    assert places(assigns_several) == []


def test_no_sentence_is_multiplied_by_a_flag():
    def multiplies_words(node):
        if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
            return False
        is_words = isinstance(node.left, ast.Constant) and isinstance(node.left.value, str) and len(node.left.value) > 1
        return is_words or isinstance(node.left, ast.JoinedStr)

    assert places(multiplies_words) == []
