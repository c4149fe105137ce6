import os
import sys
from importlib import import_module

NAMES = (
    "frames",
    "pauses",
    "startup",
    "bundle",
    "counting",
    "bounds",
    "targets",
    "experts",
    "bandits",
    "tenfold",
    "marking",
)
# These take many minutes, so they run only when named: soak, monkey.

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
results = [import_module(f"tests.benchmarks.{name}").main() for name in sys.argv[1:] or NAMES]
sys.exit(0 if all(results) else 1)
