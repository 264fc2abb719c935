"""class.json: every student's final score, and what a later grading must remember."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.batch.outdir import OutDir
from grader.course.policy import Policy, fingerprint
from grader.course.standing import adjustment_keys, standing_of
from grader.errors import InputError
from grader.intake.classes import Class
from grader.model import Ledger, Standing, Submission, Suite
from grader.text import one_line, read_bytes

LEDGER_FORMAT = 1


def read_ledger(path: Path) -> Ledger | None:
    if not path.exists():
        return None
    try:
        ledger = msgspec.json.decode(read_bytes(path, 256 << 20), type=Ledger)
    except msgspec.DecodeError as error:
        raise InputError(
            f"{path}: damaged ({error}). Restore it, or delete it and grade again."
        ) from None
    if ledger.format != LEDGER_FORMAT:
        raise InputError(f"{path}: a newer grader wrote this. Upgrade the grader.")
    return ledger


def make_ledger(
    suite: Suite, class_: Class, policy: Policy, graded: list[Standing], before: Ledger | None
) -> Ledger:
    absent = {p.id: p.name for p in policy.roster or () if not p.student}
    enrolled = {person.student: person.name for person in policy.roster or ()}
    ids = {standing.id for standing in graded}
    standings = graded + [
        standing_of(Submission(one_line(i), (), name=one_line(name)), None, "", policy)
        for i, name in absent.items()
        if i not in ids
    ]
    adjusted_for = dict(before.adjusted_for) if before else {}
    earlier = {standing.id: standing.version for standing in before.students} if before else {}
    students = []
    for standing in sorted(standings, key=lambda standing: standing.id):
        attention = list(standing.attention)
        if not standing.version:
            attention.append("No submission.")
        elif policy.roster is not None and standing.id not in enrolled:
            attention.append("Not on the roster.")
        for key in adjustment_keys(standing.id, policy):
            # A new adjustment is about what the TA last saw, which is what was last graded.
            if (
                adjusted_for.setdefault(key, earlier.get(standing.id, standing.version))
                != standing.version
            ):
                attention.append("The submission has changed since its adjustment was made.")
        name = standing.name
        if class_.layout in ("canvas", "git", "plain") or not name:
            name = one_line(enrolled.get(standing.id) or name)
        students.append(replace(standing, name=name, attention=tuple(dict.fromkeys(attention))))
    return Ledger(
        format=LEDGER_FORMAT,
        title=one_line(suite.title),
        max_score=suite.max_score,
        layout=class_.layout,
        students=tuple(students),
        strays=tuple(class_.strays),
        policy_files=tuple(str(path.resolve()) for path in policy.files),
        policy_digest=fingerprint(policy.files),
        roster=str(policy.roster_path.resolve()) if policy.roster_path else "",
        adjusted_for=adjusted_for,
    )


def finished_ledger(out: OutDir) -> Ledger:
    """Only scores that are up to date may go to a gradebook."""
    ledger = read_ledger(out.ledger)
    if ledger is None or out.unfinished.exists():
        raise InputError(
            f"{out.path}: no finished grading here. Run `grader grade` to its end first."
        )
    files = tuple(map(Path, ledger.policy_files))
    if all(path.exists() for path in files) and fingerprint(files) != ledger.policy_digest:
        raise InputError(
            f"{files[0]}: the policy has changed. Run `grader grade` again; it is quick."
        )
    return ledger
