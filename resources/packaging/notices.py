"""The licences of what the bundle carries."""

import re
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
_STIX = "It is © 2001–2020 The STIX Fonts Project Authors, under the SIL Open Font License above."
_SYMBOLS = "It is © 2011 Günter Milde, under the LaTeX Project Public License."
_DEBIANS_TEXTS = "/usr/share/common-licenses/"
_KEPT = Path(__file__).with_name("licences")  # the texts that their packages leave out
_HEADING_LINE = "=" * 80


def notices(bundle: Path, also: Iterable[str] = ("pyinstaller",)) -> str:
    """`also` names the packages that get into the bundle without the app needing them."""
    parts = {
        "Data": (resources.FOLDER / "data" / "README.md").read_text("utf-8"),
        "The Inter typeface": (resources.FOLDER / "fonts" / "OFL.txt").read_text("utf-8"),
        "The STIX Two Math typeface": _STIX,
        "The DejaVu Sans and DejaVu Sans Mono typefaces": _kept("DejaVu"),
        "Qt": "\n\n".join([_QT, _kept("LGPL-3"), _kept("GPL-3")]),
        "The LGPL 2.1, for the libraries that name it": _kept("LGPL-2.1"),
        "unimathsymbols.txt, in latex2mathml": f"{_SYMBOLS}\n\n{_kept('LPPL-1.3c')}",
        "Python": _python_licence(),
    }
    for package in [*_dependencies(), *map(distribution, also)]:
        parts[f"{package.name} {package.version}"] = _licence(package)
    parts.update(_system_libraries(bundle))
    sections = [f"{_HEADING_LINE}\n{title}\n{_HEADING_LINE}\n\n{text.strip()}" for title, text in parts.items()]
    return "\n\n".join(sections) + "\n"


def _kept(name: str) -> str:
    return (_KEPT / f"{name}.txt").read_text("utf-8")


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
    paths.append(_KEPT / f"{package.name}.txt")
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
    named = re.findall(rf"{_DEBIANS_TEXTS}([\w.-]*\w)", " ".join(licences.values()))
    for name in sorted(set(named)):
        if texts := _texts([Path(_DEBIANS_TEXTS, name)]):
            licences[_DEBIANS_TEXTS + name] = texts[0]
    return licences


def _texts(paths: Iterable[Path]) -> list[str]:
    return [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
