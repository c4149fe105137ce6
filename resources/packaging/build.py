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
MOST_MEGABYTES = 200


def main() -> int:
    with TemporaryDirectory() as scratch:
        icon = QImageReader(str(resources.FOLDER / "icons" / "shatterlab.svg"))
        icon.setScaledSize(QSize(512, 512))
        icon.read().save(f"{scratch}/shatterlab.png")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={scratch}/work"]
        command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "shatterlab.spec")]
        subprocess.run(command, check=True, env=os.environ | {"SHATTERLAB_MADE": scratch})
        folder = DIST / "shatterlab"
        shutil.copy(f"{scratch}/shatterlab.png", folder)

    if sys.platform == "linux":
        # A Python built from source has 25 MB of debugging symbols. Stripping numpy's libraries would break them.
        python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*.so")]
        subprocess.run(["strip", *python], check=True)
        for name in ("shatterlab.desktop", "add-to-menu"):
            shutil.copy(HERE / name, folder)
    if sys.platform == "darwin":  # the app holds the same files again
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Shatterlab.app", folder)
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(notices(folder), "utf-8")

    name = f"shatterlab-{version('shatterlab')}-{platform.system()}-{platform.machine()}".lower()
    archive = shutil.make_archive(str(DIST / name), "zip" if os.name == "nt" else "gztar", DIST, folder.name)
    megabytes = sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6
    print(f"{archive}: {megabytes:.0f} MB unpacked, of at most {MOST_MEGABYTES}")
    return 0 if megabytes <= MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
