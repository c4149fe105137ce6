# PyInstaller's recipe for Linux, Windows and macOS. build.py runs it, after making the icon and the notices.
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parents[1]
made = Path(os.environ["SHATTERLAB_MADE"])
release = version("shatterlab")

resources = [
    (str(path), str(path.parent.relative_to(root)))
    for path in (root / "resources").rglob("*")
    if path.is_file() and not {"packaging", "__pycache__"} & set(path.relative_to(root).parts) and path.suffix != ".py"
]
labs = [f"gui.labs.{path.parent.name}.lab" for path in root.glob("gui/labs/*/lab.py")]  # imported by name
labs += [f"gui.labs.bounds.{path.stem}" for path in root.glob("gui/labs/bounds/[a-z]*.py")]  # as are these panes
labs += [f"engine.{path.parent.name}.subject" for path in root.glob("engine/*/subject.py")]  # and these subjects
problems = [f"engine.course.practice.kinds.{path.parent.name}.{path.stem}" for path in root.glob("engine/course/practice/kinds/*/[a-z]*.py")]
# What docs/extending.md lets a user's own algorithm import, whether or not the app does.
for_own_code = """bisect cmath collections copy dataclasses decimal enum fractions functools heapq itertools math operator
random statistics typing numpy.linalg numpy.random""".split()
formula_data = [data for package in ("ziamath", "ziafont", "latex2mathml") for data in collect_data_files(package)]

analysis = Analysis(
    [str(root / "main.py")],
    pathex=[str(root)],
    datas=[*resources, *formula_data, *copy_metadata("shatterlab"), *copy_metadata("latex2mathml")],
    hiddenimports=[*labs, *problems, *for_own_code, "ziamath.fonts", "ziafont.fonts"],
    excludes=[
        # What the benchmarks, the tests or pyqtgraph's optional parts would drag in.
        *("scipy", "pandas", "matplotlib", "river", "numba", "hypothesis", "pytest", "mypy", "setuptools", "yaml"),
        *("lxml", "html5lib", "chardet", "cchardet", "charset_normalizer"),  # which Beautiful Soup uses if it finds them
        *("tkinter", "ssl", "_hashlib", "sqlite3", "readline", "pyqtgraph.opengl", "pyqtgraph.examples"),
        *("PySide6.QtNetwork", "PySide6.QtDBus", "PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms"),
        "PIL._imagingtk",
    ],
)

# QtOpenGL and QtOpenGLWidgets must stay: pyqtgraph imports them. GTK's theme alone would bring in 30 MB.
unused = re.compile(
    r"Qt/?6?(Qml|Quick|Network|Pdf|VirtualKeyboard|EglFS|EglFs)|/translations/|opengl32sw|direct_url\.json"
    r"|plugins/(tls|networkinformation|generic|egldeviceintegrations)/"
    r"|q(gtk3|vnc|eglfs|linuxfb|minimal|vkkhrdisplay|tiff|webp|jpeg|pdf|icns|tga|wbmp|tvirtualkeyboard)"
)
analysis.binaries = [entry for entry in analysis.binaries if not unused.search(entry[0].replace("\\", "/"))]
analysis.datas = [entry for entry in analysis.datas if not unused.search(entry[0].replace("\\", "/"))]
if sys.platform == "linux":
    # Keep a system library only if something that is left still needs it.
    from PyInstaller.depend.bindepend import get_imports

    ours = [source for _, source, _ in analysis.binaries if not source.startswith(("/lib", "/usr/lib/x86", "/usr/lib/aarch"))]
    needed = {name for source in ours for name, _ in get_imports(source)}
    analysis.binaries = [entry for entry in analysis.binaries if entry[1] in ours or entry[0] in needed or "python" in entry[0]]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, release.split(".")), 0)
    words = {"ProductName": "Shatterlab", "FileDescription": "Shatterlab", "ProductVersion": release}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table])])


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(made / "shatterlab.png"),
        version=windows_version() if sys.platform == "win32" else None,
    )


archive = PYZ(analysis.pure)
programs = [program("shatterlab", console=sys.platform != "darwin")]
if sys.platform == "win32":  # a program there either has a console, for the text commands, or never shows one
    programs.append(program("shatterlab-window", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="shatterlab")
if sys.platform == "darwin":
    BUNDLE(folder, name="Shatterlab.app", icon=str(made / "shatterlab.png"), version=release)
