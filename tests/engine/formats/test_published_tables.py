"""Text tables as courses, libraries and data sites publish them. The commands and the window must agree on each."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from engine import InputError
from engine.core.jobs import finish
from engine.experts.scene import ExpertsScene
from engine.formats.importing import carry_out, open_table
from tests.engine.formats.reading import advice_of, examples_of, losses_of, points_of, prices_of, rewards_of

ROWS = [("0.5", "2", "1"), ("-1.5", "0.25", "-1"), ("3", "-4", "1"), ("2.5", "7", "-1")]
POINTS = [(Decimal(x1), Decimal(x2)) for x1, x2, _ in ROWS]
LABELS = [True, False, True, False]


def written(header, pattern="{0},{1},{2}", footer=""):
    """In `pattern`, n counts the rows from 1, and i from 0."""
    lines = [pattern.format(*row, i=index, n=index + 1) for index, row in enumerate(ROWS)]
    return header + "\n".join(lines) + "\n" + footer


def in_the_window(text, lab):
    return finish(carry_out(finish(open_table(text, "table.csv", lab)), ExpertsScene()))


PUBLISHED_POINTS = {
    "id": written("id,x1,x2,label\n", "{n},{0},{1},{2}"),
    "an id that does not count": written("PassengerId,age,fare,Survived\n", "89{i}7,{0},{1},{2}"),
    "an id in the middle": written("x1,sample_id,x2,label\n", "{0},{n}0,{1},{2}"),
    "a number for each row": written("No.,height,weight,class\n", "{n},{0},{1},{2}"),
    "a counter beside x1 and x2": written("student,x1,x2,label\n", "{n},{0},{1},{2}"),
    "a hash for a heading": written("#,x,y,label\n", "{n},{0},{1},{2}"),
    "target": written("width,height,target\n"),
    "target first": written("Target,x,y\n", "{2},{0},{1}"),
    "y beside x1 and x2": written("x1,x2,y\n"),
    "Y before X_1 and X_2": written("Y,X_1,X_2\n", "{2},{0},{1}"),
    "a binary y beside words": written("width,height,y\n"),
    "outcome": written("glucose,insulin,Outcome\n"),
    "a measurement called response": written("dose,response,cured\n"),
    "y beside a word that begins with x": written("xpos,y,hit\n"),
    "a binary last column": written("x1,x2,passed\n"),
    "numpy": written("# x1 x2 y\n", "{0} {1} {2}"),
    "numpy, commas in the comment only": written("# x1, x2, y\n", "{0} {1} {2}"),
    "numpy, spaces in the comment only": written("# made on Monday, by hand\n# x1 x2 y\n", footer="# end\n"),
    "a comment with a word for each column": written("# label is last\n", "{0} {1} {2}"),
    "r's row names, kept": written("row.names,x,y,label\n", "{n}0,{0},{1},{2}"),
    "octave": written('# Created by "Octave\n# name: D\n# rows: 4\n# columns: 3\n', " {0} {1} {2}", "\n\n"),
    "a long comment": written("# a note, in words\n" * 300 + "x,y,label\n"),
    "matlab's comment": written("% x1 x2 y\n", "{0} {1} {2}"),
    "a tab before the label": written("", "{0} {1}\t{2}"),
    "the same under a header": written("x1 x2\ty\n", "{0} {1}\t{2}"),
    "the same, saved by a spreadsheet": written("", "{0} {1},{2}").replace("2,1", "2.0,1"),
    "the same, with semicolons": written("x1 x2;y\n", '"{0} {1}";{2}'),
    "a stray tab": written("", "{0}\t{1}\t{2}").replace("3\t", "3\t\t"),
    "tabs after commas": written("x,\ty,\tlabel\n", "{0},\t{1},\t{2}"),
    "aligned": written("   x      y  label\n", "{0:>5} {1:>6} {2:>4}  "),
    "pandas' numbers": written("0,1,2\n"),
    "pandas' numbers and index": written(",0,1,2\n", "{i},{0},{1},{2}"),
    "an index saved twice": written(",Unnamed: 0,x,y,label\n", "{i},{i},{0},{1},{2}"),
    "r": written('"x1" "x2" "label"\n', '"{n}" {0} {1} {2}'),
    "r, a subset": written('"x1","x2","label"\n', '"{n}7",{0},{1},{2}'),
    "r, unquoted": written("x1\tx2\tlabel\n", "{n}\t{0}\t{1}\t{2}"),
    "r, named rows": written('"x1" "x2" "label"\n', '"car {n}" {0} {1} {2}'),
    "rows in quotes": written("", '"{0},{1},{2}"'),
    "rows in quotes, and empty cells": written("", '"{0},{1},{2}";;'),
    "rows in quotes, with quotes": written('"""x"",""y"",""label"""\n', '"{0},{1},{2}"'),
    "a total": written("x,y,label\n", footer="Total,5.25,0\n"),
    "statistics": written("name,x,y,label\n", "p{n},{0},{1},{2}", "Mean,1.1,1.3,0\nMax,3,7,1\nSource: made up\n"),
    "an average under names": written("who,x,y,label\n", "Ann,{0},{1},{2}", ",,,\nAverage:,1.1,1.3,\n"),
    "units": written("x,y,label\n(cm),(kg),\n"),
    "dashes for units": written("x,y,label\n-,-,-\n"),
    "groups over the names": written("Size,,Result\nx,y,label\n"),
    "details of the export": written("Source,a survey\nRows,4\nx,y,label\n"),
    "markdown": written("| x | y | label |\n|---|---|---|\n", "| {0} | {1} | {2} |"),
    "a code fence": written("```csv\nx,y,label\n", footer="```\n"),
    "a question mark": written("", footer="1.25,?,1\n"),
    "dollars": written("x,y,label\n", "${0},{1} €,{2}").replace("$-", "-$"),
    "arff": written("% a note\n@RELATION r\n@ATTRIBUTE a REAL\n@ATTRIBUTE b REAL\n@ATTRIBUTE ok {1,-1}\n@DATA\n"),
    "libsvm": written("", "{2} 1:{0} 2:{1}"),
    "libsvm from 0, with comments": written("# made by a library\n", "{2} qid:1 0:{0} 1:{1} # row {n}"),
}


@pytest.mark.parametrize("name", PUBLISHED_POINTS)
def test_every_way_in_reads_the_same_points(name):
    text = PUBLISHED_POINTS[name]
    for table in (points_of(text), examples_of(text)):
        assert (table.points, table.labels) == (POINTS, LABELS)
    for lab in ("shatter", "perceptron"):
        scene = in_the_window(text, lab).scene
        assert (list(scene.places), list(scene.labeling)) == (POINTS, LABELS)


@pytest.mark.parametrize("header", ["x,y", "x,y,z", "X,Y,Z", "a,b,c", "x1,x2,x3", "t,x,y"])
def test_plain_coordinates_stay_coordinates(header):
    width = header.count(",") + 1
    rows = [",".join(row[-width:]) for row in [("1", "5", "0"), ("2", "3", "1"), ("3", "4", "1")]]
    table = points_of("\n".join([header, *rows]))
    assert (len(table.points[0]), table.labels) == (width, None)


@pytest.mark.parametrize(
    ("text", "dimensions", "words"),
    [
        ("rain,wind,sun\n0,0,1\n1,1,1\n0,1,0\n", 3, "head it “label”"),
        ("x1,x2,x3\n0.5,2,1\n3,1,-1\n", 3, "head it “label”"),
        ("1,0,0,1\n2,1,1,1\n3,0,1,-1\n4,1,0,-1\n", 3, "head it “id”"),
        ("x1,x2,target\n1,5,0\n4,2,1\n3,3,2\n", 2, "choose a value with --positive"),
        ("1,2.5,3.1\n-1,0.2,0.4\n", 3, "head it “label”"),
        ("842302,17.9,10.3\n84300903,20.5,17.7\n", 3, "head it “id”"),
        ("x,y,,setting,value\n1,2,,passes,10\n3,5,,,\n4,4,,,\n", 2, "notes at the side"),
        ("x,y,z\n1,2,3\n4,5,\n6,7,\n", 3, "“z” has the most gaps"),
        ("0,1,2\n3,4,5\n1,7,2\n", 3, "read as data"),
        ("0,1\n0.5,0.25\n0.1,0.7\n0.3,0.3\n", 2, "read as a header"),
        ("120 340\t1\n200 100\t2\n", 2, "thousands"),
        ("x,y\n1,2\n# 3,4\n5,6\n", 2, "comments: line 3"),
    ],
)
def test_what_could_be_either_comes_with_a_warning(text, dimensions, words):
    table = points_of(text)
    assert len(table.points[0]) == dimensions
    assert words in " ".join(table.reading.warnings)


def test_somebody_called_max_and_a_class_called_average_are_data():
    assert len(points_of("name,x,y\nAnn,1,2\nBob,3,5\nMax,4,4\n").points) == 3
    assert len(examples_of("grade,x,y\ngood,1,2\naverage,3,5\naverage,4,4\n", positive="good").points) == 3


@pytest.mark.parametrize(("yes", "no"), [("y", "n"), ("T", "F"), ("Yes", "No"), ("TRUE", "FALSE")])
def test_answers_are_coordinates_1_and_0(yes, no):
    text = f"left,{yes},{no},{no}\nright,{no},?,{yes}\nright,{no},{yes},{yes}\nleft,{yes},{yes},{no}\n"
    table = examples_of(text, positive="left")
    assert (table.points, table.labels) == ([(1, 0, 0), (0, 1, 1), (1, 1, 0)], [True, False, True])
    with pytest.raises(InputError, match="left and right with --positive"):
        examples_of(text)


def test_f_beside_m_is_a_word():
    table = points_of("sex,x,y\nF,1,2\nM,3,5\n")
    assert table.reading.roles["ignored"] == ["sex"]


def test_y_can_head_a_column_of_y_and_n():
    assert points_of("x1,x2,y\n1,2,y\n3,5,n\n").labels == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "Ida,Jo,outcome\ny,n,y\nn,n,n\ny,n,n\n",
        "T F T\nF F F\nT F F\n",
        "# Ida Jo outcome\n1 0 1\n0 0 0\n1 0 0\n",
        "day,Ida,Jo,actual\n1,1,0,1\n2,0,0,0\n3,1,0,0\n",
        "round,Ida,Jo,outcome\n#1,1,0,1\n#2,0,0,0\n#3,1,0,0\nSumme,2,0,1\n",
        "id,Ida,Jo,outcome\n17,1,0,1\n4,0,0,0\n9,1,0,0\n",
    ],
)
def test_advice(text):
    for table in (advice_of(text)[0], in_the_window(text, "experts").scene.table):
        assert (table.advice, table.outcomes) == (("+-+", "---"), "+--")


@pytest.mark.parametrize(
    "text",
    [
        "# Ann Bob\n0.25 0\n0.5 0.93\n1 0.125\n",
        "# Ann,Bob\n0.25,0\n0.5,0.93\n1,0.125\n",
        "Ann,Bob\n25%,0%\n50%,93%\n100%,12.5%\n",
        "Ann;Bob\n25 %;0 %\n50 %;93 %\n100 %;12,5 %\n",
        "Ann,Bob\n0.25,1.200000000000000063e-35\n0.5,0.93\n1.0000000000000002,0.12500000000000000000000000001\n",
        ",Ann,Bob\n2024-01-02,0.25,5e-324\n2024-01-03,0.5,0.93\n2024-01-04,1,0.125\n",
        "t,Ann,Bob\n0,0.25,0\n1,0.5,0.93\n2,1,0.125\nTotal,1.75,1.055\nAverage,0.58,0.35\n",
    ],
)
def test_losses_and_rewards(text):
    expected = (("Ann", "Bob"), ("0.25 0.5 1", "0 0.93 0.125"))
    for table in (losses_of(text)[0], in_the_window(text, "experts").scene.losses):
        assert (table.names, table.losses) == expected
    for table in (rewards_of(text)[0], in_the_window(text, "bandits").scene.table):
        assert (table.names, table.rewards) == expected


def test_arms_may_be_named_like_amounts_or_letters():
    assert rewards_of("5%,10%\n0,1\n1,0.5\n")[0].names == ("5%", "10%")
    assert rewards_of("T,F\n0,1\n1,0.5\n")[0].names == ("T", "F")


@pytest.mark.parametrize(
    "text",
    [
        "arm,reward\n0,0\n1,1\n0,1\n",
        "t,chosen_arm,Reward\n1,A,0\n2,B,1\n3,A,1\n",
        ",timestamp,item_id,position,click,propensity_score\n0,2019-11-24,14,1,0,0.0125\n1,2019-11-24,3,2,1,0.0125\n",
        "banner,clicked\n3,0\n1,1\n3,1\n",
        "trial,choice,outcome\n1,0,1\n2,1,0\n3,1,1\n",
        "arm,value\n1,0.5\n0,0.25\n",
    ],
)
def test_a_log_of_pulls_is_refused(text):
    ways = [rewards_of, losses_of, lambda log: rewards_of(log, rescale=True), lambda log: in_the_window(log, "bandits")]
    for read in ways:
        with pytest.raises(InputError, match=r"log of pulls.*a column for each"):
            read(text)


@pytest.mark.parametrize("header", ["arm 1,arm 2", "reward_a,reward_b", "action,comedy", "click,scroll"])
def test_arms_are_not_mistaken_for_a_log(header):
    assert len(rewards_of(f"{header}\n0,1\n1,1\n0,0\n")[0].names) == 2


DAYS = "2024-01-12,1200.5,7\n2024-01-15,1199,8\n2024-01-16,1210,9\n"


@pytest.mark.parametrize(
    "text",
    [
        "Price,Close,Volume\nTicker,ZZZ,ZZZ\nDate,,\n" + DAYS,
        "Ticker,ZZZ,ZZZ\nPrice,Close,Volume\nDatetime,,\n" + DAYS,
        "Price,Close,Volume\nTicker,ZZZ,ZZZ\n" + DAYS,
        "Price,Close\nTicker,ZZZ\nDate,\n2024-01-12,1200.5\n2024-01-15,1199\n2024-01-16,1210\n",
        "Index,AAPL.Close,AAPL.Volume\n" + DAYS,
        ",Close,Volume\n" + DAYS,
        '"Close" "Volume"\n"2024-01-12" 1200.5 7\n"2024-01-15" 1199 8\n"2024-01-16" 1210 9\n',
        "Date,Close,Volume\n" + DAYS + "Total,3609.5,24\nAverage,1203.2,8\n",
        'Date,Close/Last\n01/16/2024,"$1,210"\n01/15/2024,"$1,199"\n01/12/2024,"$1,200.50"\n',
        "Datum;Schluss\n12.01.24;1.200,50 €\n15.01.24;1.199,00 €\n16.01.24;1.210,00 €\nGesamt;3.609,50 €\n",
        "Date,Close (USD),Volume\n12-JAN-24,1200.5,1\n15-JAN-24,1199,2\n16-JAN-24,1210,3\n",
        'Date\tClose\nJanuary 12, 2024\t1,200.5\nJanuary 15, 2024\t1,199\nJanuary 16, 2024\t"1,210"\n',
    ],
)
def test_prices(text):
    for prices in (prices_of(text)[0], in_the_window(text, "experts").scene.prices):
        assert prices.dates == (date(2024, 1, 12), date(2024, 1, 15), date(2024, 1, 16))
        assert prices.closes == (Decimal("1200.5"), 1199, 1210)


def test_of_several_tickers_none_is_picked_in_silence():
    text = "Price,Close,Close\nTicker,AAA,BBB\nDate,,\n" + DAYS
    with pytest.raises(InputError, match=r"Close \(AAA\) or Close \(BBB\).*--close"):
        prices_of(text)
    assert prices_of(text, close="Close (BBB)")[0].closes == (7, 8, 9)


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (prices_of, ",Return\n192611,0.01\n192612,-0.02\n192701,0\n", "not as returns"),
        (losses_of, "a,b,mean\n0,1,0.5\n1,1,1\n", "“mean” was taken as an expert"),
        (rewards_of, "arm,day1,day2\nleft,0,1\nright,1,1\n", "transpose"),
        (losses_of, "0,1,2\n0.1,0.5,0.3\n0.2,0.9,0.4\n", "read as a header"),
    ],
)
def test_a_table_that_may_hold_something_else_comes_with_a_warning(read, text, words):
    assert words in " ".join(read(text)[1].warnings)


def test_the_perceptron_finds_labels_in_the_first_column_and_says_so():
    table = examples_of(written("", "{2} {0} {1}"))
    assert (table.points, table.labels) == (POINTS, LABELS)
    assert "“column 1” was taken as the label" in table.reading.warnings[0]


@pytest.mark.parametrize("pattern", ["%d-%b-%y", "%m/%d/%y", "%d.%m.%y"])
@pytest.mark.parametrize(("first", "last"), [(1968, 1969), (1950, 1962), (1949, 1950), (1999, 2001), (1928, 2020)])
def test_years_of_two_digits_stay_in_order(first, last, pattern):
    start = date(first, 1, 20)
    days = [start + timedelta(step) for step in range(0, (date(last, 12, 31) - start).days, 37)]
    text = "Date,Close\n" + "".join(f"{day:{pattern}},1\n" for day in reversed(days))
    assert list(prices_of(text)[0].dates) == days


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (losses_of, "Ann,Bob\nlow,high\nhigh,high\n", "none. Ignored “Ann” and “Bob”, which hold words such as “low”"),
        (rewards_of, "id,left,right\n7,0.5,\n9,1,\n", "only “left”.*“id”, which only names.*“right”, which is empty"),
        (points_of, "a,b\n3 kg,2 m\n4 kg,1 m\n5 kg,7 m\n", "coordinate. Ignored.*such as “3 kg”"),
        (lambda text: points_of(text, hypotheses="squares"), "id,x\n4,1\n2,5\n", "not 1.*Ignored “id”"),
        (lambda text: in_the_window(text, "experts"), "Ann,Bob\n0.5,high\n1,low\n", "Ignored “Bob”"),
        (losses_of, "Ann Lee Bob\n0 1\n1 0\n", "3 names.*put it in quotes"),
        (rewards_of, "1,2,3\n0.1,0.5,0.3\n", "numbers the columns"),
        (points_of, "# name: X\n# type: matrix\n 1 2\n# name: y\n# type: matrix\n 1\n", "variables: X and y"),
        (examples_of, "x,y,kind\n1,2,cat\n3,4,dog\n", "cat and dog with --positive.*--label"),
        (points_of, "x,y\n1,2,1\n3,4,-1\n", "Line 2 has 3 cells"),
    ],
)
def test_a_refusal_names_the_cause(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("names", [("Temp °C", "x²"), ("Zoë", "José"), ("€", "µ"), ("Ø", "½")])
def test_few_words_are_enough_to_decode(names, encoding):
    content = (";".join(names) + "\r\n0;1\r\n1;1\r\n").encode(encoding)
    assert losses_of(content)[0].names == names
