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
_HEADING_LINE = "=" * 80


def notices(bundle: Path) -> str:
    parts = {
        "Data": (resources.FOLDER / "data" / "README.md").read_text("utf-8"),
        "The Inter typeface": (resources.FOLDER / "fonts" / "OFL.txt").read_text("utf-8"),
        "Other typefaces": _FORMULA_FONTS,
        "Qt": _qt_licence(),
        "Python": _python_licence(),
    }
    for package in [*_dependencies(), distribution("pyinstaller")]:
        parts[f"{package.name} {package.version}"] = _licence(package)
    parts.update(_system_libraries(bundle))
    sections = [f"{_HEADING_LINE}\n{title}\n{_HEADING_LINE}\n\n{text.strip()}" for title, text in parts.items()]
    return "\n\n".join(sections) + "\n"


def _qt_licence() -> str:
    folder = Path("/usr/share/common-licenses")
    texts = _texts([folder / "LGPL-3", folder / "GPL-3"])
    return "\n\n".join([_QT, *texts])


def _python_licence() -> str:
    folders = [sysconfig.get_path("stdlib"), sys.base_prefix]
    texts = _texts(Path(folder, "LICENSE.txt") for folder in folders)
    return "\n".join(texts) or "Under the Python Software Foundation License."


def _dependencies(name: str = "shatterlab") -> list[Distribution]:
    """What this package needs without its extras, and what those need in turn, once each."""
    found = []
    for line in distribution(name).requires or ():
        requirement = Requirement(line)
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found.append(distribution(requirement.name))
            found.extend(_dependencies(requirement.name))
    by_name = {package.name: package for package in found}
    return list(by_name.values())


def _licence(package: Distribution) -> str:
    declared = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    paths = []
    for file in package.files or ():
        is_licence = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
        if is_licence and "Commercial" not in file.name:
            paths.append(Path(str(file.locate())))
    return "\n\n".join([*declared, *_texts(paths)])


def _system_libraries(bundle: Path) -> dict[str, str]:
    """On Debian and its relatives, whose packages say what they are under."""
    patterns = [f"*/{path.name}" for path in bundle.glob("_internal/*.so*") if not path.is_symlink()]
    if not patterns or not Path("/usr/bin/dpkg-query").exists():
        return {}
    search = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    packages = {line.partition(":")[0] for line in search.stdout.splitlines()}
    licences = {}
    for package in sorted(packages):
        if texts := _texts([Path("/usr/share/doc", package, "copyright")]):
            licences[package] = texts[0]
    return licences


def _texts(paths: Iterable[Path]) -> list[str]:
    return [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
