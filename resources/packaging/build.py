"""Builds dist/shatterlab/ and an archive of it: python -m resources.packaging.build"""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import resources
from resources.packaging.notices import notices

HERE = Path(__file__).parent
DIST = HERE.parents[1] / "dist"
BUNDLE = DIST / "shatterlab"
MOST_MEGABYTES = 200


def main() -> int:
    _freeze()
    if sys.platform == "linux":
        _finish_for_linux()
    if sys.platform == "darwin":
        _finish_for_macos()
    (BUNDLE / "THIRD-PARTY-NOTICES.txt").write_text(notices(BUNDLE), "utf-8")

    archive = _archive()
    megabytes = sum(path.lstat().st_size for path in BUNDLE.rglob("*")) / 1e6
    print(f"{archive}: {megabytes:.0f} MB unpacked, of at most {MOST_MEGABYTES}")
    return 0 if megabytes <= MOST_MEGABYTES else 1


def _freeze() -> None:
    with TemporaryDirectory() as scratch:
        icon = f"{scratch}/shatterlab.png"
        _draw_icon(icon)
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={scratch}/work"]
        command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "shatterlab.spec")]
        subprocess.run(command, check=True, env=os.environ | {"SHATTERLAB_MADE": scratch})
        shutil.copy(icon, BUNDLE)


def _draw_icon(destination: str) -> None:
    reader = QImageReader(str(resources.FOLDER / "icons" / "shatterlab.svg"))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(destination)


def _finish_for_linux() -> None:
    # A Python built from source has 25 MB of debugging symbols. Stripping numpy's libraries would break them.
    interpreter = BUNDLE.glob("_internal/libpython*")
    standard_modules = BUNDLE.glob("_internal/python3*/lib-dynload/*.so")
    subprocess.run(["strip", *interpreter, *standard_modules], check=True)
    for name in ("shatterlab.desktop", "add-to-menu"):
        shutil.copy(HERE / name, BUNDLE)


def _finish_for_macos() -> None:
    """Keep only the app, which holds the same files again."""
    shutil.rmtree(BUNDLE)
    BUNDLE.mkdir()
    shutil.move(DIST / "Shatterlab.app", BUNDLE)


def _archive() -> str:
    name = f"shatterlab-{version('shatterlab')}-{platform.system()}-{platform.machine()}".lower()
    archive_format = "zip" if os.name == "nt" else "gztar"
    return shutil.make_archive(str(DIST / name), archive_format, DIST, BUNDLE.name)


if __name__ == "__main__":
    sys.exit(main())
