"""Seeded fuzzing. Set FUZZ_EXAMPLES for a longer run."""

import csv
import json
import re
import unicodedata

import pytest
from click import unstyle
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from grader.document import Document
from grader.errors import InputError
from grader.judge.result import judge
from grader.model import Contents, Obstacle, Program, Runs, Transcript, Verdict
from grader.report import json_result, junit, pages, scores, terminal
from grader.suite import spec
from grader.suite.load import load_unrecorded, select
from grader.suite.writing import to_yaml
from support import Project, class_of, shared

SEED_SUITE = """format: 1
program: [p, q]
languages: {c: {build: [make], run: ./p, flags: [-O]}}
limits: {time: 1.5, memory: 9 MB}
cases:
  - &group
    name: g $k
    for: {k: [a, b]}
    points: 1/3
    compare: {case: ignore, tolerance: 0.1}
    cases:
      - name: d $i
        for: {i: 1..2}
        dialogue: [expect: "Enter the size: ", send: "${i * 2}", expect: {again: true}, eof: true]
      - {name: p, input: x, output: {pattern: a+, from: b, until: c, absent: d}, exit: 0}
      - {name: f, files: {a: b}, writes: {c: "1\\n2"}, error: "oops 1.5", args: [-1]}
  - <<: *group
    name: h $k
    hidden: true
"""
KEYS = sorted(
    {key for kind in (spec.Suite, spec.Entry, spec.Expect) for key in kind.__struct_encode_fields__}
)
PIECES = [
    *KEYS,
    *"[]{}:,-*&!|>#$'\"\\\n\t\0",
    "",
    "..",
    "${",
    "1e999",
    "-0",
    "9" * 5000,
    "<<",
    "\ud800",
    "a/../b",
    '"\\ud800"',
    '"\\0"',
    "٣",
    "²",
    "0/0",
]
TOKENS = re.findall(r"\w+|\W", SEED_SUITE)

nasty = st.sampled_from(
    [
        b"\xff",
        b"\0",
        b"\x1b[2J",
        b"\r",
        b"\n",
        b"]]>",
        b"<script>",
        b"\xef\xbf\xbe",
        b"\xe2\x80\xae",
        b"x" * 500,
        b"\t",
        b" ",
        b"Enter the size: ",
        b"1",
        b"\xe6\x97\xa5" * 60,
        b"\n::error::x",
        b"\xed\xa0\x80",
    ]
)
output = st.lists(nasty | st.binary(max_size=5), max_size=8).map(b"".join)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("fuzz"))


@given(
    st.lists(
        st.tuples(st.integers(0, len(TOKENS) - 1), st.sampled_from(PIECES)), min_size=1, max_size=3
    )
)
def test_a_damaged_suite_loads_or_gets_an_error_with_a_line(scratch, edits):
    tokens = list(TOKENS)
    for place, piece in edits:
        tokens[place] = piece
    scratch.write_suite("".join(tokens).encode(errors="surrogatepass"))
    try:
        suite = load_unrecorded(scratch.suite)
    except InputError as error:
        assert re.search(r"suite\.yaml:\d+: ", str(error))
    else:
        assert len({case.id for case in suite.cases}) == len(suite.cases) > 0


@given(st.dictionaries(st.text(), st.text() | st.text("a \n\t#:-'\"|")))
def test_any_text_survives_being_written_as_yaml(scratch, texts):
    assert Document(scratch.suite, to_yaml(texts)).read(dict[str, str]) == texts


@st.composite
def outcomes(draw, case):
    if draw(st.integers(0, 9)) == 0:
        return Obstacle(
            Verdict.BUILD_FAILED, "No build.", draw(output).decode(errors="surrogateescape")
        )
    ending = draw(st.sampled_from(["exited", "signalled", "limit", "waiting"]))
    return Transcript(
        tuple(draw(st.lists(output, min_size=1, max_size=3 if case.dialogue else 1))),
        ending,
        status=draw(st.integers(0, 64)),
        limit="output" if ending == "limit" else None,
        error=draw(output),
        files={name: draw(output) for name in case.writes},
    )


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return select(Project(tmp_path_factory.mktemp("suite")).load(SEED_SUITE), ("g a/*", "h a/f"))


@pytest.fixture(scope="module")
def schema():
    return etree.XMLSchema(file=str(shared("junit-10.xsd")))


@given(data=st.data())
def test_any_transcript_is_judged_and_every_report_of_it_is_sound(suite, schema, data):
    programs = {suite.programs[0]: Program(suite.languages[0], "p.c")}
    runs = Runs(programs, {case.id: data.draw(outcomes(case)) for case in suite.cases}, "landlock")
    result = judge(suite, "=1+1", Contents({}), runs)
    assert result.score is not None and 0 <= result.score <= result.max_score
    assert json.loads(json_result.to_json(result))["score"] == result.score
    schema.assertValid(etree.fromstring(junit.to_junit(result)))
    ledger, summaries = class_of(suite, [result])
    assert list(csv.reader(scores.to_csv(ledger, summaries).splitlines()))[1][0] == "'=1+1"
    for page in (
        pages.index_page(suite, ledger, summaries),
        pages.feedback_page(result, ledger.students[0], "s"),
    ):
        assert page.encode().count(b"<script>") == page.count("</script>") <= 1
    for line in map(unstyle, terminal.render(result, ["grader", "check", "s", "p"])):
        assert sum(not unicodedata.combining(character) for character in line) <= 80
        assert not any(unicodedata.category(character)[0] == "C" for character in line)
