"""Formats that are not read. Each is refused by its name, with a way to get the table out of it."""

import re
from typing import NamedTuple

from engine.core.errors import InputError


class _ForeignFormat(NamedTuple):
    name: str
    remedy: str
    start: bytes  # a pattern for the first bytes of such a file
    endings: tuple[str, ...] = ()  # of its name, where the bytes do not tell


_AS_CSV = "Save it as CSV."
_FORMATS = [
    _ForeignFormat("a MATLAB binary file", "Save it as CSV, with writematrix.", rb"MATLAB \d\.\d MAT", (".mat",)),
    _ForeignFormat("an Octave binary file", "Save it as CSV, with csvwrite.", rb"Octave-1-[LB]"),
    _ForeignFormat(
        "an R data file",
        "Save it as CSV, with write.csv.",
        rb"RD[ABX][23]\n|[BX]\n\0|A\r?\n[23]\r?\n\d{6}\r?\n",
        (".rds", ".rda", ".rdata"),
    ),
    _ForeignFormat(
        "compressed",
        "Unpack it or, if it is an R data file, save it as CSV with write.csv.",
        rb"\x1f\x8b|BZh\d1AY&SY|\xfd7zXZ",
    ),
    _ForeignFormat("a NumPy binary file", "Save it as text, with numpy.savetxt.", rb"\x93NUMPY", (".npz",)),
    _ForeignFormat("an HDF5 file", _AS_CSV, rb"\x89HDF"),
    _ForeignFormat("a Parquet file", _AS_CSV, rb"PAR1\x15"),
    _ForeignFormat("a PDF document", "Copy its table into a spreadsheet.", rb"%PDF-"),
    _ForeignFormat(
        "a web page or XML", "Download the table itself, or save it as CSV.", rb"(?i)\s*<(!doctype|html|table|\?xml)"
    ),
]


def refuse_foreign(content: bytes, ending: str) -> None:
    """The ending counts only if the file is not text: Octave writes text into .mat files too."""
    is_binary = b"\0" in content
    for foreign in _FORMATS:
        if re.match(foreign.start, content) or (is_binary and ending.casefold() in foreign.endings):
            raise InputError(f"The file is {foreign.name}, which Shatterlab does not read. {foreign.remedy}")
