from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from grader.course.matching import match
from grader.course.sheet import read_sheet
from grader.course.times import TimeError, days_late, parse_time
from grader.errors import InputError
from support import ADD_PY, table, write

NEW_YORK = ZoneInfo("America/New_York")
SUITE = (
    "program: add\ncases: [{name: c, points: 20, dialogue: [send: 1, send: 2, expect: 'Sum: 3']}]"
)
POLICY = """
    roster: roster.csv
    deadline: 2031-03-04 23:59
    timezone: America/New_York
    grace: 15 minutes
    penalty_per_day: 10%
    max_penalty: 5 points
    times: times.csv
    extensions: {3: 2 days}
    adjustments:
      - {id: 1, points: -1.5, comment: "<b>Untidy</b>"}
      - {id: 6, score: 12, comment: Marked on paper}
"""


@pytest.fixture
def course(project):
    project.write_suite(SUITE)
    late = {f"s{n}_LATE_{n}_{n}0_add.py": ADD_PY for n in (2, 3, 4, 5)}
    project.enrol(
        {"s1_1_10_add.py": ADD_PY, "s6_6_60_add.rar": "", "s8_8_80_add.py": ADD_PY, **late}
    )
    roster = "Student,ID\nPoints Possible,\n" + "".join(f'"Name, {n}",{n}\n' for n in range(1, 8))
    times = "id,submitted\n2,2031-03-05 00:15\n3,2031-03-07T01:00-05:00\n4,2031-04-01 09:00\n"
    write(project.root, {"policy.yaml": POLICY, "roster.csv": roster, "times.csv": times})
    project.first = project.grade("--policy", project.root / "policy.yaml")
    return project


def columns(project, *names):
    return {
        row["id"]: tuple(row[name] for name in names) for row in table(project.out / "scores.csv")
    }


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_raw_penalty_adjustment_and_final_stand_side_by_side(course):
    assert columns(course, "score", "penalty", "adjustment", "final") == {
        "1": ("20", "0", "-1.5", "18.5"),
        "2": ("20", "2", "0", "18"),
        "3": ("20", "2", "0", "18"),
        "4": ("20", "5", "0", "15"),
        "5": ("20", "", "0", ""),
        "6": ("", "0", "12", "12"),
        "7": ("", "0", "0", ""),
        "8": ("20", "0", "0", "20"),
    }
    attention = columns(course, "name", "attention")
    assert (
        attention["7"] == ("Name, 7", "No submission.")
        and attention["8"][1] == "Not on the roster."
    )
    assert "gives no time" in attention["5"][1] and course.first.returncode == 3
    assert "-1.5: &lt;b&gt;Untidy" in (course.out / "feedback/1.html").read_text()


def test_a_moved_deadline_runs_nothing_and_keeps_the_marks(course):
    edit(course.root / "policy.yaml", "03-04", "03-05")
    written = (course.root / "policy.yaml").read_bytes()
    said = course.grade().stdout
    assert "ran 0 cases" in said and "Changed: 2, from 18 to 20" in said
    assert (
        columns(course, "final")["1"] == ("18.5",)
        and (course.root / "policy.yaml").read_bytes() == written
    )


def test_an_adjustment_is_flagged_once_the_submission_changes(course):
    flag = "Look at 1: The submission has changed"
    course.enrol({"s1_1_10_add.py": ADD_PY + "# tidier"})
    assert flag in course.grade().stdout and flag in course.grade("--fresh").stdout
    assert columns(course, "final")["1"] == ("18.5",)
    edit(course.root / "policy.yaml", "Untidy", "Still untidy")
    assert flag not in course.grade().stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("id: 1,", "id: 99,", "no student has the id `99`"),
        ("timezone: America/New_York", "", "`timezone`"),
        ("New_York", "New_Yrok", "Did you mean `America/New_York`?"),
        ("2031-03-04 23:59", "2031-03-04", "no time of day"),
        ("10%", "10", "`10%` or `5 points`"),
        ("grace:", "grase:", "Did you mean `grace`?"),
    ],
)
def test_a_mistake_in_the_policy_stops_before_grading(project, old, new, words):
    project.write_suite(SUITE)
    project.enrol({f"{n}.py": "" for n in (1, 3, 6)})
    write(
        project.root,
        {"policy.yaml": POLICY.replace(old, new), "roster.csv": "id\n1", "times.csv": "id,time"},
    )
    done = project.grade("--policy", project.root / "policy.yaml")
    assert done.returncode == 2 and "policy.yaml:" in done.stderr and words in done.stderr


@pytest.mark.parametrize(
    ("deadline", "submitted", "days"),
    [
        ("2031-03-04 23:59", "2031-03-04 23:59:40", 0),
        ("2031-03-04 23:59", "2031-03-05 04:59 UTC", 0),
        ("2031-03-04 23:59", "2031-03-05 00:00", 1),
        ("2031-03-04 23:59", "2031-03-06 00:00", 2),
        ("2031-11-01 23:59", "2031-11-02 23:30", 1),
        ("2031-03-08 23:59", "2031-03-10 00:30", 1),
    ],
)
def test_days_late_even_across_a_change_of_the_clocks(deadline, submitted, days):
    due = parse_time(deadline, NEW_YORK, end_of_minute=True)
    assert days_late(parse_time(submitted, NEW_YORK), due, timedelta()) == days


@pytest.mark.parametrize(
    "text",
    [
        "Thursday, 13 March 2031, 9:07 PM",
        "13/03/2031 21:07",
        "3/13/2031 9:07 pm",
        "2031-03-14 03:07 UTC+2",
        "2031-03-13 21:07 EDT",
    ],
)
def test_times_as_people_write_them(text):
    assert parse_time(text, NEW_YORK) == datetime(2031, 3, 13, 21, 7, tzinfo=NEW_YORK)


@pytest.mark.parametrize(
    "text",
    ["03/04/2031 21:07", "March 4 21:07", "31-03-13 21:07", "47911.88", "2031-03-13 21:07 CET"],
)
def test_an_ambiguous_time_is_refused(text):
    with pytest.raises(TimeError):
        parse_time(text, NEW_YORK)


ROSTER = 'Name,Student ID\n"Obi, Zoë",007\nMara Quill,8\n'


@pytest.mark.parametrize(
    "data",
    [
        ROSTER.encode("utf-8-sig"),
        ROSTER.encode("cp1252"),
        ROSTER.replace("\n", "\r").encode("utf-16"),
        b"sep=;\nClass list\n\n NAME ;student_id;;\n;;;\nObi, Zo\xc3\xab;7;;\nMara Quill; 8.0;;\n",
    ],
)
def test_a_roster_as_a_spreadsheet_saves_it(tmp_path, data):
    people = match(
        read_sheet(write(tmp_path, {"r.csv": data}) / "r.csv"), {"007": "", "8": ""}, "plain"
    )
    assert [(person.student, person.name) for person in people] == [
        ("007", "Obi, Zoë"),
        ("8", "Mara Quill"),
    ]


@pytest.mark.parametrize(
    "text", ["name,id\nObi, Zoë,7\n", "a,b\n1,2\n", 'id,name\n1,"Obi\n2,Quill\n']
)
def test_a_roster_that_would_be_misread_is_refused(tmp_path, text):
    with pytest.raises(InputError, match=r"r\.csv"):
        read_sheet(write(tmp_path, {"r.csv": text}) / "r.csv")
