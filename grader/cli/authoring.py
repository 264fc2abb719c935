"""The commands for those who write suites."""

import difflib

import click

from grader.cli.console import Status, say
from grader.text import count

_MOST_CHANGES_SHOWN = 10


@click.command()
@click.argument("suite_name", metavar="SUITE")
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
        if old and new:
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


COMMANDS = (record,)
