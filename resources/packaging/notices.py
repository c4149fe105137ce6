"""The licences of what the bundle carries."""

import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

import resources

_QT = """Qt and Qt for Python are used under the GNU Lesser General Public License, version 3. They are unmodified
shared libraries in PySide6/, which you may replace. Their sources are at https://download.qt.io/official_releases/,
and the licences of the code inside them, such as ICU, at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""
_FORMULA_FONTS = """Formulas are set in STIX Two Math (the STIX Fonts Project Authors; SIL Open Font License, as above).
ziafont carries DejaVu Sans, under the Bitstream Vera licence: https://dejavu-fonts.github.io/License.html."""


def notices(bundle: Path) -> str:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
    parts = {
        "Data": (resources.FOLDER / "data" / "README.md").read_text("utf-8"),
        "The Inter typeface": (resources.FOLDER / "fonts" / "OFL.txt").read_text("utf-8"),
        "Other typefaces": _FORMULA_FONTS,
        "Qt": "\n\n".join([_QT, *_texts(Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3"))]),
        "Python": "\n".join(_texts(python)) or "Under the Python Software Foundation License.",
        **{f"{each.name} {each.version}": _licence(each) for each in [*_dependencies(), distribution("pyinstaller")]},
        **_system_libraries(bundle),
    }
    return "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}" for title, text in parts.items()) + "\n"


def _dependencies(name: str = "shatterlab") -> list[Distribution]:
    wanted = map(Requirement, distribution(name).requires or ())
    direct = [each.name for each in wanted if not each.marker or each.marker.evaluate({"extra": ""})]
    found = [package for each in direct for package in (distribution(each), *_dependencies(each))]
    return list({package.name: package for package in found}.values())


def _licence(package: Distribution) -> str:
    files = [file for file in package.files or () if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
    named = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    return "\n\n".join([*named, *_texts(Path(str(file.locate())) for file in files if "Commercial" not in file.name)])


def _system_libraries(bundle: Path) -> dict[str, str]:
    """On Debian and its relatives, whose packages say what they are under."""
    names = [f"*/{path.name}" for path in bundle.glob("_internal/*.so*") if not path.is_symlink()]
    if not names or not Path("/usr/bin/dpkg-query").exists():
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.partition(":")[0] for line in owners.splitlines()})
    return {name: text for name in packages for text in _texts([Path("/usr/share/doc", name, "copyright")])}


def _texts(paths: Iterable[Path]) -> list[str]:
    return [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
