"""Final scores into the file that an LMS imports."""

import csv
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from grader.course.matching import match
from grader.course.sheet import Row, Sheet, heading_key
from grader.errors import InputError
from grader.model import Ledger, Standing
from grader.report.scores import csv_text
from grader.text import points, quoted


class Gradebook(NamedTuple):
    needs: tuple[str, ...]
    """Its own sheet has one of these headings."""
    grade_column: str
    """A pattern for the headings that take a grade."""
    download: str


GRADEBOOKS = {
    "canvas": Gradebook(("student",), r".*\(\d+\)", "Grades, Export"),
    "moodle": Gradebook(("identifier", "id"), r"Grade|Bewertung", "the offline grading worksheet"),
    "blackboard": Gradebook(
        ("username",), r"(?!(Weighted )?Total \[).*\|\d+", "Grade Center, Work Offline"
    ),
    "brightspace": Gradebook(
        ("orgdefinedid", "username"), r".* Points Grade\b.*", "Grades, Export"
    ),
}


class Export(NamedTuple):
    text: str
    column: str
    filled: int
    left_out: dict[str, str]
    """Why, by student."""


def fill_in(
    ledger: Ledger, lms: str, sheet: Sheet | None, wanted: str | None, scale: bool | None
) -> Export:
    book = GRADEBOOKS[lms]
    if sheet is None:
        sheet, wanted = _own_sheet(ledger, lms, wanted or ledger.title), wanted or ledger.title
    if not sheet.columns(book.needs):
        raise InputError(
            f"{sheet.path}: this is not {lms}'s sheet. Give --sheet its download ({book.download})."
        )
    if ledger.layout in GRADEBOOKS.keys() - {lms} and not sheet.columns(["grader id"]):
        raise InputError(
            f"{sheet.path}: these results are from a {ledger.layout} download, whose ids mean "
            f"nothing to {lms}. Use --to {ledger.layout}, or add a column `grader id`."
        )
    column = _grade_column(sheet, book, wanted, ledger.title)
    students = {student.id: student for student in ledger.students}
    people = match(
        sheet,
        {s.id: s.name for s in ledger.students if s.version or s.final is not None},
        ledger.layout,
    )
    rows_of = Counter(person.student for person in people)
    is_team = ledger.layout == "moodle" and bool(sheet.columns(["group", "gruppe"]))
    left_out = {
        s.id: "not in the sheet; put this id in a column `grader id` there"
        for s in ledger.students
        if s.id not in rows_of
    }
    left_out |= {s.id: _why_no_grade(s) for s in ledger.students if s.final is None}
    filled = 0
    for person in people:
        student, cells = students.get(person.student or ""), person.row.cells
        if student is None or student.final is None:
            continue
        if rows_of[student.id] > 1 and not is_team:
            left_out[student.id] = "on more than one row of the sheet"
        elif cells[column].strip().upper() == "EX":
            left_out[student.id] = "excused in the sheet"
        else:
            out_of = _maximum(sheet, person.row, column, ledger.max_score, scale)
            grade = student.final * out_of / (ledger.max_score or 1)
            # Moodle passes over a grade above the maximum, which would leave none at all.
            cells[column] = points(min(grade, out_of) if lms == "moodle" else grade, out_of)
            for at in sheet.columns(["feedback comments"]) if student.remarks else ():
                cells[at] = " ".join(student.remarks)
            filled += 1
            if person.id != student.id and left_out.get(person.id) == "no submission":
                del left_out[person.id]
    ours = sheet.columns(["grader id"])
    table = [sheet.headings, *(row.cells for row in sheet.rows)]
    kept = [[cell for at, cell in enumerate(cells) if at not in ours] for cells in table]
    quoting = csv.QUOTE_ALL if lms == "blackboard" else csv.QUOTE_MINIMAL
    return Export(csv_text(kept, quoting), sheet.headings[column], filled, left_out)


def _why_no_grade(student: Standing) -> str:
    return "no final score" if student.version else "no submission"


def _own_sheet(ledger: Ledger, lms: str, title: str) -> Sheet:
    if lms != "canvas" or ledger.layout != "canvas":
        raise InputError(
            f"{lms} needs its own ids. Download its sheet ({GRADEBOOKS[lms].download}) "
            "and pass it as --sheet."
        )
    # To Canvas a blank cell wipes a grade, so those who have none get no row.
    graded = [student for student in ledger.students if student.final is not None]
    rows = [Row(line, [s.name, s.id, "", ""]) for line, s in enumerate(graded, 2)]
    return Sheet(Path(), ["Student", "ID", "Section", title], rows)


def _grade_column(sheet: Sheet, book: Gradebook, wanted: str | None, title: str) -> int:
    headings = dict(
        enumerate(unicodedata.normalize("NFKC", heading).strip() for heading in sheet.headings)
    )
    if wanted and len(exact := sheet.columns([wanted])) == 1:
        return exact[0]
    columns = [at for at, text in headings.items() if re.fullmatch(book.grade_column, text, re.I)]
    # The item's own name, without the ids and maxima that each LMS appends.
    names = {
        at: re.split(r" ?\(\d+\)$| \[| ?\|\d+$| Points Grade", headings[at], flags=re.I)[0]
        for at in columns
    }
    named = [at for at in columns if heading_key(names[at]) == heading_key(wanted or title)]
    chosen = named or ([] if wanted else columns)
    if len(chosen) != 1:
        choices = ", ".join(map(quoted, names.values() or headings.values()))
        raise InputError(
            f"{sheet.path}: which column takes the grade? Give --column one of: {choices}."
        )
    return chosen[0]


def _maximum(sheet: Sheet, row: Row, column: int, max_score: float, scale: bool | None) -> float:
    stated = [row.cells[at] for at in sheet.columns(["maximum grade", "bestwertung"])]
    stated += [
        r.cells[column] for r in sheet.rows[:3] if "points possible" in "".join(r.cells[:2]).lower()
    ]
    stated += re.findall(r"(?:Total Pts|MaxPoints): ?([\d.,]+)", sheet.headings[column], re.I)
    number = re.fullmatch(r"\s*(\d+(?:[.,]\d{1,2})?)\s*", stated[0]) if stated else None
    theirs = float(number[1].replace(",", ".")) if number else max_score
    if abs(theirs - max_score) > 0.005 and scale is None:
        raise InputError(
            f"{sheet.path}: {quoted(sheet.headings[column])} is out of {points(theirs)}, "
            "but the suite is "
            f"out of {points(max_score)}. Pass --scale to convert, or --no-scale."
        )
    return theirs if scale else max_score
