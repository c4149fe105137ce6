"""Files that ship with the app: examples, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
