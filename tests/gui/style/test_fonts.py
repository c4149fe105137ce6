"""On a machine with no fonts of its own, a character that we do not ship is a box."""

import ast
import json
import os
import subprocess
import sys

from tests.own import ROOT

BOXES = """
import sys
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel
from gui.shell.app import create_off_screen
from gui.style.theme import load_fonts, theme

def is_a_box(character, font):
    layout = QTextLayout(character, font)
    layout.beginLayout(); layout.createLine(); layout.endLayout()
    return any(0 in run.glyphIndexes() for run in layout.glyphRuns())

app = create_off_screen(); load_fonts()
label = QLabel(); theme.apply(label, "light"); label.ensurePolished()
fonts = [theme.font(15), theme.font(15, bold=True), label.font()]
print("".join(each for each in sys.stdin.read() if any(is_a_box(each, font) for font in fonts)))
"""


def shipped_strings():
    for path in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")]:
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        yield from (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    yield from (path.read_text("utf-8") for path in ROOT.glob("resources/lessons/*.md"))
    for path in ROOT.glob("resources/**/*.json"):
        yield json.dumps(json.loads(path.read_bytes()), ensure_ascii=False)


def test_the_shipped_fonts_cover_every_shipped_string(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    environment = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "PYTHONUTF8": "1"}
    characters = "".join(filter(str.isprintable, set("".join(shipped_strings()))))
    not_ours = "漢"  # to show that a box is noticed
    done = subprocess.run(
        [sys.executable, "-c", BOXES],
        input=characters + not_ours,
        cwd=ROOT,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.stdout.strip() == not_ours, done.stderr
