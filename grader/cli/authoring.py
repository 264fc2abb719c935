"""The commands for those who write suites."""

import difflib
import sys
from contextlib import suppress
from pathlib import Path

import click

from grader.cli.console import Status, say, show
from grader.cli.options import FILE, FOLDER, suite_argument
from grader.errors import InputError
from grader.text import count, printable

_MOST_CHANGES_SHOWN = 10


@click.command()
@suite_argument
def record(suite_name: str) -> Status:
    """Fill in expected output from the suite's reference."""
    from grader.authoring import record as recorder
    from grader.run.sandboxes import choose_sandbox
    from grader.suite.load import load_unrecorded
    from grader.suite.recorded import recordings_path

    suite = load_unrecorded(suite_name)
    changes = recorder.record(suite, choose_sandbox("auto", suite))
    for case_id, old, new in changes[:_MOST_CHANGES_SHOWN]:
        say(f"{'added' if not old else 'changed' if new else 'removed'}: {case_id}")
        if old and new and old.text == new.text:
            say("    (other input, the same output)")
        elif old and new:
            before, after = ("\n".join(r.text.values()).splitlines() for r in (old, new))
            for line in list(difflib.unified_diff(before, after, n=0, lineterm=""))[3:11]:
                say(f"    {line}")
    if len(changes) > _MOST_CHANGES_SHOWN:
        say(f"and {count(len(changes) - _MOST_CHANGES_SHOWN, 'more case')}")
    added = sum(not change.old for change in changes)
    removed = sum(not change.new for change in changes)
    tally = f"{added} added, {len(changes) - added - removed} changed, {removed} removed"
    say(f"{recordings_path(suite)}: {tally}." if changes else "Nothing changed.")
    return Status.OK


@click.command()
@click.argument("solution", type=FILE)
@click.argument("args", nargs=-1)
@click.option("--out", type=FOLDER, help="A new folder; by default NAME-suite.")
@click.option("--file", "given", type=FILE, multiple=True, help="A file that the program reads.")
def init(
    solution: Path, args: tuple[str, ...], out: Path | None, given: tuple[Path, ...]
) -> Status:
    """Make a small working suite from a solution. ARGS are passed to the program."""
    from grader.authoring import scaffold

    out = out or Path(f"{solution.stem}-suite")
    scaffold.init(solution, out, list(given), args)
    say(f"Wrote {out / 'suite.yaml'}, with one case. Next:")
    say(f"  grader add {out} 'NAME'    type at the solution, to add a case")
    say(f"  grader verify {out} --mutate    see what the cases miss")
    return Status.OK


@click.command()
@suite_argument
@click.argument("name")
@click.argument("args", nargs=-1)
def add(suite_name: str, name: str, args: tuple[str, ...]) -> Status:
    """Type at the reference, and append the session to the suite as the case NAME.

    ARGS are passed to the program. Ctrl-D ends the input; Ctrl-C adds nothing.
    """
    from grader.authoring.append import save_like_before, with_case
    from grader.authoring.capture import capturing
    from grader.suite.load import load_unrecorded
    from grader.text import read_text

    path = load_unrecorded(suite_name).path
    text = read_text(path)
    entry: dict[str, object] = {"name": name, **({"args": list(args)} if args else {})}
    # A draft of the case shows which settings it inherits, and whether its name is free.
    draft = load_unrecorded(path, with_case(path, text, entry | {"dialogue": [{"expect": ""}]}))
    with capturing(draft, draft.cases[-1]) as capture:
        show([printable(capture.printed)], end="")
        while capture.waiting:
            line = sys.stdin.readline()
            if not line:
                # Many a correct program floods at the end of input; then the case just stops here.
                with suppress(InputError):
                    capture.type(None)
                    show([printable(capture.printed)], end="")
                break
            if not sys.stdin.isatty():
                say(line.rstrip("\r\n"))
            capture.type(line.rstrip("\r\n"))
            show([printable(capture.printed)], end="")
        entry |= capture.entry()
    if "ending" not in entry and not draft.cases[-1].ending_judged:
        entry["ending"] = "judge"
    text = with_case(path, read_text(path), entry)
    load_unrecorded(path, text)
    save_like_before(path, text)
    say(f"\nAdded `{name}` to {path}.")
    return Status.OK


@click.command("import")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--program", required=True, metavar="NAME", help="The source's name, such as add.")
@click.option("--out", required=True, type=FOLDER, help="A new folder for the suite.")
def import_(folder: Path, program: str, out: Path) -> Status:
    """Make a suite from pairs of input and output files."""
    from grader.authoring.scaffold import import_pairs

    cases, unpaired = import_pairs(folder, program, out)
    for path in unpaired:
        say(f"Left out, since it is not one of exactly one pair: {path}")
    say(f"Wrote {out / 'suite.yaml'}, with {count(cases, 'case')}.")
    return Status.OK


@click.command()
@suite_argument
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), help="A new folder, or a .zip file."
)
@click.option("--gradescope", is_flag=True, help="Write a Gradescope autograder zip instead.")
def bundle(suite_name: str, out: Path, gradescope: bool) -> Status:
    """Write the students' copy of a suite: no hidden case, seed or reference."""
    from grader.authoring.bundle import for_gradescope, for_students
    from grader.suite.load import load

    suite = load(suite_name)
    if gradescope:
        for_gradescope(suite, out)
        say(f"Wrote {out}. It holds the hidden cases: give it to Gradescope, not to students.")
    else:
        kept = for_students(suite, out)
        say(f"Wrote {out}, with {count(kept, 'case')}; {len(suite.cases) - kept} hidden left out.")
    return Status.OK


@click.command()
def schema() -> Status:
    """Print the suite format's JSON Schema, for editors."""
    from grader.suite.schema import json_schema

    show([json_schema()], end="")
    return Status.OK


COMMANDS = (init, add, import_, record, bundle, schema)
