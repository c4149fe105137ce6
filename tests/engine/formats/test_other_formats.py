"""Workbooks, ARFF and libsvm, and the formats that are refused by name."""

import gzip
import io
import zipfile
from datetime import date
from decimal import Decimal

import pytest

from engine import InputError
from engine.core import limits
from tests.engine.formats.reading import advice_of, examples_of, points_of, prices_of
from tests.workbooks import WRITERS, xlsx

XOR = [["x1", "x2", "y"], [0, 0, 1], [1.5, 1.5, 1], [0, 1.5, -1], [1.5, 0, -1]]
NOTES = [["Week 3"], ["Hand this in by Friday"], ["Version", 2]]

every_workbook = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


@every_workbook
def test_a_sheet_reads_like_its_csv(write):
    csv = points_of("\n".join(",".join(map(str, row)) for row in XOR))
    offset = [["Exercise 3"], [], *([None, *row] for row in XOR)]
    pasted = [[",".join(map(str, row))] for row in XOR]
    commented = [["#", "made", "on", "Monday"], ["#", *XOR[0]], *XOR[1:]]
    for rows in (XOR, offset, pasted, commented):
        sheet = points_of(write({"Data": rows}))
        assert (sheet.points, sheet.labels) == (csv.points, csv.labels)


@every_workbook
def test_dates_and_truth_values_are_real(write):
    prices, _ = prices_of(write({"P": [["Date", "Close"], [date(1968, 2, 1), 1.25], [date(1968, 1, 2), 1.125]]}))
    assert (prices.dates, prices.closes) == ((date(1968, 1, 2), date(1968, 2, 1)), (Decimal("1.125"), Decimal("1.25")))
    advice, _ = advice_of(write({"A": [["a", "b", "outcome"], [True, False, True], [False, False, True]]}))
    assert (advice.advice, advice.outcomes) == (("+-", "--"), "++")


@every_workbook
def test_the_sheet_with_data_is_found_and_another_can_be_chosen(write):
    book = write({"Notes": NOTES, "Empty": [], "Train": XOR, "Test": XOR[:3]})
    assert "Sheet “Train” was read" in points_of(book).reading.warnings[0]
    assert [len(points_of(book, sheet=choice).points) for choice in ("train", "TEST", "4")] == [4, 2, 2]
    with pytest.raises(InputError, match="Sheet “Empty”: The table is empty"):
        points_of(book, sheet="Empty")
    with pytest.raises(InputError, match=r"no sheet “Exam”.*“Train” and “Test”"):
        points_of(book, sheet="Exam")


def test_a_bad_cell_is_named_by_its_row_in_the_sheet():
    with pytest.raises(InputError, match=r"Line 5, column 2 \(y\).*four"):
        points_of(xlsx({"S": [[], [], ["x", "y"], [1, 2], [3, "four"], [5, 6]]}))


def test_numbers_are_those_that_the_sheet_shows():
    assert points_of(xlsx({"S": [["x", "y"], [0.1 + 0.2, 1e20]]})).points == [(Decimal("0.3"), 10**20)]


def test_a_stored_number_is_never_read_as_thousands():
    with pytest.raises(InputError, match="ambiguous"):
        points_of(xlsx({"S": [["x", "y"], [1.234, "2,5"]]}))


def test_a_text_file_has_no_sheets():
    with pytest.raises(InputError, match="not a workbook"):
        points_of("x\n1\n", sheet="1")


@every_workbook
def test_a_damaged_workbook_is_refused(write):
    with pytest.raises(InputError, match="workbook"):
        points_of(write({"S": XOR})[:700])


def test_a_workbook_past_the_limits_is_refused(monkeypatch):
    far_corners = [["x"], *[[]] * 20_000, [*[None] * 16_000, 1]]
    with pytest.raises(InputError, match="limit"):
        points_of(xlsx({"S": far_corners}))
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1000)
    with pytest.raises(InputError, match="unpacked"):
        points_of(xlsx({"S": XOR}))


ARFF = """% About the data
@relation 'two words'
@attribute\t'first size'\tinteger [1,10]
@attribute taken date "yyyy-MM-dd"
@attribute windy {TRUE, FALSE} % a remark
@attribute class{'ripe fruit', green}
@data
% a comment among the rows
0.30000000000000000001, 2024-01-02, TRUE, 'ripe fruit'
?,2024-01-03,TRUE,green
2,2024-01-04,FALSE,green
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_arff_as_weka_writes_it(line_end):
    table = examples_of(ARFF.replace("\n", line_end), positive="ripe fruit")
    assert (table.points, table.labels) == ([(Decimal("0.30000000000000000001"), 1), (2, 0)], [True, False])
    assert table.reading.roles["coordinates"] == ["first size", "windy"]
    assert "line 10" in table.reading.warnings[0]


def test_a_sparse_row_of_arff_leaves_out_zeros_and_first_values():
    text = "@relation r\n@attribute a real\n@attribute b real\n@attribute class {-1,1}\n@data\n{1 2.5}\n{0 3, 2 1}\n"
    table = examples_of(text)
    assert (table.points, table.labels) == ([(0, Decimal("2.5")), (3, 0)], [False, True])


def test_libsvm_leaves_out_zeros():
    table = examples_of("2\n1 3:0.5\n2 1:-1 2:1e-3 \n", positive="1")
    assert table.points == [(0, 0, 0), (0, 0, Decimal("0.5")), (-1, Decimal("0.001"), 0)]
    assert table.labels == [False, True, False]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ARFF + "1,2024-01-05,TRUE\n", "Line 12.*one value for each"),
        (ARFF + "1,2024-01-05,TRUE,100%\n", "Line 12.*does not list"),
        (ARFF.replace("@data", ""), "@data"),
        (ARFF[: ARFF.index("% a comment among")], "empty"),
        ("@relation r\n@attribute c {" + "a," * 200 + "\n@data\n", "empty"),
        ("1 1:2\n-1 1:3 x\n", "Line 2: “x”"),
        ("1 1:2\n1:3\n", "Line 2.*label"),
        ("1 1:2 1:3\n", "twice"),
        ("1 1:2\n-1 999999999:1\n", "columns can be at most"),
    ],
    ids=lambda value: value[-20:],
)
def test_bad_arff_and_libsvm_are_refused_with_their_line(text, words):
    with pytest.raises(InputError, match=words):
        examples_of(text, positive="1")


def zipped(name):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(name, "1,2\n")
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("ex.mat", b"MATLAB 5.0 MAT-file, Platform: GLNXA64" + bytes(100), "MATLAB"),
        ("ex.csv", b"MATLAB 7.3 MAT-file" + bytes(100), "MATLAB"),
        ("old.MAT", bytes(20) + b"X\0", "MATLAB"),
        ("iris.rds", gzip.compress(b"X\n\0\0\0\3"), "is an R data file,"),
        ("work.RData", b"RDX3\nX\n\0\0\0\3", "is an R data file,"),
        ("text.rds", b"A\n3\n262914\n197888\n", "is an R data file,"),
        ("renamed", gzip.compress(b"RDX3\n"), "compressed.*R data"),
        ("x.npy", b"\x93NUMPY\1\0", "NumPy"),
        ("prices.xls", b"<!DOCTYPE html><table>", "web page"),
        ("data.zip", zipped("data.csv"), "zip archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_formats_are_refused_by_name(name, content, words):
    with pytest.raises(InputError, match=words):
        points_of(content, name=name)


def test_the_content_tells_the_format_and_not_the_name():
    assert len(points_of("# name: X\n 1 2\n 3 5\n", name="octave.mat").points) == 2
    assert len(points_of("x,y\n1,2\n", name="really text.xls").points) == 1
