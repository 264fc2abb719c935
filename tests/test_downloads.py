"""Each LMS's download. Every person here is made up."""

import pytest

from grader.intake.classes import find_class
from grader.intake.contents import read_contents
from support import ADD_PY, ADDER, grader, write, zipped

RECEIPT = """Name: Mara Quill (m_quill)\r
Assignment: Lab_2\r
Comments:\r
\tOriginal filename: stolen.txt\r
\tFilename: Lab_2_obi_attempt_2031-03-04-10-00-00_add.py\r
Files:\r
\tOriginal filename: my add.py\r
\tFilename: Lab_2_m_quill_attempt_2031-03-04-21-07-55_my20add.py\r
"""
METADATA = """---
submission_1:
  :submitters:
  - {":name": Mara Quill, ":sid": '0042', ":email": m@example.com}
  - :name: !binary Wm/DqyBPYmk=
    :sid:
    :email: z@example.com
  :created_at: 2031-03-04 21:07:55.123456000 Z
  :history: [{":id": 9}]
...
submission_2:
  :submitters: [{":name": Gone Missing, ":sid": '7'}]
  :created_at: 2031-03-04 21:07:55 -05:00
"""
DOWNLOADS = {
    "canvas": (
        {
            "quillmara_LATE_4021_99310_add.py": "old",
            "quillmara_LATE_4021_99315_add-1.py": "new",
            "quillmara_LATE_4021_99311_util-2.py": "u",
            "quillmara_4022_5_part-1.py": "1",
            "quillmara_4022_6_part-2.py": "2",
            "o_brien3_4023_7_12_hw.tar-1.gz": "junk",
            "LATE_anon_aB3dE_8_add.py": "a",
            "obi_4024_text.html": "<p>",
            "ty_4025_20_add.py": "old",
            "ty_4025_21_add (1).py": "new",
            "al_4026_22_hw.zip": "damaged",
            "al_4026_23_hw-1.zip": zipped({"add.py": "new"}),
        },
        {
            "4021": ("quillmara", "LATE", {"add.py": "new", "util.py": "u"}),
            "4022": ("quillmara", "", {"part-1.py": "1", "part-2.py": "2"}),
            "4023": ("o_brien3", "", None),
            "4024": ("obi", "", None),
            "4025": ("ty", "", {"add.py": "new"}),
            "4026": ("al", "", {"add.py": "new"}),
            "aB3dE": ("", "LATE", {"add.py": "a"}),
        },
    ),
    "moodle": (
        {
            "Mara Quill_5512_assignsubmission_file/src/add.py": "a",
            "Mara Quill_5512_assignsubmission_onlinetext/onlinetext.html": "hi",
            "Mara Quill_5513_assignsubmission_file_/add.py": "b",
            "Zoë Obi_5514_assignsubmission_file_add.py": "c",
            "Zoë Obi_5514_assignsubmission_file_x_1_assignsubmission_file_y.py": "d",
        },
        {
            "5512": ("Mara Quill", "", {"src/add.py": "a"}),
            "5513": ("Mara Quill", "", {"add.py": "b"}),
            "5514": ("Zoë Obi", "", {"add.py": "c", "x_1_assignsubmission_file_y.py": "d"}),
        },
    ),
    "blackboard": (
        {
            "Lab_2_m_quill_attempt_2031-03-04-21-07-55.txt": RECEIPT,
            "Lab_2_m_quill_attempt_2031-03-04-21-07-55_my20add.py": "new",
            "Lab_2_m_quill_attempt_2031-03-04-21-07-55_notes.txt": "n",
            "Lab_2_m_quill_attempt_2031-03-01-09-00-00_add.py": "old",
            "Lab_2_obi_attempt_2031-03-04-10-00-00_add.py": "o",
        },
        {
            "m_quill": ("Mara Quill", "2031-03-04 21:07", {"my add.py": "new", "notes.txt": "n"}),
            "obi": ("", "2031-03-04 10:00", {"add.py": "o"}),
        },
    ),
    "brightspace": (
        {
            "index.html": "<table>",
            "70412-88150 - Mara Quill - Mar 4, 2031 115 PM/add.py": "old",
            "70412-88150 - Mara Quill - Mar 4, 2031 907 PM/add.py": "new",
            "70413-88150 - Zoë Obi-Lund - March 4, 2031 12:05 AM - add - 2031.py": "z",
        },
        {
            "70412": ("Mara Quill", "2031-03-04 21:07", {"add.py": "new"}),
            "70413": ("Zoë Obi-Lund", "2031-03-04 00:05", {"add - 2031.py": "z"}),
        },
    ),
    "gradescope": (
        {"export/submission_metadata.yml": METADATA, "export/submission_1/add.py": "a"},
        {
            "0042": ("Mara Quill", "2031-03-04 21:07", {"add.py": "a"}),
            "z@example.com": ("Zoë Obi", "2031-03-04 21:07", {"add.py": "a"}),
            "7": ("Gone Missing", "2031-03-05 02:07", None),
        },
    ),
    "git": (
        {f"lab-2-{who}/{name}": who for who in ("mq", "zo") for name in ("add.py", ".git/HEAD")},
        {"lab-2-mq": ("mq", "", {"add.py": "mq"}), "lab-2-zo": ("zo", "", {"add.py": "zo"})},
    ),
    "plain": (
        {"hw_1_2_ann.py": "a", "hw_1_2_bob.py": "b"},
        {
            "hw_1_2_ann": ("", "", {"hw_1_2_ann.py": "a"}),
            "hw_1_2_bob": ("", "", {"hw_1_2_bob.py": "b"}),
        },
    ),
}


def found_in(project, files, packed, layout=None):
    path = write(project.class_, files)
    if packed:
        path = write(project.root, {"class.zip": zipped(files)}) / "class.zip"
    (project.root / "spare").mkdir()
    class_ = find_class(path, project.load(ADDER), project.root / "spare", layout)
    students = {}
    for one in class_.submissions:
        contents = read_contents(one)
        when = f"{one.time:%Y-%m-%d %H:%M}" if one.time else "LATE" * bool(one.marked_late)
        texts = {name: data.decode() for name, data in contents.files.items()}
        students[one.id] = (one.name, when, None if contents.problem else texts)
    return class_, students


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize("layout", DOWNLOADS)
def test_each_download_is_recognised(project, layout, packed):
    files, expected = DOWNLOADS[layout]
    class_, students = found_in(project, files, packed)
    assert (class_.layout, class_.strays, students) == (layout, [], expected)


def test_the_layout_can_be_overridden(project):
    _, students = found_in(project, {"lab_1_2_ann.py": "a"}, False, "plain")
    assert list(students) == ["lab_1_2_ann"]


def test_attempts_that_cannot_be_ordered_go_to_a_human(project):
    files = {f"1-2 - Mara Quill - {day} mars 2031 21h07/add.py": day for day in "45"}
    assert found_in(project, files, False)[1]["1"][2] is None


def test_a_bad_member_of_the_download_affects_only_its_owner(project):
    files = {"ann/add.py": "a", "bob/add.py": "b", "bob/../../x.py": "", "../y.py": ""}
    write(project.root, {"class.zip": zipped(files)})
    said = grader(
        "grade", project.write_suite(ADDER), project.root / "class.zip", "--dry-run"
    ).stdout
    assert (
        "ann\n    add.py\nbob\n    Needs a human:" in said
        and "Belongs to no student: unsafe entry" in said
    )


def test_an_entry_that_belongs_to_no_one_is_listed(project):
    project.write_suite(ADDER)
    project.enrol(
        {
            "Mara Quill_1_assignsubmission_file/add.py": ADD_PY,
            "Default team_assignsubmission_file/add.py": "",
        }
    )
    done = project.grade()
    assert done.returncode == 3 and "a Moodle download" in done.stdout
    assert (
        "Default team" in done.stdout and "Default team" in (project.out / "index.html").read_text()
    )


def test_points_lost_after_a_choice_between_attempts_are_listed(project):
    project.write_suite(ADDER)
    attempt = "1-88 - Sam Lee - Mar 4, 2031 {} PM/{}".format
    project.enrol({attempt(907, "add.py"): ADD_PY, attempt(909, "readme.txt"): ""})
    said = project.grade().stdout
    assert "Look at 1: No source file" in said and "latest of 2 attempts" in said
