from datetime import date
from decimal import Decimal

import pytest

from engine import InputError
from engine.core import limits
from engine.core.jobs import finish
from engine.formats.tables.reader import read_table
from tests.engine.formats.reading import advice_of, points_of, prices_of, rewards_of

CLEAN = "x,y,label\n0.1,0.3,1\n-2,0.6,-1\n1.5,25,1\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "   "),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("-", "−").upper(),
        CLEAN.replace("\n", ",,\n"),
        "Exercise 3\n\n" + CLEAN + ",,\n\n",
        "Exercise 3, week two\nDue on Friday\n" + CLEAN,
        CLEAN.removeprefix("x,y,label\n"),
        CLEAN + "NA,2,1\n",
        ",x,y,label\n0,0.1,0.3,1\n1,-2,0.6,-1\n2,1.5,25,1\n",
        'name,x,y,Class\nfirst,"0,1","0,3",yes\nsecond,-2,"0,6",No\nthird,"1,5",25,YES\n',
        "x,y,label\n1e-1,.3,1.0\n-2.,0.60,0.0\n+1.5,25,1.0\n",
    ],
)
def test_points_as_people_save_them(text):
    table = points_of(text)
    assert table.points == points_of(CLEAN).points
    assert table.labels == [True, False, True]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "données.csv"
    path.write_text("año,señal,outcome\n1,0,1\n0,0,0\n", encoding)
    assert [column.name for column in finish(read_table(path)).columns] == ["año", "señal", "outcome"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("width,height\n1,2\n3,four\n", "Line 3, column 2 .height.*four"),
        ("1,two\n3,4\n", "Line 1, column 2.*header or data"),
        ("x,y\n1,2\n3,4,5\n6,7\n", "Line 3 has 3 cells"),
        ("x\ty\n1,234\t2\n3\t4\n", "ambiguous"),
        ("x;y\n1,5;2.5\n3;4\n", "ambiguous"),
        ("x,y\n1,inf\n3,4\n", "not a number"),
        ("x,y\n1,1e999999999\n3,4\n", "exponent"),
        ("x,y\n1,0." + "1" * 40 + "\n3,4\n", "digits"),
        ("x,y,label\n", "empty"),
        ("x,y,label\n1,2,\n", "“label” is empty"),
        ("x,y,label\n1,2,cat\n", "--positive"),
        ("x,y,label\n1,2,1\n2,3,0\n3,4,-1\n", "0 and −1"),
        ("x,y,label,class\n1,2,1,1\n", "Columns 3 and 4"),
        ("x,y\n" + "1,2\n" * (limits.POINTS + 1), "at most"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_points_are_refused_with_their_place(text, words):
    with pytest.raises(InputError, match=words):
        points_of(text)


def test_rows_left_out_are_counted_and_named():
    assert points_of("x,y,note\n1,2,\n,3,a\n4,null,b\n5,6,c\n").reading.warnings == [
        "Left out 2 rows with a missing value: lines 3 and 4.",
        "Ignored “note”, which holds words such as “a”.",
    ]


def test_columns_and_labels_can_be_chosen():
    text = "species,a,b,c\ncat,1,2,3\ndog,4,5,6\nfox,7,8,9\n"
    table = points_of(text, columns="C,2", label="species", positive="Fox", negative="cat")
    assert table.points == [(3, 1), (9, 7)]
    assert table.labels == [False, True]
    assert table.reading.roles == {"coordinates": ["c", "a"], "label": ["species"], "ignored": ["b"]}
    assert points_of(text, label="1", positive="dog").labels == [False, True, False]


def test_a_guessed_label_column_comes_with_a_warning_and_can_be_declined():
    assert "--label none" in points_of("0,0,1\n1,1,0\n").reading.warnings[0]
    assert points_of("0,0,1\n1,1,0\n", label="none").points == [(0, 0, 1), (1, 1, 0)]


def test_thousands_separators_are_read_when_they_cannot_be_decimals():
    assert points_of('x,y\n"1,234.5","2,000"\n1,2\n').points[0] == (Decimal("1234.5"), 2000)


@pytest.mark.parametrize(
    "text",
    [
        "a,b,outcome\n1,-1,1\n-1,-1,-1\n",
        "Date;A;B;Outcome\n2024-01-02;up;down;UP\n2024-01-03;down;down;down\n",
        "outcome,round,a,b\nyes,1,true,false\nno,2,false,false\n",
        "+,−,+\n−,−,−\n",
        "1.000e+00 -1.000e+00 1.000e+00\n-1.000e+00 -1.000e+00 -1.000e+00\n",
        "round,a,b,outcome,remarks\n1,1,0,1,checked\n2,0,0,0,\nTotal,1,0,1,\n",
        "1,2,outcome\n1,0,1\n0,0,0\n",
        "up,down,outcome\nup,down,up\ndown,down,down\n",
    ],
)
def test_advice_as_people_write_it(text):
    table, _ = advice_of(text)
    assert table.advice == ("+-", "--")
    assert table.outcomes == "+-"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,b,c\n1,0,1\n", "outcome"),
        ("day,a,b,outcome\n5,1,0,1\n6,1,0,1\n8,1,0,1\n", "head it “round”"),
        ("a,outcome\n1,1\n", "at least 2 experts.*only “a”"),
        ("a,b,outcome\n1,0,1\n1,0.5,1\n", "Line 3, column 2 .b.*0.5"),
    ],
)
def test_bad_advice_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        advice_of(text)


def test_experts_with_one_name_are_told_apart():
    table, _ = advice_of("a,a,outcome\n1,0,1\n")
    assert table.names == ("a (column 1)", "a (column 2)")


def test_a_reward_outside_the_unit_interval_is_refused_with_its_place():
    with pytest.raises(InputError, match=r"Line 3, column 2 \(right\).*outside"):
        rewards_of("left,right\n0,1\n0.5,5\n")


def test_rescaling_maps_every_arm_the_same_way():
    table, reading = rewards_of("a,b\n-2,0\n6,1\n", rescale=True)
    assert table.rewards == ("0 1", "0.25 0.375")
    assert "−2 became 0" in reading.warnings[0]


@pytest.mark.parametrize(("content", "words"), [(b" \n", "empty"), (b"PK\3\4\0\0\x08\0\xff\x81", "not text")])
def test_files_that_are_no_table(tmp_path, content, words):
    (tmp_path / "t.csv").write_bytes(content)
    with pytest.raises(InputError, match=words):
        finish(read_table(tmp_path / "t.csv"))


@pytest.mark.parametrize(
    "text",
    [
        "Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-12,1,1,1,1200.5,9,9\n"
        "2024-01-13,null,null,null,null,null,null\n2024-01-15,1,1,1,1199,9,9\n",
        "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<CLOSE>\nDJI,D,20240112,000000,1,1200.5\nDJI,D,20240115,000000,1,1199\n",
        "observation_date,DJIA\n2024-01-12,1200.50\n2024-01-13,.\n2024-01-15,1199\n",
        'Date,Price,Change\n"Jan 15, 2024","1,199.00",-0.1%\n"Jan 12, 2024","1,200.50",0.2%\n',
        "Datum;Schluss\n12.01.2024;1.200,5\n15.01.2024;1.199\n",
        "Date,Close\n1/15/2024,1199\n1/12/2024,1200.5\n",
        "2024-01-12 00:00:00-05:00,1200.5\n2024-01-15 00:00:00-05:00,1199\n",
    ],
    ids=["yahoo", "stooq", "fred", "newest first", "german", "us", "no header"],
)
def test_prices_as_sites_export_them(text):
    prices, _ = prices_of(text)
    assert prices.dates == (date(2024, 1, 12), date(2024, 1, 15))
    assert prices.closes == (Decimal("1200.5"), 1199)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Date,Close\n01/02/2024,1\n01/03/2024,2\n", "day or the month first"),
        ("Date,Close\n2024-01-02,1\nsoon,2\n", "Line 3.*not a date"),
        ("Date,Close\n2024-01-02,1\n2024-01-02,2\n", "Lines 2 and 3"),
        ("Date,Bid,Ask\n2024-01-02,1,2\n2024-01-03,2,3\n", "Bid or Ask"),
    ],
)
def test_doubtful_prices_are_refused(text, words):
    with pytest.raises(InputError, match=words):
        prices_of(text)
