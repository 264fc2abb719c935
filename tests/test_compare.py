import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.compare import meets, same_line, same_text
from grader.judge import diff
from grader.model import Comparison, Expectation

DEFAULT = Comparison()
texts = st.text(st.sampled_from("ab1.2-e \t\r\n\x00é\udcff"), max_size=30)
strictness = st.sampled_from(["exact", "ignore"])
rules = st.builds(
    Comparison,
    **dict.fromkeys(["case", "spacing", "order", "trailing_spaces", "blank_lines"], strictness),
    tolerance=st.sampled_from([None, 0.0, 0.5]),
    relative_tolerance=st.sampled_from([None, 0.1]),
)


@pytest.mark.parametrize(
    ("expected", "actual", "options", "same"),
    [
        ("a\nb", "\na  \r\n\n\nb\n", {}, True),
        ("4", "42", {}, False),
        ("a b", "a  b", {}, False),
        ("a b", "a\tb", {}, False),
        ("a", " a", {}, False),
        ("a", "a\xa0", {}, False),
        ("a\nb", "a\x0cb", {}, False),
        ("a", "A", {}, False),
        ("1.0", "1.00", {}, False),
        ("a", "A", {"case": "ignore"}, True),
        ("a b", " a \t b", {"spacing": "ignore"}, True),
        ("a b", "ab", {"spacing": "ignore"}, False),
        ("a", "a ", {"trailing_spaces": "exact"}, False),
        ("a\n", "a\n\n", {"blank_lines": "exact"}, False),
        ("a\nb", "b\na", {"order": "ignore"}, True),
        ("a\na\nb", "a\nb\nb", {"order": "ignore"}, False),
        ("x=0.30", "x=0.31", {"tolerance": 0.01}, True),
        ("x=0.30", "x=0.311", {"tolerance": 0.01}, False),
        ("x=0.30", "y=0.30", {"tolerance": 0.01}, False),
        ("0", "nan", {"tolerance": 9}, False),
        ("0", "-0.00", {"tolerance": 0}, True),
        ("1000", "1.001e3", {"relative_tolerance": 0.001}, True),
        ("1", "1e9999", {"relative_tolerance": 0.5}, False),
        ("1 9\n2 1", "1 1\n2 9", {"order": "ignore", "tolerance": 1}, True),
        ("a", "debug: 1\na", {"ignore_lines": ("debug.*",)}, True),
    ],
)
def test_only_what_the_rules_name_is_forgiven(expected, actual, options, same):
    assert same_text(expected, actual, Comparison(**options)) == same


@pytest.mark.parametrize(
    ("expectation", "text", "met"),
    [
        (Expectation(pattern=r"\d"), "42", False),
        (Expectation(pattern=r"n: \d+"), "n: 42 \n\n", True),
        (Expectation(pattern="First: "), "First: ", True),
        (Expectation(text="b c", start="b", until=";"), "a b c; d", True),
        (Expectation(text="", start="z"), "a", False),
        (Expectation(absent="bad"), "not bad", False),
        (Expectation(text="Width:", again=True), "before", True),
        (Expectation(again=True), "other", False),
        (Expectation(again=False), "before", False),
    ],
)
def test_expectations(expectation, text, met):
    assert meets(text, expectation, DEFAULT, previous="before") == met


@given(st.lists(st.text("ab \t", max_size=5), max_size=5), st.sampled_from(["\r\n", " \n\n"]))
def test_line_ends_never_matter_by_default(lines, ending):
    assert same_text("\n".join(lines), ending.join(lines) + ending, DEFAULT)


@given(texts, texts)
def test_by_default_every_visible_character_matters(expected, actual):
    if same_text(expected, actual, DEFAULT):
        assert expected.split() == actual.split()


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 4), max_size=5))
def test_any_order_with_a_tolerance_agrees_with_brute_force(rows):
    loose = Comparison(order="ignore", tolerance=1)
    wanted, found = [f"{a} {b}" for a, b, _, _ in rows], [f"{c} {d}" for _, _, c, d in rows]
    possible = any(
        all(same_line(a, b, loose) for a, b in zip(wanted, order, strict=True))
        for order in itertools.permutations(found)
    )
    assert same_text("\n".join(wanted), "\n".join(found), loose) == possible


@given(texts, texts, rules)
def test_every_mismatch_shows_in_its_diff(expected, actual, comparison):
    if not same_text(expected, actual, comparison):
        rows = diff.rows(*diff.align(expected, actual, comparison), comparison)
        assert any(not row.same for row in rows)
