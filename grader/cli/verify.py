"""verify: is the suite sound?"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.console import Status, progress, say
from grader.cli.options import suite_argument
from grader.errors import InputError
from grader.text import count

if TYPE_CHECKING:
    from grader.authoring.verify import Check
    from grader.model import Suite
    from grader.run.site import Site

_MOST_SHOWN = 8


@click.command()
@suite_argument
@click.option(
    "--mutate", is_flag=True, help="List small faults in the reference that no case catches."
)
@click.option(
    "--reference",
    type=click.Path(exists=True, path_type=Path),
    help="Use this solution instead of the suite's.",
)
def verify(suite_name: str, mutate: bool, reference: Path | None) -> Status:
    """Test the suite itself."""
    from msgspec.structs import replace

    from grader.authoring.reference import reference_files
    from grader.authoring.verify import Check, checks, recordings_check
    from grader.run.sandboxes import choose_sandbox
    from grader.run.site import shared_site
    from grader.run.valgrind import require_if_scored
    from grader.suite.load import load_unrecorded
    from grader.suite.recorded import with_recorded_text

    suite = load_unrecorded(suite_name)
    suite = replace(suite, reference=reference or suite.reference)
    reference_files(suite)
    require_if_scored(suite)
    with shared_site(choose_sandbox("auto", suite)) as site:
        try:
            recordings = recordings_check(suite, site)
        except InputError as error:
            recordings = Check("Output can be recorded from the reference", [str(error)])
        sound = _report(recordings)
        if sound:
            suite = with_recorded_text(suite)
            for check in checks(suite, site):
                sound &= _report(check)
        if sound and mutate:
            for names in suite.programs:
                _mutate(suite, names, site)
    say("The suite is sound." if sound else "The suite needs mending.")
    return Status.OK if sound else Status.FAULT_FOUND


def _report(check: "Check") -> bool:
    mark = "FAILED" if check.problems else "skipped" if check.skipped else "ok"
    say(f"{mark:8}{check.claim}" + (f": {check.skipped}" if check.skipped else ""))
    for problem in check.problems[:_MOST_SHOWN]:
        say(f"          {problem}")
    if check.problems[_MOST_SHOWN:]:
        say(f"          and {len(check.problems) - _MOST_SHOWN} more")
    return not check.problems


def _mutate(suite: "Suite", names: tuple[str, ...], site: "Site") -> None:
    from grader.authoring.mutate import Trial

    trial = Trial(suite, names, site)
    caught = {}
    with progress("Mutating", len(trial.mutants)) as advance:
        for mutant, outcome in trial.outcomes():
            caught[mutant] = outcome
            advance()
    survivors = sorted(mutant for mutant, outcome in caught.items() if outcome is False)
    built = sum(outcome is not None for outcome in caught.values())
    say(f"The cases catch {built - len(survivors)} of {count(built, 'mutant')} of {names[0]}.")
    for mutant in survivors:
        column = mutant.start - trial.files[mutant.file].rfind(b"\n", 0, mutant.start)
        say(
            f"  {mutant.file}:{mutant.line}:{column}: `{mutant.old}` as "
            f"`{mutant.new}` is not caught"
        )
        say(f"      {trial.source_line(mutant)}")
