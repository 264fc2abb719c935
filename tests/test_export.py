"""Every person here is made up."""

import csv

import pytest

from support import ADD_PY, grader, write

SUITE = """title: Lab 2
program: add
cases: [{name: c, points: 20, dialogue: [send: 1, send: 2, expect: 'Sum: 3']}]
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7780),Lab 2 (7781),Final Score
    Points Possible,,,,,10.00,20.00,(read only)
"Quill, Mara",1,0048,mq,A,-1,,9
"Quill, Mara",2,0049,mq2,A,7.50,3,9
=HYPERLINK(0),3,0050,x,A,,4,9
"Absent, Al",4,0051,aa,A,,,9
"Obi, Zoë",5,0052,zo,A,,EX,9
"""


def export(project, files, lms, sheet, *options):
    project.write_suite(SUITE)
    project.enrol(files)
    project.grade()
    if sheet:
        options += ("--sheet", write(project.root, {"sheet.csv": sheet}) / "sheet.csv")
    done = grader("export", project.out, "--to", lms, *options)
    path = project.out / f"{lms}-upload.csv"
    return done, list(csv.reader(path.read_text().splitlines())) if path.exists() else None


CANVAS_CLASS = {
    "q_1_1_add.py": ADD_PY,
    "q_2_2_add.py": "",
    "x_3_3_add.zip": "",
    "o_5_5_add.py": ADD_PY,
}


def test_canvas_changes_only_the_grades_that_exist(project):
    done, rows = export(project, CANVAS_CLASS, "canvas", CANVAS.encode())
    expected = list(csv.reader(CANVAS.splitlines()))
    expected[2][6], expected[3][6], expected[4][0] = "20", "0", "'=HYPERLINK(0)"
    assert rows == expected
    assert done.returncode == 3 and "for 3: no final score" in done.stdout


def test_canvas_needs_no_sheet(project):
    _, rows = export(project, CANVAS_CLASS, "canvas", None)
    assert rows == [
        ["Student", "ID", "Section", "Lab 2"],
        ["q", "1", "", "20"],
        ["q", "2", "", "0"],
        ["o", "5", "", "20"],
    ]


@pytest.mark.parametrize(
    ("options", "grade"), [((), None), (("--scale",), "10"), (("--no-scale",), "20")]
)
def test_another_maximum_is_never_passed_over(project, options, grade):
    done, rows = export(
        project, CANVAS_CLASS, "canvas", CANVAS.encode(), "--column", "lab 1", *options
    )
    assert rows[2][5] == grade if grade else (done.returncode, rows) == (2, None)


def test_moodle_by_participant_and_by_team(project):
    sheet = """\
Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,Mara Quill,,,20.00,-,kept
Participant 7,Al Absent,,,20.00,-,
Participant 12,Zoë Obi,Rockets,,20.00,-,
Participant 13,Ty Lund,Rockets,,20.00,-,
"""
    files = {
        "Mara Quill_11_assignsubmission_file/add.py": "",
        "Rockets_7_assignsubmission_file/add.py": ADD_PY,
    }
    done, rows = export(project, files, "moodle", sheet)
    assert [row[3] for row in rows[1:]] == ["0", "", "20", "20"]
    assert rows[1][5:] == ["-", "kept"] and done.returncode == 0


def test_a_teams_number_is_never_taken_for_a_students(project):
    sheet = "Identifier,Full name,Grade,Last modified (grade)\nParticipant 7,Al Absent,,-\n"
    done, rows = export(
        project, {"Rockets_7_assignsubmission_file/add.py": ADD_PY}, "moodle", sheet
    )
    assert rows[1][2] == "" and "7: not in the sheet" in done.stdout


def test_blackboard_from_its_utf16_download(project):
    sheet = '"Last Name"\t"Username"\t"Student ID"\t'
    sheet += '"Total [Total Pts: 20] |1"\t"Lab [Total Pts: 20] |551902"\r\n'

    sheet += '"Quill"\t"mquill"\t"0048"\t""\t"Needs Grading"\r\n'
    files = {"Lab_mquill_attempt_2031-03-04-21-07-55_add.py": ADD_PY}
    assert export(project, files, "blackboard", sheet.encode("utf-16"))[1][1] == [
        "Quill",
        "mquill",
        "0048",
        "",
        "20",
    ]


def test_brightspace_by_name_but_never_between_namesakes(project):
    sheet = """\
OrgDefinedId,Last Name,First Name,Lab 2 Points Grade <MaxPoints:20>,End-of-Line Indicator,grader id
#0048,Quill,Mara,,#,
#0049,Obi,Zoë,,#,
#0050,Obi,Zoë,,#,3
#0001,Absent,Al,,#,
"""
    people = {1: "Mara Quill", 2: "Zoë Obi", 3: "Zoë Obi"}
    files = {f"{n}-9 - {name} - Mar 4, 2031 907 PM/add.py": ADD_PY for n, name in people.items()}
    done, rows = export(project, files, "brightspace", sheet)
    assert [(row[0], *row[3:]) for row in rows[1:]] == [
        ("#0048", "20", "#"),
        ("#0049", "", "#"),
        ("#0050", "20", "#"),
        ("#0001", "", "#"),
    ]
    assert done.returncode == 3 and "2: not in the sheet" in done.stdout


def test_the_roster_is_the_default_sheet_and_a_changed_policy_stops_the_export(project):
    project.write_suite(SUITE)
    project.enrol(CANVAS_CLASS)
    write(project.root, {"policy.yaml": "roster: roster.csv\n", "roster.csv": CANVAS.encode()})
    project.grade("--policy", project.root / "policy.yaml")
    assert (
        "Wrote 2 grades into the column `Lab 2 (7781)`"
        in grader("export", project.out, "--to", "canvas").stdout
    )
    write(project.root, {"policy.yaml": "adjustments: [{id: 1, points: 1, comment: bonus}]"})
    done = grader("export", project.out, "--to", "canvas")
    assert done.returncode == 2 and "policy has changed" in done.stderr


def test_results_do_not_go_to_another_lms_by_a_coincidence_of_ids(project):
    done, rows = export(project, CANVAS_CLASS, "moodle", "Identifier,Grade\nParticipant 1,\n")
    assert (done.returncode, rows) == (2, None) and "from a canvas download" in done.stderr


def test_a_bonus_never_takes_a_moodle_grade_past_the_maximum(project):
    project.write_suite(SUITE)
    project.enrol({"Mara Quill_1_assignsubmission_file/add.py": ADD_PY})
    policy = "roster: r.csv\nadjustments: [{id: 1, points: 3, comment: effort}]"
    sheet = "Identifier,Grade,Feedback comments\nParticipant 1,,\n"
    write(project.root, {"policy.yaml": policy, "r.csv": sheet})
    project.grade("--policy", project.root / "policy.yaml")
    grader("export", project.out, "--to", "moodle")
    assert "1,20,Adjusted by +3: effort" in (project.out / "moodle-upload.csv").read_text()
