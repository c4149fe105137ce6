"""The commands for mistake bounds, on tables as people save them."""

import pytest


@pytest.mark.parametrize(
    "table",
    [
        "a,b,c\n1,1,1\n0,1,1\n0,0,1\n0,0,0\n0,1,1\n",
        "1 1 1\n0 1 1\n0 0 1\n0 0 0\n",
        ",x1,x2,x3\nh1,+,+,+\nh2,-,+,+\nh3,-,-,+\nh4,-,-,-\n",
        "h1\t+1\t+1\t+1\nh2\t−1\t+1\t+1\nh3\t−1\t−1\t+1\nh4\t−1\t−1\t−1\n",
        "hypothesis;A;B;C\n1;1;1;1\n2;0;1;1\n3;0;0;1\n4;0;0;0\n",
        "1,2,3\n1,1,1\n0,1,1\n0,0,1\n0,0,0\n",
        "h,0.5,1.5,2.5\nh1,1,1,1\nh2,0,1,1\nh3,0,0,1\nh4,0,0,0\n",
        "111\n011\n001\n000\n",
    ],
)
def test_a_class_is_read_however_it_is_written(answering, table):
    answer, errors = answering("class t", t=table)
    assert answer, errors
    assert [answer[key] for key in ("hypotheses", "growth", "vc", "littlestone")] == [4, [2, 3, 4], 1, 2]


@pytest.mark.parametrize(
    "table",
    [
        "a,b,c,label\n1,0,1,1\n0,1,1,-1\n1,1,0,1\n",
        "1 0 1 1\n0 1 1 0\n1 1 0 1\n",
        "id,rain,wind,sun,play\n7,yes,no,yes,yes\n8,no,yes,yes,no\n9,yes,yes,no,yes\n",
        "label,x1,x2,x3\n+,T,F,T\n-,F,T,T\n+,T,T,F\n",
    ],
)
def test_bits_are_read_however_they_are_written(answering, table):
    answer, _ = answering("boolean t --algorithm winnow", t=table)
    assert (answer["mistakes"], answer["weights"]) == (3, [4, 1, 1])


@pytest.mark.parametrize(
    ("line", "table", "words"),
    [
        ("boolean t", "a,b,label\n1,2,1\n0,1,0\n", "Line 2, column 2"),
        ("boolean t --algorithm halving", "a,label\n1,1\n0,0\n", "find-s or winnow"),
        ("class t", "a,b\n1,0\n0,2\n1,1\n", "Line 3, column 2"),
        ("class t", "\n".join([",".join("01"[n == row] for n in range(17)) for row in range(3)]), "16"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(answering, line, table, words):
    answer, errors = answering(line, t=table)
    assert answer is None and words in errors


def test_a_test_table_is_matched_by_its_names_and_its_labels(answering):
    training = "a,b,kind\n2,0,cat\n-2,1,dog\n"
    line = "perceptron t --positive cat --test s"
    answer, _ = answering(line, t=training, s="kind,b,a\ndog,0,-3\ncat,0,3\ncat,0,-3\ndog,1,-1\n")
    assert (answer["train_error"], answer["test_error"]) == (0, 0.25)
    answer, errors = answering(line, t=training, s="a,c,kind\n1,1,cat\n2,2,dog\n")
    assert answer is None and "In the test table" in errors and "“b”" in errors
